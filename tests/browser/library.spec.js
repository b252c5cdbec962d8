import { idOf, PATTERNS, sourceOf } from "../../www/library/index.ts";
import { expect, test } from "./site.js";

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
  test(`each ${kind} in the library does what its entry says`, async ({ app }) => {
    await app.open();
    const entries = PATTERNS.filter((entry) => entry.kind === kind);
    expect(entries.length).toBeGreaterThan(3);
    for (const entry of entries) {
      await test.step(entry.name, async () => {
        expect((await app.board.load(sourceOf(entry))).warnings).toEqual([]);
        await check(app.board, entry);
      });
    }
  });
}

test("the panel finds a pattern by any of its facts, pictures it, and opens or stamps it", async ({ app, page }) => {
  await app.open();
  await app.button("Patterns").click();
  const found = page.locator(".library li:visible strong");
  for (const [words, names] of [
    ["gosper gun", ["Gosper glider gun", "New gun", "Period-60 gun"]],
    ["c/7", ["Loafer"]],
    ["period 15", ["Pentadecathlon"]],
    ["no such thing", []],
    ["lwss", ["Lightweight spaceship"]],
  ]) {
    await page.getByRole("searchbox").fill(words);
    await expect(found).toHaveText(names);
  }
  const picture = page.locator(".library li:visible canvas");
  const colours = (canvas) =>
    new Set(new Uint32Array(canvas.getContext("2d").getImageData(0, 0, 64, 64).data.buffer)).size;
  await expect.poll(() => picture.evaluate(colours)).toBeGreaterThan(1);
  await app.expectAccessible();

  await found.click();
  await expect.poll(async () => (await app.board.status()).population).toBe("9");
  await app.button("Stamp: Lightweight spaceship").click();
  await expect(app.canvas).toBeFocused();
  await expect(page.getByText("Move the pattern with the arrow keys")).toBeAttached();
  await app.clickCell(2, 10);
  await expect.poll(async () => (await app.board.status()).population).toBe("18");
});

test("a link names a pattern, and a wrong name gets suggestions", async ({ app, page }) => {
  await app.open("#pattern=koks-galaxy");
  expect(await app.board.identify()).toMatchObject({ kind: "oscillator", period: 8 });
  await app.open("#pattern=gospers");
  await expect(page.getByText("The library has no pattern “gospers”. Try: gosper-glider-gun.")).toBeVisible();
});
