import { dequal } from "dequal/lite";
import { SlidersHorizontal, Trash2 } from "lucide-static";
import type { QuantityWord, WordNumber } from "../../generated/vivarium.js";
import { t, translate } from "../../text/index.ts";
import { Note } from "../../ui/blocks.tsx";
import { NumberField } from "../../ui/number-field.tsx";
import { numberInWords } from "../../world/sentence.ts";
import { choose, closed, isMissing, useOutline, wordAt } from "./editing.ts";
import { Option, Options } from "./word.tsx";

/** The usual numbers, the sliders that could stand here, and a box for any other number. */
export function QuantityTray({ place, value, name: slider, offers, namedOffers, newSlider }: QuantityWord) {
  const { sliders, limits } = useOutline();
  const isPlain = slider === null && !isMissing(place);
  const takesShares = offers.percents.length > 0;
  const takesCounts = offers.counts.length > 0;
  const pick = (number: WordNumber) => choose({ quantity: { place, number } });
  const makeAlways = () => choose({ remove: place }, closed(wordAt(place.list, place.line, "menu")));
  function makeSlider(): unknown {
    const name = translate(newSlider.template).replace("{0}", () => newSlider.subject);
    return choose({ makeSlider: { place, name } });
  }
  function numberOption(number: WordNumber) {
    const words = numberInWords(number);
    return (
      <Option key={words} isChosen={isPlain && dequal(number, value)} onClick={() => pick(number)}>
        {words}
      </Option>
    );
  }
  return (
    <>
      <Options>{offers.percents.map((percent) => numberOption({ percent }))}</Options>
      {takesShares && takesCounts && <Note>{t("Or exactly so many:")}</Note>}
      <Options>{offers.counts.map((count) => numberOption({ count }))}</Options>
      <Options>
        {namedOffers.map(({ name, number }) => (
          <Option key={name} icon={SlidersHorizontal} isChosen={name === slider} onClick={() => pick(number)}>
            {name}
          </Option>
        ))}
        {isPlain && sliders.length < limits.sliders && (
          <Option icon={SlidersHorizontal} onClick={makeSlider}>
            {t("Make it a slider")}
          </Option>
        )}
        {place.slot === "chance" && (
          <Option icon={Trash2} onClick={makeAlways}>
            {t("Always")}
          </Option>
        )}
      </Options>
      {"percent" in value && (
        <NumberField
          label={t("Another share, %")}
          min={0}
          max={100}
          step={0.1}
          value={isPlain ? value.percent : undefined}
          onChange={(percent) => pick({ percent })}
        />
      )}
      {"count" in value && (
        <NumberField
          label={t("Another number")}
          min={0}
          max={offers.mostCount}
          value={isPlain ? value.count : undefined}
          onChange={(count) => pick({ count })}
        />
      )}
    </>
  );
}
