// The race again, on other sizes, rules and patterns.
import { besideGolly } from "./race.mjs";
import { VARIETY } from "./workloads.mjs";

/** @param {import("./site.mjs").Bench} bench */
export default (bench) => besideGolly({ ...bench, names: Object.keys(VARIETY) });
