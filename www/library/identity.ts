// What kind of object something is, in words.
import type { Identity } from "../generated/vivarium.js";
import { t } from "../text/index.ts";
import { formatCount } from "../text/numbers.ts";

const commonDivisor = (a: number, b: number): number => (b === 0 ? a : commonDivisor(b, a % b));

/** As Life players write it, where c is one cell a generation: c/4 diagonal, 2c/5 orthogonal, (2,1)c/6 oblique. */
export function speedOf(period: number, dx: number, dy: number): string {
  const far = Math.max(Math.abs(dx), Math.abs(dy));
  const near = Math.min(Math.abs(dx), Math.abs(dy));
  const divisor = commonDivisor(commonDivisor(far, near), period);
  const per = period === divisor ? "" : `/${period / divisor}`;
  if (near !== 0 && near !== far) return t("{0} oblique", `(${far / divisor},${near / divisor})c${per}`);
  const speed = `${far === divisor ? "" : far / divisor}c${per}`;
  return near === 0 ? t("{0} orthogonal", speed) : t("{0} diagonal", speed);
}

/** For an object that repeats. */
export function sortOf({ kind, period, dx, dy }: Identity): string {
  const inFigures = formatCount(period ?? 1);
  if (kind === "spaceship") return t("Spaceship, period {0}, {1}", inFigures, speedOf(period ?? 1, dx ?? 0, dy ?? 0));
  return kind === "oscillator" ? t("Oscillator, period {0}", inFigures) : t("Still life");
}
