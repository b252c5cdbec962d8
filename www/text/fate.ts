import type { Explanation } from "../generated/vivarium.js";
import { t, translate } from "./index.ts";
import { formatCount } from "./numbers.ts";

/** Such as “1 neighbour: dies of loneliness”. */
export function fateOf({ neighbours, weight, fate }: Explanation): string {
  if (weight !== null) return t("Neighbours that weigh {0}: {1}", formatCount(weight), translate(fate));
  return neighbours === 1
    ? t("1 neighbour: {0}", translate(fate))
    : t("{0} neighbours: {1}", formatCount(neighbours), translate(fate));
}
