// The race again, on other sizes, rules and patterns.
import { golly } from "./peers.mjs";
import { beside } from "./race.mjs";
import { VARIETY } from "./workloads.mjs";

/** @param {import("./site.mjs").Bench} bench */
export default (bench) => beside(golly(), { ...bench, names: Object.keys(VARIETY) });
