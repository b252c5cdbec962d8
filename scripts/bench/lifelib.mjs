// The race beside lifelib, on the HashLife workloads.
import { lifelib } from "./peers.mjs";
import { beside } from "./race.mjs";
import { VARIETY, WORKLOADS } from "./workloads.mjs";

/** @param {import("./site.mjs").Bench} bench */
export default async function besideLifelib(bench) {
  const python = process.env.LIFELIB;
  if (!python) return console.log("\nThe section “lifelib” needs LIFELIB to name a Python that has python-lifelib.");
  await beside(lifelib(python), { ...bench, names: Object.keys({ ...WORKLOADS, ...VARIETY }) });
}
