// Seeded random rules, grids and soups, and the built wasm to run them on.
import { readFileSync } from "node:fs";

export const SEED = Number(process.env.VIVARIUM_SEED ?? 1);
export const EFFORT = Number(process.env.VIVARIUM_EFFORT ?? 1);

/** A wasm instance of its own, named so that two can live side by side. */
export async function instantiate(name) {
  const generated = new URL("../../www/generated/", import.meta.url);
  const { Core, initSync } = await import(`${generated}vivarium.js?${name}`);
  initSync({ module: readFileSync(new URL("vivarium_bg.wasm", generated)) });
  const finish = (core, request) => {
    const task = core.start(request);
    let finished;
    while (!finished) finished = core.resume(task, 1000);
    task.free();
    return finished.output;
  };
  /** The cells, as CSV, of the last of some files after each of some steps. */
  return (files, steps, algorithm) => {
    const core = new Core();
    core.apply({ configure: { algorithm, mebibytes: 256 } });
    for (const file of files) finish(core, { load: { bytes: new TextEncoder().encode(file) } });
    const results = steps.map((step) => {
      core.apply({ step: { generations: String(step), continues: false } });
      while (!core.work(1000));
      return finish(core, { export: { format: "csv", isChecked: false } }).export.text;
    });
    core.free();
    return results;
  };
}

export function dice(seed) {
  let state = Math.imul(seed, 0x9e3779b1) | 1;
  const between = (low, high) => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return low + Math.floor(((state >>> 0) / 2 ** 32) * (high - low + 1));
  };
  const pick = (choices) => choices[between(0, choices.length - 1)];
  return { between, pick, some: (choices) => [...choices].filter(() => between(0, 2) === 0).join("") };
}

const LETTERS = ["", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz", "aceijknqry", "aceikn", "ce", ""];
const BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

const lettered = ({ some }, digits) => [...some(digits)].map((digit) => digit + some(LETTERS[digit])).join("");

function counting(roll, first) {
  const [suffix, digits] = roll.pick([
    ["", "012345678"],
    ["", "012345678"],
    ["H", "0123456"],
    ["V", "01234"],
  ]);
  return { birth: roll.some(digits.slice(first)), survival: roll.some(digits), suffix };
}

function table({ between, pick }) {
  const states = pick([3, 4, 7]);
  const [neighbourhood, symmetries, size] = pick([
    ["Moore", "permute", 8],
    ["Moore", "rotate4", 8],
    ["vonNeumann", "rotate4reflect", 4],
    ["hexagonal", "rotate6", 6],
  ]);
  const state = () => between(0, states - 1);
  const places = [...Array(size).keys()];
  const variables = places.map((place) => `var v${place}={${[...Array(states).keys()]}}`);
  const row = () => [
    state(),
    between(1, states - 1),
    ...places.slice(1).map((place) => pick([`v${place}`, 0, state()])),
    state(),
  ];
  const heading = [
    "@RULE Sample",
    "@TABLE",
    `n_states:${states}`,
    `neighborhood:${neighbourhood}`,
    `symmetries:${symmetries}`,
  ];
  const ruleFile = [...heading, ...variables, ...Array.from({ length: 25 }, row), ""].join("\n");
  return { rule: "Sample", states, algorithm: "RuleLoader", ruleFile };
}

const hexagonalMap = ({ pick }) => `MAPA${Array.from({ length: 20 }, () => pick(BASE64)).join("")}A`;

const base = (roll) =>
  roll.pick(["Life", "Life", "B2/S34H", "B2/S013V", "B3/S2-i34q", "B0123478/S01234678", hexagonalMap(roll)]);

function shaped({ between, pick }, letter) {
  const [range, states] = [between(1, 4), pick([2, 2, 4])];
  const digits = (count, most) => Array.from({ length: count }, () => between(0, most).toString(16)).join("");
  const places = (2 * range + 1) ** 2;
  const details = {
    W: `7${digits(places * between(1, 2) - 1, 10)}${pick(["", `,01${digits(states - 2, 3)}`])}${pick(["", "H", "L"])}`,
    "@": `f${digits((places - 1) / 4 - 1, 15)}${pick(["", "H", "L"])}`,
  };
  const most = { W: 7, G: (range + 1) ** 3, "@": 4 }[letter] ?? 3 * range;
  const span = (least) => `${between(least, (most >> 1) + 1)}-${between((most >> 1) + 1, most)}`;
  const birth = states === 2 && between(0, 3) === 0 ? `0-${between(0, most)}` : span(1);
  const rule = `R${range},C${states},S${span(0)},B${birth},N${letter}${details[letter] ?? ""}`;
  return { rule, states, algorithm: "Larger than Life", grids: "PT" };
}

/** What Golly has from version 5 on, or has built in by then. */
export const NEWER_FAMILIES = {
  History: (roll) => ({ rule: `${base(roll)}History`, states: 7, algorithm: "Super" }),
  Super: (roll) => ({ rule: `${base(roll)}Super`, states: 26, algorithm: "Super" }),
  Investigator: (roll) => ({ rule: `${base(roll)}Investigator`, states: 21, algorithm: "Super" }),
  ...Object.fromEntries([..."2BD+X*#HA3LGW@"].map((letter) => [`N${letter}`, (roll) => shaped(roll, letter)])),
  "Larger than Life with birth on 0"({ between, pick }) {
    const range = pick([1, 2, 3, 5]);
    const most = 4 * range * (range + 1);
    const survival = `${between(1, most >> 1)}..${pick([most, most - 1])}`;
    const rule = `R${range},C2,M0,S${survival},B0..${between(0, most - 2)},NM`;
    return { rule, states: 2, algorithm: "Larger than Life", grids: "PT" };
  },
};

/** For each family, a function that makes a rule, its number of states, and the algorithm that Golly runs it with. */
export const FAMILIES = {
  totalistic(roll) {
    const { birth, survival, suffix } = counting(roll, 1);
    return { rule: `B${birth}/S${survival}${suffix}`, states: 2, algorithm: "QuickLife" };
  },
  B0(roll) {
    const { birth, survival, suffix } = counting(roll, 1);
    return { rule: `B0${birth}/S${survival}${suffix}`, states: 2, algorithm: "QuickLife" };
  },
  isotropic: (roll) => ({
    rule: `B${lettered(roll, "2345678")}/S${lettered(roll, "012345678")}`,
    states: 2,
    algorithm: "QuickLife",
  }),
  MAP: ({ pick }) => ({
    rule: `MAPA${Array.from({ length: 84 }, () => pick(BASE64)).join("")}A`,
    states: 2,
    algorithm: "QuickLife",
  }),
  "hexagonal MAP": (roll) => ({ rule: hexagonalMap(roll), states: 2, algorithm: "QuickLife" }),
  "hexagonal MAP with Generations": (roll) => ({
    rule: `${hexagonalMap(roll)}/4`,
    states: 4,
    algorithm: "Generations",
  }),
  Wolfram: ({ between }) => ({ rule: `W${2 * between(1, 127)}`, states: 2, algorithm: "QuickLife" }),
  Generations(roll) {
    const [{ birth, survival, suffix }, states] = [counting(roll, 1), roll.pick([3, 4, 6, 17, 24])];
    return { rule: `${survival}/${birth}/${states}${suffix}`, states, algorithm: "Generations" };
  },
  History: () => ({ rule: "LifeHistory", states: 7, algorithm: "RuleLoader" }),
  WireWorld: () => ({ rule: "WireWorld", states: 4, algorithm: "RuleLoader" }),
  table,
  "Larger than Life"({ between, pick }) {
    const [range, states] = [pick([1, 2, 3, 5, 8, 12]), pick([2, 2, 5])];
    const most = 2 * range * (range + 1);
    const span = () => `${between(1, most >> 1)}..${between(most >> 1, most)}`;
    const rule = `R${range},C${states},M${between(0, 1)},S${span()},B${span()},N${pick("MNC")}`;
    return { rule, states, algorithm: "Larger than Life", grids: "PT" };
  },
};

/** A suffix whose grid can hold a 24 × 24 soup. */
export function grid({ between, pick }, letters = "PTTTKKCS") {
  const [width, height] = [between(24, 70), between(24, 70)];
  const letter = pick(letters);
  const shapes = {
    T: [
      `${width},${height}`,
      `${width}+${between(1, 9)},${height}`,
      `${width},${height}-${between(1, 9)}`,
      `0,${height}`,
    ],
    K: [`${width}*,${height}`, `${width},${height}*`, `${width & ~1}*+1,${height}`, `${width},${height & ~1}*+1`],
    S: [`${width}`],
  };
  return `:${letter}${pick((letters.length > 2 && shapes[letter]) || [`${width},${height}`])}`;
}

export function soup({ between }, rule, states) {
  const usual = states === 26 ? 2 * between(0, 12) + 1 : 1;
  const letter = (state) => (state === 25 ? "pA" : String.fromCharCode(64 + state));
  const live = () => (states === 2 ? "o" : letter(between(0, 2) ? usual : between(1, states - 1)));
  const row = () => Array.from({ length: 24 }, () => (between(0, 4) < 2 ? live() : states === 2 ? "b" : ".")).join("");
  return `#CXRLE Pos=-12,-12\nx = 24, y = 24, rule = ${rule}\n${Array.from({ length: 24 }, row).join("$\n")}!\n`;
}
