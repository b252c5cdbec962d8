// What the library's cards say of each pattern, held against the engine.
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { expect } from "@playwright/test";
import { createBoard } from "vivarium-life";
import { Core, initSync } from "../../www/generated/vivarium.js";
import { importSource } from "./source.mjs";

const { idOf, KNOWN_PARTS, PATTERNS, sourceOf } = await importSource("www/library/index.ts");
const { NAMES } = await importSource("www/library/names.ts");
const { GROUPS, loadOf } = await importSource("www/features/rules/catalogue.ts");
const { speedOf } = await importSource("www/library/identity.ts");

initSync({ module: readFileSync("www/generated/vivarium_bg.wasm") });

/** Runs a task to its end, for what the public Board does not tell. */
const runTask = (core, request) => core.resume(core.start(request), Number.POSITIVE_INFINITY).output;
const bytesOf = (text) => new TextEncoder().encode(text);

const properDivisors = (number) => Array.from({ length: number - 1 }, (_, i) => i + 1).filter((d) => number % d === 0);

/** Runs one pattern, forwards only. */
function runner(board) {
  let now = 0;
  const goTo = async (generation) => {
    const status = await board.step(generation - now);
    now = generation;
    return status;
  };
  return {
    population: async (generation) => Number((await goTo(generation)).population),
    async cells(generation) {
      await goTo(generation);
      const lines = (await board.export("life106")).split("\n").filter((line) => /^-?\d/.test(line));
      return lines.map((line) => line.split(" ").map(Number));
    },
  };
}

const around = (cells, [x0, y0], reach) =>
  cells
    .map(([x, y]) => [x - x0, y - y0])
    .filter(([x, y]) => Math.abs(x) <= reach && Math.abs(y) <= reach)
    .sort()
    .join(" ");

/** Once its start is far behind, all around the pattern repeats, moved by `travel`, with this period and none shorter. */
async function checkGrowingCycle(run, period, [far, near]) {
  const [start, reach] = [period * Math.ceil(8000 / period), 150];
  const before = await run.cells(start);
  const later = [];
  for (const time of [...properDivisors(period), period]) later.push({ time, cells: await run.cells(start + time) });
  const headings = [-1, 1].flatMap((i) =>
    [-1, 1].flatMap((j) => [
      [i * far, j * near],
      [i * near, j * far],
    ]),
  );
  const repeats = (heading) => {
    const place = (time) => heading.map((distance) => (distance * time) / period);
    const first = around(before, place(start), reach);
    return later
      .filter(({ time, cells }) => first && around(cells, place(start + time), reach) === first)
      .map(({ time }) => time);
  };
  expect(headings.map(repeats)).toContainEqual([period]);
  expect(later.at(-1).cells.length).toBeGreaterThan(before.length);
}

const CHECKS = {
  "still life": async (board) => expect((await board.identify()).kind).toBe("still life"),
  oscillator: async (board, { period }) => expect(await board.identify()).toMatchObject({ kind: "oscillator", period }),
  async spaceship(board, { period, travel }) {
    const { dx, dy, ...identity } = await board.identify();
    expect(identity).toEqual({ kind: "spaceship", period });
    expect([dx, dy].map(Math.abs).sort((a, b) => b - a)).toEqual(travel);
  },
  gun: (board, { period }) => checkGrowingCycle(runner(board), period, [0, 0]),
  puffer: (board, { period, travel }) => checkGrowingCycle(runner(board), period, travel),
  /** From its lifespan on, and no sooner, nothing is left but what repeats every 6 generations, and gliders. */
  async methuselah(board, { lifespan }) {
    const run = runner(board);
    const times = [lifespan - 1, lifespan, lifespan + 11, lifespan + 12];
    const states = [];
    for (const time of times) states.push(await run.cells(time));
    const isSettled = (now, then) => {
      const later = new Set(then.map(String));
      const moves = [
        [0, 0],
        [3, 3],
        [3, -3],
        [-3, 3],
        [-3, -3],
      ];
      return (
        now.length === then.length && now.every(([x, y]) => moves.some(([dx, dy]) => later.has(`${x + dx},${y + dy}`)))
      );
    };
    expect([isSettled(states[0], states[2]), isSettled(states[1], states[3])]).toEqual([false, true]);
  },
  async growth(board, { power }) {
    const run = runner(board);
    const [a, b, c] = [await run.population(2 ** 14), await run.population(2 ** 15), await run.population(2 ** 16)];
    expect(Math.log2((c - b) / (b - a))).toBeCloseTo(power, 1);
  },
};

test("the library has at least 60 patterns, each with a link name of its own", () => {
  expect(new Set(PATTERNS.map(({ name }) => idOf(name))).size).toBe(PATTERNS.length);
  expect(PATTERNS.length).toBeGreaterThanOrEqual(60);
});

for (const [kind, check] of Object.entries(CHECKS)) {
  test(`each ${kind} in the library does what its entry says`, async (context) => {
    const board = await createBoard();
    const entries = PATTERNS.filter((entry) => entry.kind === kind);
    expect(entries.length).toBeGreaterThan(3);
    for (const entry of entries) {
      await context.test(entry.name, async () => {
        expect((await board.load(sourceOf(entry))).warnings).toEqual([]);
        await check(board, entry);
      });
    }
  });
}

test("each named object has the code that Identify gives it", () => {
  const core = new Core();
  const codes = [...NAMES.keys()].filter((code) => code.startsWith("x"));
  expect(codes.length).toBeGreaterThan(40);
  for (const code of codes) {
    runTask(core, { load: { bytes: bytesOf(code) } });
    expect(runTask(core, { identify: { mebibytes: 64 } }).identify.apgcode).toBe(code);
  }
});

test("a click on any part of the library selects all of it", () => {
  const core = new Core();
  for (const { rle, signal } of KNOWN_PARTS) {
    runTask(core, { load: { bytes: bytesOf(rle) } });
    core.apply({ select: signal });
    core.apply({ erase: { outside: false } });
    core.apply({ step: { generations: "7", continues: false } });
    while (!core.work(1000));
    const { text } = runTask(core, { export: { format: "life106", isChecked: false } }).export;
    const cell = text.trim().split("\n").at(-1).split(" ").map(Number);
    runTask(core, { pick: { cell, parts: KNOWN_PARTS } });
    core.apply({ erase: { outside: false } });
    expect(core.query("status").status.population, rle).toBe("0");
  }
});

test("each rule of the Rules panel has an example that runs under that rule and lives", () => {
  const examples = GROUPS.flatMap((group) => group.examples);
  expect(examples.length).toBeGreaterThanOrEqual(25);
  const core = new Core();
  for (const example of examples) {
    runTask(core, { load: loadOf(example) });
    core.apply({ step: { generations: "300", continues: false } });
    while (!core.work(1000));
    const { rule, population } = core.query("status").status;
    expect(rule).toBe(example.rule + (example.grid ?? ""));
    expect(population, example.name).not.toBe("0");
  }
});

test("speeds are written as Life players write them", () => {
  expect(speedOf(4, 1, -1)).toBe("c/4 diagonal");
  expect(speedOf(4, -2, 0)).toBe("c/2 orthogonal");
  expect(speedOf(5, 0, 2)).toBe("2c/5 orthogonal");
  expect(speedOf(6, -1, 2)).toBe("(2,1)c/6 oblique");
  expect(speedOf(1, 0, 1)).toBe("c orthogonal");
  expect(speedOf(12, 2, 2)).toBe("c/6 diagonal");
});
