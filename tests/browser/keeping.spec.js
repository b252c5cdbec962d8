// The autosave: nothing that a person made is lost to a reload, another tab or a crash.
import { ruleFile } from "./model.js";
import { appOf, CELL_COLOUR, expect, GLIDER, test } from "./site.js";
import { records, reopen, saved, settled } from "./storage.js";

test("work survives a reload, a link and a second tab", async ({ app, page, context }) => {
  await app.open();
  await app.clickCell(0, 12);
  await saved(page, 37);
  await app.reload();
  const work = await app.cells();
  expect(work).toHaveLength(37);

  const second = appOf(await context.newPage(), app.home);
  await second.open();
  expect(await second.cells()).toEqual(work);
  await second.clickCell(5, 12);
  await saved(page, 38);
  await second.page.close();
  await app.reload();
  expect(await app.cells()).toEqual(work);

  await app.open("#rle=3o!");
  await reopen(app, "population 38");
  await expect.poll(app.cells).toHaveLength(38);
  await reopen(app, "population 37");
  await expect.poll(app.cells).toEqual(work);
});

test("Pause and a world's step are saved without a wait, and the world keeps its past", async ({ app, page }) => {
  await app.open();
  // Timers that are set for later than this never fire.
  await page.evaluate(() => {
    const { setTimeout } = window;
    window.setTimeout = (action, delay) => (delay > 900 ? 0 : setTimeout(action, delay));
  });
  const start = await app.board.openWorld("rumour");
  const stepped = await app.board.step(50);
  await saved(page, stepped.population);
  await app.button("Play").click();
  await expect.poll(async () => (await app.board.status()).generation).not.toBe("50");
  await app.button("Pause").click();
  const paused = await app.board.status();
  await saved(page, paused.population);
  await app.reload();
  expect(await app.board.status()).toEqual(paused);
  expect(await app.board.step(50 - paused.generation)).toEqual(stepped);
  expect(await app.board.step(-50)).toEqual(start);
});

test("steady drawing is stored as it goes, during play too, at a cost that follows the edit", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (key[1] === "log") window.loggedBytes += value.length;
      return put.call(this, value, key);
    };
  });
  await app.open();
  // Under this rule nothing changes, so the population tells how much of the drawing a save has.
  await page.evaluate(async () => {
    const row = () => Array.from({ length: 500 }, () => (Math.random() < 0.5 ? "o" : "b")).join("");
    await window.vivarium.load(
      `#CXRLE Pos=1000,0\nx=0,y=0,rule=B/S012345678\n${Array.from({ length: 500 }, row).join("$")}!`,
    );
  });
  const start = Number((await app.board.status()).population);
  await saved(page, start);
  await app.button("Play").click();
  await expect(page.locator(".notice")).toContainText("Nothing has changed");
  await app.button("Play").click();
  await page.evaluate(() => {
    const stage = window[Symbol.for("vivarium.stage")];
    Object.assign(window, { loggedBytes: 0, drawn: 0 });
    const dot = (x) => stage.apply({ stroke: { from: [x, -5], to: [x, -5], state: 1, continues: false } });
    setInterval(() => dot(window.drawn++), 20);
  });
  const storedDots = async () => Math.max(...(await records(page)).map(({ population }) => population - start));
  await expect.poll(storedDots).toBeGreaterThan(20);
  const stored = await storedDots();
  expect(await page.evaluate(() => window.loggedBytes / window.drawn)).toBeLessThan(100);
  await app.reload();
  expect((await app.board.status()).population - start).toBeGreaterThanOrEqual(stored);
});

test("draw, play, draw, play, draw is one save, and a reload keeps its Undo and its future", async ({ app, page }) => {
  await app.open();
  await app.button("Clear").click();
  const drawings = [];
  for (const y of [0, 6, 12]) {
    for (const x of [10, 11, 12]) await app.clickCell(x, y);
    await expect.poll(app.cells).toHaveLength(3 * drawings.length + 3);
    drawings.push(await app.cells());
    await app.board.step(10);
  }
  await app.board.step(-20);
  await settled(page);
  expect((await records(page)).filter(({ isEdited }) => isEdited)).toHaveLength(1);
  await app.reload();
  expect(await app.cells()).toEqual(drawings[1]);
  await expect(page.getByRole("slider", { name: "Timeline" })).toHaveAttribute("max", "30");
  for (const generation of ["30", "20"]) {
    await app.button("Undo").click();
    await expect.poll(app.board.status).toMatchObject({ generation });
  }
  expect(await app.cells()).toEqual(drawings[2]);
  await app.board.step(-20);
  expect(await app.cells()).toEqual(drawings[0]);
});

test("a reload keeps a world's whole chart, its speed and its brush", async ({ app, page }) => {
  await app.open("#world=predators&seed=7&width=32&height=32");
  await page.getByRole("radio", { name: "Rock" }).check();
  await app.canvas.press("+");
  const speed = await page.getByRole("slider", { name: "Speed" }).inputValue();
  await app.board.step(7000);
  const chart = await app.board.export("csv");
  expect(chart.trim().split("\n")).toHaveLength(1 + 7001);
  await settled(page);
  await app.reload();
  expect(await app.board.export("csv")).toBe(chart);
  await expect(page.getByRole("radio", { name: "Rock" })).toBeChecked();
  await expect(page.getByRole("slider", { name: "Speed" })).toHaveValue(speed);
});

test("a rule file outlasts a reload, though no board uses it, and an edited one takes its place", async ({
  app,
  page,
}) => {
  await app.open();
  await app.board.load(ruleFile("Mine", "B3/S0"));
  await app.board.load(GLIDER);
  await settled(page);
  await app.reload();
  await app.board.load("x = 1, y = 1, rule = Mine\nA!");
  expect((await app.board.step(1)).population).toBe("1");
  await app.board.step(-1);
  await app.board.load(ruleFile("Mine", "B3/S23"));
  await expect(page.getByRole("alert")).toContainText("follows the new table of Mine");
  expect((await app.board.step(1)).population).toBe("0");
});

test("a link's table runs that link, and the person's own of that name stays theirs", async ({ app, page }) => {
  const lone = "x = 1, y = 1, rule = Mine\no!\n";
  await app.open();
  await app.board.load(lone + ruleFile("Mine", "B3/S23"));
  const link = await app.board.link();
  await app.board.load(GLIDER);
  await app.board.load(ruleFile("Mine", "B3/S0"));
  await page.goto(link);
  await expect.poll(app.board.status).toMatchObject({ rule: "Mine" });
  expect((await app.board.step(1)).population).toBe("0");
  await app.board.load(lone);
  expect((await app.board.step(1)).population).toBe("1");
});

test("a change that costs something says so, and its notice undoes it", async ({ app, page }) => {
  await app.open();
  const before = await app.board.load(GLIDER, { rule: "B3/S23:T20,20" });
  await app.button("Rules").click();
  await (await app.ruleBox()).fill("HighLife");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert").filter({ hasText: "the plane is now endless" })).toBeVisible();
  await app.button("Undo this change").click();
  await expect.poll(app.board.status).toEqual(before);
});

const DEATHS = {
  throws: () => void setTimeout(() => Reflect.apply()),
  "ends without a word": () => void setTimeout(() => self.close()),
};

for (const [how, die] of Object.entries(DEATHS)) {
  test(`a worker that ${how} is restarted from the last save`, async ({ app, page }) => {
    await app.open();
    await app.clickCell(0, 12);
    await saved(page, 37);
    await page.workers()[0].evaluate(die);
    await expect(page.getByRole("alert")).toContainText("restarted from the last save");
    await app.clickCell(5, 12);
    await expect.poll(app.cells).toHaveLength(38);
    await expect.poll(() => app.pixelAt(5, 12)).toEqual(CELL_COLOUR);
  });
}

test("a save that another tab has gone on with opens as that tab left it", async ({ app, page, context }) => {
  await app.open();
  await app.clickCell(0, 12);
  await app.button("Clear").click();
  await settled(page);
  const second = appOf(await context.newPage(), app.home);
  await second.open();
  await reopen(second, "population 37");
  await expect.poll(second.cells).toHaveLength(37);
  await second.clickCell(5, 12);
  await saved(page, 38);
  await second.page.close();
  await reopen(app, "population 38");
  await expect.poll(app.cells).toHaveLength(38);
});
