// What Identify and the census have found, in words.
import type { Ending, Identified } from "../../generated/vivarium.js";
import { sortOf } from "../../library/identity.ts";
import { NAMES } from "../../library/names.ts";
import { sentences, t, translate } from "../../text/index.ts";
import { formatCount } from "../../text/numbers.ts";

export function nameOf(apgcode: string | null): string | undefined {
  const name = NAMES.get(apgcode ?? "");
  return name && translate(name);
}

export function describe({ identity, ending, examined }: Identified): string {
  const { kind } = identity;
  if (kind === "empty") return t("There are no live cells.");
  if (kind !== "unknown") return sortOf(identity);
  if (ending) return endingOf(ending, formatCount(examined));
  return t("It neither repeats nor settles within {0} generations.", formatCount(examined));
}

function endingOf({ after, identity, growth }: Ending, examined: string): string {
  const wait = formatCount(after);
  if (identity.kind === "empty") return t("It dies out. Generations until then: {0}.", wait);
  if (identity.kind !== "unknown") {
    return t("It settles. Generations until then: {0}. What is left: {1}.", wait, sortOf(identity));
  }
  const caution = t("This held for the {0} generations that were run.", examined);
  if (growth === 0) {
    return sentences(t("Its population settles after {0} generations, while parts of it fly away.", wait), caution);
  }
  const period = formatCount(identity.period ?? 1);
  const rate = t("It keeps growing: its population gains {0} in each period of {1}.", formatCount(growth), period);
  return sentences(rate, after > 0 && t("Generations until that begins: {0}.", wait), caution);
}
