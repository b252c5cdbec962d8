// What the benchmark runs: seeded soups, patterns that come with Golly, and the community's very large ones.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gollyFolder } from "../golly.mjs";

/**
 * @typedef {object} Workload
 * @property {number} generations
 * @property {string} algorithm Golly's fastest for it.
 * @property {[side: number, rule: string, density?: number]} [soup]
 * @property {string} [file]
 * @property {string} [ruleFile] Added to the end of the file, which must be RLE.
 * @property {"Golly" | "lifelib" | "StreamLife"} [fastest] The fastest peer for a very large pattern.
 */

/** @type {Record<string, Workload>} */
export const WORKLOADS = {
  soup: { soup: [2048, "B3/S23"], generations: 2000, algorithm: "QuickLife" },
  ash: { soup: [512, "B3/S23"], generations: 100_000, algorithm: "QuickLife" },
  torus: { soup: [1024, "B3/S23:T1024,1024"], generations: 1000, algorithm: "QuickLife" },
  "day-and-night": { soup: [1024, "B3678/S34678"], generations: 6000, algorithm: "QuickLife" },
  isotropic: { soup: [2048, "B3/S2-i34q"], generations: 3000, algorithm: "QuickLife" },
  "brians-brain": { soup: [256, "/2/3", 0.3], generations: 1000, algorithm: "Generations" },
  bugs: { soup: [512, "R5,C0,M1,S34..58,B34..45,NM:T512,512"], generations: 1000, algorithm: "Larger than Life" },
  lidka: { file: "Life/Methuselahs/lidka-predecessor.rle", generations: 2 ** 30, algorithm: "HashLife" },
  catacryst: { file: "HashLife/catacryst.mc", generations: 2 ** 24, algorithm: "HashLife" },
  novelty: { file: "HashLife/unlimited-novelty.mc", generations: 2 ** 17, algorithm: "HashLife" },
  metapixels: { file: "HashLife/metapixel-galaxy.mc.gz", generations: 2 ** 20, algorithm: "HashLife" },
  "turing-machine": {
    file: "Life/Signal-Circuitry/Turing-Machine-3-state.rle",
    generations: 2 ** 30,
    algorithm: "HashLife",
  },
  "glider-streams": {
    file: "HashLife/demonoid-c512-hashlife-friendly.mc.gz",
    generations: 2 ** 18,
    algorithm: "HashLife",
  },
  wireworld: { file: "WireWorld/primes.mc", generations: 2 ** 20, algorithm: "RuleLoader" },
};

/** @type {(side: number, rule: string, generations: number, density?: number) => Workload} */
const wideSoup = (side, rule, generations, density) => ({
  soup: [side, `${rule}:T${side},${side}`, density],
  generations,
  algorithm: "Larger than Life",
});

/**
 * Other sizes, rules and patterns of the same kinds.
 * @type {Record<string, Workload>}
 */
export const VARIETY = {
  "large-soup": { soup: [3000, "B3/S23"], generations: 1000, algorithm: "QuickLife" },
  "long-soup": { soup: [1024, "B3/S23"], generations: 12_000, algorithm: "QuickLife" },
  klein: { soup: [700, "B3/S23:K700*,700"], generations: 1500, algorithm: "QuickLife" },
  highlife: { soup: [1500, "B36/S23"], generations: 4000, algorithm: "QuickLife" },
  morley: { soup: [2048, "B368/S245"], generations: 3000, algorithm: "QuickLife" },
  anneal: { soup: [1500, "B4678/S35678"], generations: 3000, algorithm: "QuickLife" },
  "just-friends": { soup: [2048, "B2-a/S12"], generations: 3000, algorithm: "QuickLife" },
  leaplife: { soup: [2048, "B2n3/S23-q"], generations: 2000, algorithm: "QuickLife" },
  hexagonal: { soup: [2048, "B2/S34H"], generations: 3000, algorithm: "QuickLife" },
  "star-wars": { soup: [256, "345/2/4"], generations: 600, algorithm: "Generations" },
  waffle: wideSoup(512, "R7,C0,M1,S100..200,B75..170,NM", 600, 0.35),
  disc: wideSoup(512, "R7,C0,M1,S45..85,B50..66,NC", 200),
  "range-60": wideSoup(768, "R60,C0,M1,S3000..7000,B3000..7300,NM", 300),
  "slow-ship": { file: "Larger-than-Life/SlowShip.rle", generations: 2 ** 17, algorithm: "Larger than Life" },
  "white-whale": { file: "Life-Like/white-whale.rle", generations: 2 ** 22, algorithm: "QuickLife" },
  "long-period": { file: "Life/Oscillators/p103079214841.rle", generations: 2 ** 24, algorithm: "HashLife" },
  propagator: { file: "HashLife/linear-propagator-p237228340.mc.gz", generations: 2 ** 21, algorithm: "HashLife" },
  hexadecimal: { file: "HashLife/hexadecimal.mc.gz", generations: 2 ** 13, algorithm: "HashLife" },
  "gotts-dots": { file: "HashLife/gotts-dots.mc", generations: 2 ** 36, algorithm: "HashLife" },
  mosquito: { file: "HashLife/mosquito5.mc", generations: 2 ** 28, algorithm: "HashLife" },
  metacatacryst: { file: "HashLife/metacatacryst.mc", generations: 2 ** 32, algorithm: "HashLife" },
  parity: { file: "HashLife/metapixel-parity64.mc.gz", generations: 2 ** 21, algorithm: "HashLife" },
  evoloop: { file: "Loops/Evoloop.rle", ruleFile: "Evoloop.rule", generations: 2 ** 13, algorithm: "RuleLoader" },
  devore: {
    file: "Self-Rep/Devore/Devore-rep.rle",
    ruleFile: "Devore.rule",
    generations: 2 ** 22,
    algorithm: "RuleLoader",
  },
};

/** Each keeps a torus of random cells boiling. */
const NEIGHBOURHOODS = {
  euclidean: "R5,C2,S22-39,B23-32,N2",
  checkerboard: "R5,C2,S17-29,B17-23,NB",
  aligned: "R5,C2,S17-29,B17-23,ND",
  cross: "R5,C2,S5-9,B6-8,N+",
  saltire: "R5,C2,S5-9,B6-8,NX",
  star: "R5,C2,S11-19,B12-16,N*",
  hash: "R5,C2,S11-19,B12-16,N#",
  hexagon: "R5,C2,S25-43,B26-35,NH",
  asterisk: "R5,C2,S8-14,B9-12,NA",
  tripod: "R5,C2,S4-7,B4-6,N3",
  triangle: "R3,C2,S20-35,B21-28,NL",
  gaussian: "R3,C2,S80-130,B70-100,NG",
  weighted: "R2,C2,S13-22,B13-18,NW1121112321230321232111211",
  custom: "R2,C2,S4,6-9,B6-8,N@03ddef",
};

/** @type {Record<string, Workload>} */
export const FAMILIES = {
  "super-soup": { soup: [512, "LifeSuper"], generations: 1000, algorithm: "Super" },
  investigator: { soup: [512, "LifeInvestigator"], generations: 1000, algorithm: "Super" },
  exploratorium: { file: "Super/exploratorium.rle.gz", generations: 2 ** 13, algorithm: "Super" },
  cathedral: { file: "Super/crystal-cathedral-09-novelty.rle", generations: 2 ** 17, algorithm: "Super" },
  ...Object.fromEntries(Object.entries(NEIGHBOURHOODS).map(([name, rule]) => [name, wideSoup(512, rule, 300)])),
};

/** @type {(name: string, generations: number, fastest: Workload["fastest"]) => Workload} */
const giant = (name, generations, fastest) => ({ file: `${name}.mc.gz`, generations, algorithm: "HashLife", fastest });

/**
 * These are in the folder that the variable GIANTS names.
 * @type {Record<string, Workload>}
 */
export const GIANTS = {
  "0hd-demonoid": giant("0hd-demonoid-p438852", 2 ** 15, "StreamLife"),
  "10hd-demonoid": giant("10hd-demonoid-c12700", 2 ** 15, "StreamLife"),
  caterloopillar: giant("caterloopillar-c17", 2 ** 13, "Golly"),
  gemini: giant("gemini", 2 ** 12, "Golly"),
  waterbear: giant("waterbear", 2 ** 12, "lifelib"),
  camelship: giant("camelship-p3948264", 2 ** 23, "lifelib"),
  hydra: giant("hydra", 2 ** 14, "Golly"),
  pi: giant("pi", 2 ** 30, "lifelib"),
  caterpillar: giant("caterpillar", 64, "lifelib"),
  "gemini-gun": giant("gemini-gun-p74820116", 2 ** 16, "lifelib"),
  weekender: giant("glider-to-weekender-to-glider", 2 ** 16, "lifelib"),
  knightship: giant("half-baked-knightship", 2 ** 23, "Golly"),
};

export const EVERY_WORKLOAD = { ...WORKLOADS, ...VARIETY, ...FAMILIES, ...GIANTS };

/**
 * A square of random cells, as RLE.
 * @param {number} seed
 * @param {number} side
 */
export function soup(seed, side, rule = "B3/S23", density = 0.5) {
  let state = Math.imul(seed, 0x9e3779b1) | 1;
  const isAlive = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (Math.imul(state, 0x2545f491) >>> 0) / 2 ** 32 < density;
  };
  const row = () => Array.from({ length: side }, () => (isAlive() ? "o" : "b")).join("");
  const packed = () => row().replace(/bb+|oo+/g, (run) => run.length + run[0]);
  return `x = ${side}, y = ${side}, rule = ${rule}\n${Array.from({ length: side }, packed).join("$\n")}!\n`;
}

/**
 * Golly's versions keep their patterns in different folders, so one is found by its name.
 * @param {string} file
 */
function findPattern(file) {
  const folder = join(gollyFolder(), "Patterns");
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const nameOf = (/** @type {string} */ path) => basename(path).toLowerCase().replaceAll("-", "");
  return join(folder, paths.find((path) => nameOf(path) === nameOf(file)) ?? file);
}

/**
 * @param {Workload} workload
 * @param {number} seed
 */
export function fileOf(workload, seed) {
  if (workload.soup) return soup(seed, ...workload.soup);
  if (workload.fastest) return readFileSync(join(process.env.GIANTS ?? "", workload.file ?? ""));
  const cells = readFileSync(findPattern(workload.file ?? ""));
  return workload.ruleFile ? `${cells}\n${readFileSync(join(gollyFolder(), "Rules", workload.ruleFile))}` : cells;
}

/**
 * In the page: opens the file and runs it, unless that takes longer than the limit.
 * @param {import("./site.mjs").Stage} stage
 * @param {{ generations: number, limit?: number }} job
 * @param {Uint8Array} file
 */
export async function loadAndRun({ board, host }, { generations, limit = 120_000 }, file) {
  const start = performance.now();
  const timer = setTimeout(() => host.pause(), limit);
  const status = await board.load(file).then(() => board.step(generations).catch(() => undefined));
  clearTimeout(timer);
  return { time: status ? performance.now() - start : Number.POSITIVE_INFINITY, population: status?.population };
}
