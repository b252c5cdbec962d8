// What Identify and the census have found, in words.
import type { Ending, Identified, Identity } from "../../generated/vivarium.js";
import { NAMES } from "../../library/names.ts";
import { sentences, t, translate } from "../../text/index.ts";
import { formatCount } from "../../text/numbers.ts";

export function nameOf(apgcode: string | null): string | undefined {
  const name = NAMES.get(apgcode ?? "");
  return name && translate(name);
}

const greatestDivisor = (a: number, b: number): number => (b === 0 ? a : greatestDivisor(b, a % b));

/** As Life players write it, where c is one cell a generation: c/4 diagonal, 2c/5 orthogonal, (2,1)c/6 oblique. */
export function speedOf({ period, dx, dy }: Identity): string {
  const [near, far] = [dx, dy].map((distance) => Math.abs(distance ?? 0)).sort((a, b) => a - b);
  const divisor = greatestDivisor(greatestDivisor(far, near), period ?? 1);
  const [across, along, time] = [near, far, period ?? 1].map((number) => number / divisor);
  const per = time === 1 ? "" : `/${time}`;
  if (across !== 0 && across !== along) return t("{0} oblique", `(${along},${across})c${per}`);
  const speed = `${along === 1 ? "" : along}c${per}`;
  return across === 0 ? t("{0} orthogonal", speed) : t("{0} diagonal", speed);
}

export function sortOf(object: Identity): string {
  const period = formatCount(object.period ?? 1);
  if (object.kind === "spaceship") return t("Spaceship, period {0}, {1}", period, speedOf(object));
  return object.kind === "oscillator" ? t("Oscillator, period {0}", period) : t("Still life");
}

export function describe({ identity, ending, examined }: Identified): string {
  const { kind } = identity;
  if (kind === "empty") return t("There are no live cells.");
  if (kind !== "unknown") return sortOf(identity);
  if (ending) return endingOf(ending, formatCount(examined));
  return t("It neither repeats nor settles within {0} generations.", formatCount(examined));
}

function endingOf(ending: Ending, examined: string): string {
  const [after, period, growth] = [ending.after, ending.identity.period ?? 1, ending.growth].map(formatCount);
  if (ending.identity.kind === "empty") return t("It dies out. Generations until then: {0}.", after);
  if (ending.identity.kind !== "unknown")
    return t("It settles. Generations until then: {0}. What is left: {1}.", after, sortOf(ending.identity));
  const caution = t("This held for the {0} generations that were run.", examined);
  if (ending.growth === 0)
    return sentences(t("Its population settles after {0} generations, while parts of it fly away.", after), caution);
  const rate = t("It keeps growing: its population gains {0} in each period of {1}.", growth, period);
  return sentences(rate, ending.after > 0 && t("Generations until that begins: {0}.", after), caution);
}
