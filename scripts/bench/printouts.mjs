// Checking printouts: a wrong one beside a right one of its size, and ten times the cells beside once.
import { framesOf, printed } from "../../tests/pupil.mjs";
import { medians, table, times } from "./report.mjs";

const GENERATIONS = 40;
/** The classroom's board, and one with ten times its cells. */
const SIZES = [
  [47, 48],
  [150, 150],
];

/** @type {Record<string, { edges: string, slip?: string, birth?: number[], isSpoilt?: boolean }>} */
const PROGRAMS = {
  Right: { edges: "dead" },
  "One wrong cell at the end": { edges: "dead", isSpoilt: true },
  "In place": { edges: "dead", slip: "inPlace" },
  "Index -1": { edges: "dead", slip: "negativeIndex" },
  "Another rule": { edges: "wrap", birth: [3, 6] },
  "In place, and another rule": { edges: "dead", slip: "inPlace", birth: [3, 6] },
};

/**
 * In the page: the shortest time of a few checks.
 * @param {import("./site.mjs").Stage} stage
 * @param {unknown} _
 * @param {Uint8Array} bytes
 */
async function check(stage, _, bytes) {
  const spans = [];
  let verdict;
  while (spans.length < 7) {
    const start = performance.now();
    verdict = (await stage.run({ check: { bytes, corrections: {} } }))?.verdict;
    spans.push(performance.now() - start);
  }
  return { time: Math.min(...spans), verdict };
}

/**
 * @param {(typeof PROGRAMS)[string]} program
 * @param {number[]} size
 * @param {number} seed
 */
function printoutOf(program, [rows, columns], seed) {
  let state = seed;
  const randomCell = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Number(state < 0.35 * 2 ** 32);
  };
  const start = Array.from({ length: rows }, () => Array.from({ length: columns }, randomCell));
  const frames = framesOf(program, start, GENERATIONS);
  if (program.isSpoilt) frames[GENERATIONS][20][20] ^= 1;
  return printed(frames, { heading: (generation) => `Generation ${generation}\n` });
}

/** @param {import("./site.mjs").Bench} bench */
export default async function printouts({ site, seed, rounds }) {
  const headings = ["Program", "47 × 48, ms", "Beside right", "150 × 150, ms", "Beside right", "Ten times the cells"];
  const row = table(`Checking ${GENERATIONS} generations`, headings, 26);
  /** @param {string} name @param {number[]} size */
  async function time(name, size) {
    const { time, verdict } = await site.visit(printoutOf(PROGRAMS[name], size, seed), ({ run }) => run(check));
    if (verdict !== (name === "Right" ? "right" : "wrong")) throw new Error(`“${name}” was found ${verdict}.`);
    return time;
  }
  /** @type {{ small: number, large: number } | undefined} */
  let right;
  for (const name of Object.keys(PROGRAMS)) {
    const { small, large } = await medians(rounds, async () => ({
      small: await time(name, SIZES[0]),
      large: await time(name, SIZES[1]),
    }));
    right ??= { small, large };
    row(
      name,
      small.toFixed(1),
      times(small / right.small),
      large.toFixed(1),
      times(large / right.large),
      times(large / small),
    );
  }
}
