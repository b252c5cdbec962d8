import type { Explanation } from "../generated/vivarium.js";
import { t, translate } from "./index.ts";
import { formatCount } from "./numbers.ts";

/** Such as “1 neighbour: dies of loneliness”. */
export const fateOf = ({ neighbours, fate }: Explanation): string =>
  neighbours === 1
    ? t("1 neighbour: {0}", translate(fate))
    : t("{0} neighbours: {1}", formatCount(neighbours), translate(fate));
