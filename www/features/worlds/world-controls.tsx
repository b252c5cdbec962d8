// A world's charts, sliders and texts, all built from what it declares.
import { useSignal } from "@preact/signals";
import type { WorldGuide } from "../../generated/vivarium.js";
import { stage, useQuery } from "../../state/board.ts";
import { t, translate } from "../../text/index.ts";
import { Section } from "../../ui/blocks.tsx";
import { TryEveryValue } from "../../widgets/try-every-value.tsx";
import { ParameterControl } from "../../world/parameter-control.tsx";
import { Data, MainChart } from "./data.tsx";
import { NewStart } from "./new-start.tsx";

interface LiveSettingsProps {
  guide: WorldGuide;
  settings: string[];
  /** What has been chosen for a new start. */
  chosen: Record<string, string>;
}

function LiveSettings({ guide, settings, chosen }: LiveSettingsProps) {
  const live = [...guide.parameters.entries()].filter(([, { isLive }]) => isLive);
  if (live.length === 0) return null;
  const numbersFirst = live.toSorted(([, one], [, other]) => Number(!one.range) - Number(!other.range));
  return (
    <div class="live">
      <Section title={t("Change it as it runs")}>
        {numbersFirst.map(([index, parameter]) => (
          <ParameterControl
            key={parameter.key}
            parameter={parameter}
            value={settings[index]}
            onChange={(value, continues) => stage.apply({ setWorld: { key: parameter.key, value, continues } })}
          >
            <TryEveryValue setting={parameter.key} label={translate(parameter.label)} fixed={chosen} />
          </ParameterControl>
        ))}
      </Section>
    </div>
  );
}

function Explanation({ guide }: { guide: WorldGuide }) {
  return (
    <>
      <Section title={t("Try this")}>
        <ul class="ideas">
          {guide.tryThis.map((idea) => (
            <li key={idea}>{translate(idea)}</li>
          ))}
        </ul>
      </Section>
      <Section title={t("How it works")}>
        <p>{translate(guide.howItWorks)}</p>
      </Section>
    </>
  );
}

/** A puzzle has the sliders that it allows on its own card. */
export function WorldControls({ guide, hasSliders }: { guide: WorldGuide; hasSliders: boolean }) {
  const history = useQuery("worldChart");
  const state = useQuery("worldState");
  const chosen = useSignal<Record<string, string>>({});
  return (
    <>
      <MainChart guide={guide} history={history} />
      {state && hasSliders && <LiveSettings guide={guide} settings={state.settings} chosen={chosen.value} />}
      {guide.howItWorks && <Explanation guide={guide} />}
      <Data guide={guide} history={history} />
      {state && <NewStart guide={guide} state={state} chosen={chosen} />}
    </>
  );
}
