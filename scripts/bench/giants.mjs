// The race on the community's very large patterns, beside whichever program is fastest on each.
import { golly, lifelib } from "./peers.mjs";
import { beside } from "./race.mjs";
import { GIANTS } from "./workloads.mjs";

/** @param {import("./site.mjs").Bench} bench */
export default async function giants(bench) {
  const python = process.env.LIFELIB;
  if (!python || !process.env.GIANTS) return console.log("\nThe section “giants” needs LIFELIB and GIANTS.");
  const peers = { Golly: golly(), lifelib: lifelib(python), StreamLife: lifelib(python, { isStreamLife: true }) };
  /** @type {import("./peers.mjs").Peer} */
  const fastest = {
    name: "the fastest peer",
    canRun: () => true,
    enter: (path, workload) => peers[workload.fastest ?? "Golly"].enter(path, workload),
  };
  await beside(fastest, { ...bench, names: bench.areNamed ? bench.names : Object.keys(GIANTS) });
}
