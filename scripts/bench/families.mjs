// The race under the rules that Golly has from version 4 on.
import { gollyVersion } from "../golly.mjs";
import { golly } from "./peers.mjs";
import { beside } from "./race.mjs";
import { FAMILIES } from "./workloads.mjs";

/** @param {import("./site.mjs").Bench} bench */
export default async function families(bench) {
  if (gollyVersion() < 4) return console.log("\nThe section “families” needs BGOLLY to name a newer bgolly.");
  await beside(golly(), { ...bench, names: Object.keys(FAMILIES) });
}
