import { FRAME_RATE, TOP_SPEED } from "../runtime/speeds.ts";
import { t } from "../text/index.ts";
import { formatExact, superscript } from "../text/numbers.ts";

const LARGEST_STEP_IN_FULL = 100_000;

export function speedLabel(speed: number): string {
  if (speed === TOP_SPEED) return t("Top speed");
  if (speed <= FRAME_RATE) return t("{0} a second", formatExact(speed));
  const step = Math.ceil(speed / FRAME_RATE);
  return t(
    "{0} a frame",
    step > LARGEST_STEP_IN_FULL ? `2${superscript(Math.round(Math.log2(step)))}` : formatExact(step),
  );
}
