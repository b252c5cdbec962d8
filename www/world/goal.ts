// A puzzle's goal in words.
import type { Goal, WorldGuide } from "../generated/vivarium.js";
import { currentLanguage, t, translate } from "../text/index.ts";
import { formatCount } from "../text/numbers.ts";

/** The goal as the engine checks it, whatever the author's own words say. */
export function goalInWords({ aim, generations, value, measure }: Goal, guide: WorldGuide | null): string {
  const label = translate(guide?.measures.find(({ name }) => name === measure)?.label ?? "Population");
  const last = formatCount(generations);
  const number = value.toLocaleString(currentLanguage(), { maximumFractionDigits: 6 });
  return {
    dead: t("Goal: everything is dead by generation {0}.", last),
    still: t("Goal: it lives and stands still by generation {0}.", last),
    period: t("Goal: it repeats with period {0} by generation {1}.", number, last),
    spaceship: t("Goal: it is a spaceship by generation {0}.", last),
    reaches: t("Goal: something reaches the target by generation {0}.", last),
    matches: t("Goal: it matches the picture by generation {0}.", last),
    above: t("Goal: keep {0} above {1} until generation {2}.", label, number, last),
    below: t("Goal: keep {0} below {1} until generation {2}.", label, number, last),
  }[aim];
}
