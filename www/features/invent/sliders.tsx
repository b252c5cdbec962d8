import { Ellipsis, Trash2 } from "lucide-static";
import type { SliderOutline } from "../../generated/vivarium.js";
import { board, stage, useQuery } from "../../state/board.ts";
import { t } from "../../text/index.ts";
import { Row, Section } from "../../ui/blocks.tsx";
import { Icon } from "../../ui/buttons.tsx";
import { NumberField } from "../../ui/number-field.tsx";
import { ParameterControl } from "../../world/parameter-control.tsx";
import { adjust, choose, closed, useOutline, wordAt } from "./editing.ts";
import { TextField } from "./text-field.tsx";
import { Option, Options, TrayBelow, Word } from "./word.tsx";

function SliderTray({ slider, outline }: { slider: number; outline: SliderOutline }) {
  const range = { min: 0, max: outline.limit, step: outline.isShare ? 0.1 : 1 };
  const setRange = (least: number | null, most: number | null) => adjust({ sliderRange: { slider, least, most } });
  return (
    <>
      <TextField label={t("Name")} value={outline.name} onChange={(name) => adjust({ sliderName: { slider, name } })} />
      <Row>
        <NumberField {...range} label={t("From")} value={outline.least} onChange={(least) => setRange(least, null)} />
        <NumberField {...range} label={t("To")} value={outline.most} onChange={(most) => setRange(null, most)} />
      </Row>
      <Options>
        <Option icon={Trash2} onClick={() => choose({ deleteSlider: slider }, closed("add to sentences"))}>
          {t("Make it a plain number again")}
        </Option>
      </Options>
    </>
  );
}

export function Sliders() {
  const { sliders } = useOutline();
  const settings = useQuery("worldState")?.settings;
  // An invention's sliders are its first parameters. What colours the board is the only other that is live.
  const live = [...(board.guide?.parameters.entries() ?? [])].filter(([, { isLive }]) => isLive);
  if (live.length === 0 || !settings) return null;
  return (
    <Section title={t("Change it as it runs")}>
      <ul class="lines sliders">
        {live.map(([place, parameter]) => (
          <li key={place}>
            <TrayBelow>
              <ParameterControl
                parameter={parameter}
                value={settings[place]}
                onChange={(value, continues) => stage.apply({ setWorld: { key: parameter.key, value, continues } })}
              />
              {place < sliders.length && (
                <Word
                  id={wordAt("sliders", place, "menu")}
                  title={t("More for the slider {0}", parameter.key)}
                  class="line-menu"
                  tray={<SliderTray slider={place} outline={sliders[place]} />}
                >
                  <Icon svg={Ellipsis} />
                </Word>
              )}
            </TrayBelow>
          </li>
        ))}
      </ul>
    </Section>
  );
}
