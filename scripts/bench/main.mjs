// The benchmark: `npm run bench -- [SECTION | WORKLOAD]... [--firefox] [--seed N] [--rounds N] [--no-build]`.
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { root, run, stop } from "../shell.mjs";
import { EVERY_WORKLOAD, WORKLOADS } from "./workloads.mjs";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    firefox: { type: "boolean", default: false },
    seed: { type: "string", default: "1" },
    rounds: { type: "string", default: "3" },
    "no-build": { type: "boolean", default: false },
  },
});

const USUAL = [
  "race",
  "variety",
  "families",
  "lifelib",
  "giants",
  "cores",
  "choice",
  "cancel",
  "play",
  "looks",
  "scale",
  "worlds",
  "sweep",
  "printing",
  "search",
  "files",
  "tools",
  "printouts",
  "python",
  "classes",
];
const SECTIONS = [...USUAL, "endurance"];
const unknown = positionals.find((name) => !SECTIONS.includes(name) && !(name in EVERY_WORKLOAD));
if (unknown) stop(`“${unknown}” is none of: ${[...SECTIONS, ...Object.keys(EVERY_WORKLOAD)].join(", ")}.`);
const seed = Number(values.seed);
const rounds = Number(values.rounds);
if (!Number.isInteger(seed) || !Number.isInteger(rounds) || rounds < 1) stop("--seed and --rounds take whole numbers.");

const named = positionals.filter((name) => name in EVERY_WORKLOAD);
const asked = positionals.filter((name) => SECTIONS.includes(name));
const sections = asked.length ? asked : named.length || values.firefox ? ["race"] : USUAL;
if (values.firefox && sections.some((name) => name !== "race" && name !== "variety"))
  stop("Only race and variety run in Firefox.");

if (!values["no-build"]) run(process.execPath, [`${root}scripts/build.mjs`]);
// Imported late, as it needs the packages.
const { openSite } = await import("./site.mjs");
const site = await openSite(values.firefox);
console.log(`\n${site.browser} on ${cpus().length} × ${cpus()[0]?.model}; medians of ${rounds} rounds.`);
try {
  for (const section of sections) {
    const { default: measure } = await import(`./${section}.mjs`);
    const areNamed = named.length > 0;
    await measure({ site, seed, rounds, names: areNamed ? named : Object.keys(WORKLOADS), areNamed });
  }
} finally {
  await site.close();
}
