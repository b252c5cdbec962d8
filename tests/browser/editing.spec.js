import { expect, GLIDER, GUN, test } from "./site.js";

const GLIDER_CELLS = ["0,2", "1,0", "1,2", "2,1", "2,2"];

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const moved = (cells, to) => cells.map((cell) => to(...cell.split(",").map(Number)).join()).sort();
const generation = async (app) => (await app.board.status()).generation;
const clipboard = (app) => app.page.evaluate(() => navigator.clipboard.readText());

async function paste(app, text) {
  await app.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await app.page.keyboard.press("ControlOrMeta+v");
}

async function point(app, x, y) {
  const place = await app.pointOf(x, y);
  await app.page.mouse.move(place.x, place.y, { steps: 2 });
}

async function press(app, keys) {
  for (const key of keys.split(" ")) await app.page.keyboard.press(key);
}

test("by keyboard alone: draw a glider, play, go back and share", async ({ app, page }) => {
  await app.open();
  await press(app, "Shift+Delete");
  await expect.poll(() => app.cells()).toEqual([]);
  await app.canvas.focus();
  await press(app, "Enter Enter ArrowRight ArrowDown Enter ArrowDown Enter ArrowLeft Enter ArrowLeft Enter");
  await expect.poll(() => app.board.identify()).toEqual({ kind: "spaceship", period: 4, dx: 1, dy: 1 });
  await expect(page.getByRole("status").filter({ hasText: "1 neighbour: dies of loneliness" })).toBeAttached();
  const drawn = await app.cells();

  await press(app, "Space");
  await expect.poll(async () => Number(await generation(app))).toBeGreaterThan(4);
  await press(app, "Space");
  await expect(app.button("Play")).toBeVisible();
  for (let left = Number(await generation(app)); left > 4; left--) {
    await press(app, "b");
    await expect.poll(() => generation(app)).toBe(String(left - 1));
  }
  const expected = moved(drawn, (x, y) => [x + 1, y + 1]);
  expect(await app.cells()).toEqual(expected);

  // An earlier test may have left a link there.
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await press(app, "l");
  await expect.poll(() => clipboard(app)).toContain("#v");
  await app.open(await clipboard(app));
  expect([await app.cells(), await generation(app)]).toEqual([expected, "4"]);
});

test("paste a gun, select it, rotate a copy, and undo", async ({ app, page }) => {
  await app.visit();
  await paste(app, `#N Pasted\n${GUN.replace("2o!", "2o20$o!")}`);
  await expect.poll(async () => (await app.board.status()).population).toBe("37");
  const start = await app.cells();
  await app.button("Select").click();
  await expect(app.button("Select all")).toBeVisible();
  await app.dragCells([0, 0], [35, 8]);
  await expect(page.getByRole("group", { name: "Selection" })).toContainText("36 × 9");
  await app.button("Copy").click();
  await expect.poll(async () => (await clipboard(app)).replace(/\s/g, "")).toBe(GUN.replace(/^#.*|\s/g, ""));

  await press(app, "ControlOrMeta+v");
  await app.button("Turn").click();
  await app.button("More options").click();
  await expect(page.getByRole("group", { name: "Paste" })).toContainText("9 × 36");
  await point(app, 44, 18);
  const copy = moved(
    start.filter((cell) => cell !== "0,28"),
    (x, y) => [48 - y, x],
  );
  await expect.poll(() => app.pixelAt(44, 0)).not.toEqual(await app.pixelAt(-5, 5));
  expect(await app.cells()).toEqual(start);
  await app.clickCell(44, 18);
  await expect.poll(() => app.cells()).toEqual([...start, ...copy].sort());

  await press(app, "ControlOrMeta+z");
  await expect.poll(() => app.cells()).toEqual(start);
  await expect(page.getByRole("group", { name: "Selection" })).toContainText("36 × 9");
  await app.button("Redo").click();
  await expect.poll(() => app.cells()).toEqual([...start, ...copy].sort());
});

test("a selection is moved, flipped, cut, pasted by keys, filled and erased", async ({ app }) => {
  await app.open();
  await app.board.load(GLIDER);
  await press(app, "ControlOrMeta+a");
  await expect(app.button("Cut")).toBeVisible();
  await app.expectAccessible();
  await app.dragCells([1, 1], [6, -1]);
  await expect.poll(() => app.cells()).toEqual(moved(GLIDER_CELLS, (x, y) => [x + 5, y - 2]));
  await press(app, "m");
  const flipped = moved(GLIDER_CELLS, (x, y) => [7 - x, y - 2]);
  await expect.poll(() => app.cells()).toEqual(flipped);
  await app.page.evaluate(() => navigator.clipboard.writeText(""));
  await press(app, "r r r r ControlOrMeta+x");
  await expect.poll(() => app.cells()).toEqual([]);
  await expect.poll(() => clipboard(app)).toContain("!");

  await press(app, "ControlOrMeta+v");
  await expect(app.button("Place")).toBeVisible();
  await press(app, "ArrowDown ArrowDown Enter");
  await expect.poll(() => app.cells()).toEqual(moved(flipped, (x, y) => [x, y + 2]));

  await app.dragCells([-12, -8], [-3, 1]);
  await expect(app.page.locator(".edit-bar")).toContainText("10 × 10");
  await app.button("More").click();
  await app.button("Fill at random").click();
  await expect.poll(async () => (await app.cells()).length).toBeGreaterThan(20);
  await press(app, "Delete");
  await expect.poll(async () => (await app.cells()).length).toBe(5);
});

test("the keyboard cursor selects and moves cells", async ({ app }) => {
  await app.open();
  await app.board.load(GLIDER);
  await app.canvas.focus();
  await press(app, "s Enter");
  const said = await app.page.getByRole("status").filter({ hasText: "Column" }).textContent();
  const [x, y] = said.match(/-?\d+/g).map(Number);
  const arrows = (distance, onward, back) => Array(Math.abs(distance)).fill(distance > 0 ? onward : back);
  for (const key of [...arrows(-x, "ArrowRight", "ArrowLeft"), ...arrows(2 - y, "ArrowDown", "ArrowUp")]) {
    await press(app, key);
  }
  const drag = async (keys) => {
    await app.page.keyboard.down("Shift");
    await press(app, keys);
    await app.page.keyboard.up("Shift");
  };
  await drag("ArrowRight ArrowRight");
  await expect(app.button("Cut")).toBeVisible();
  await drag("ArrowDown ArrowDown");
  await expect.poll(() => app.cells()).toEqual(["0,4", "1,0", "1,4", "2,1", "2,4"]);
});

test("a paste can be cancelled or opened instead, and a bad one changes nothing", async ({ app, page }) => {
  await app.open();
  await app.board.load(GLIDER);
  await paste(app, GUN);
  await expect(app.button("Place")).toBeVisible();
  await press(app, "Escape");
  await expect(app.button("Place")).toBeHidden();
  await paste(app, "Dear class, please bring a pencil on Monday.");
  await expect(page.getByRole("alert").filter({ hasText: /pattern/ })).toBeVisible();
  expect(await app.cells()).toEqual(GLIDER_CELLS);
  await paste(app, GUN);
  await app.button("More options").click();
  await app.button("Open as a new board").click();
  await expect.poll(async () => (await app.board.status()).population).toBe("36");
  await paste(app, "x = 3, y = 1, rule = B36/S23\n3o!");
  await page.locator(".notice").getByRole("button", { name: "Open as a new board" }).click();
  await expect.poll(() => app.board.status()).toMatchObject({ rule: "B36/S23", population: "3" });
});

test("a paste offers Place, Turn and Cancel, and its options are remembered", async ({ app, page }) => {
  const card = page.getByRole("group", { name: "Paste" });
  await app.open("#rle=3o!");
  await paste(app, "obo!");
  await expect(card.getByRole("button")).toHaveText(["Place", "Turn", "Cancel", "More options"]);
  await app.button("More options").click();
  await page.getByLabel("Paste mode").selectOption("Toggle");
  await page.getByLabel("Look ahead").selectOption("30 generations on");
  await expect(card.getByRole("listitem")).toHaveCount(4);
  await app.reload();
  await paste(app, "obo!");
  await expect(page.getByLabel("Look ahead")).toHaveValue("30 generations on");
  await app.clickCell(1, 0);
  await expect.poll(app.cells).toEqual(["1,0"]);

  // With the options closed, a paste only adds.
  await paste(app, "o!");
  await app.button("More options").click();
  await app.clickCell(1, 0);
  await expect(card).toBeHidden();
  expect(await app.cells()).toEqual(["1,0"]);
});

test("Cut during play erases just what it copies", async ({ app, page }) => {
  await app.open();
  await app.board.load("x = 0, y = 0, rule = B3/S23:T200,200\n!");
  await app.button("Random").click();
  await expect.poll(async () => (await app.board.status()).population).not.toBe("0");
  await press(app, "ControlOrMeta+a");
  await expect(app.button("Cut")).toBeVisible();
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await app.onStage((stage) => [stage.setSpeed(Number.POSITIVE_INFINITY), stage.host.play()].length);
  await expect.poll(() => generation(app)).not.toBe("0");
  await press(app, "ControlOrMeta+x");
  await expect.poll(() => clipboard(app)).toContain("!");
  await expect(app.button("Play")).toBeVisible();
  const left = Number((await app.board.status()).population);
  await app.button("Undo").click();
  await expect.poll(async () => Number((await app.board.status()).population)).toBeGreaterThan(left);
  const before = Number((await app.board.status()).population);
  expect(Number((await app.board.load(await clipboard(app))).population)).toBe(before - left);
});

test("a held arrow key moves a large selection as one change", async ({ app, page }) => {
  await app.open();
  await app.onStage((stage) => stage.apply({ random: { side: 600, density: 0.5, seed: 1 } }));
  await press(app, "ControlOrMeta+a");
  await expect(app.button("Cut")).toBeVisible();
  await page.keyboard.down("ArrowRight");
  // A keyboard waits before it repeats.
  await page.waitForTimeout(800);
  for (let repeats = 1; repeats < 20; repeats++) await page.keyboard.down("ArrowRight");
  await page.keyboard.up("ArrowRight");
  const left = async () => (await app.board.status()).bounds.x;
  await expect.poll(left).toBe("-280");
  await app.button("Undo").click();
  await expect.poll(left).toBe("-300");
});

test("cells for another rule hover over work, and open on an empty board", async ({ app, page }) => {
  const history = "x = 3, y = 1, rule = LifeHistory\nABC!";
  await app.open();
  for (const [board, pasted, rule, population] of [
    [history, GLIDER, "LifeHistory", "8"],
    [GLIDER, history, "B3/S23", "7"],
  ]) {
    await app.board.load(board);
    await paste(app, pasted);
    await expect(page.getByRole("alert")).toContainText(`they will follow ${rule}`);
    await expect(app.button("Open as a new board")).toBeVisible();
    await app.clickCell(8, 6);
    await expect.poll(app.board.status).toMatchObject({ rule, population });
  }
  await app.board.load("x = 0, y = 0, rule = B36/S23\n!");
  await paste(app, history);
  await expect.poll(app.board.status).toMatchObject({ rule: "LifeHistory", population: "3" });
});

test("bare cells in states that the rule lacks lead to the Rules panel", async ({ app, page }) => {
  await app.open();
  await app.board.load(GLIDER);
  await paste(app, "2A.BC$3D!");
  await expect(page.getByRole("alert")).toContainText("Rules panel");
  await app.button("Choose a rule").click();
  await expect(page.getByRole("region", { name: "Rules" })).toBeVisible();
  expect(await app.cells()).toEqual(GLIDER_CELLS);
});

test("a warning goes when its change is undone, or the rule changes again", async ({ app, page }) => {
  await app.open();
  await app.board.load("x = 3, y = 1, rule = /2/4\nABC!");
  await app.button("Rules").click();
  const choose = async (rule) => {
    await (await app.ruleBox()).fill(rule);
    await page.keyboard.press("Enter");
  };
  const warning = page.locator(".notice");
  for (const change of [() => app.button("Undo").click(), () => choose("B36/S23")]) {
    await choose("B3/S23");
    await expect(warning).toContainText("now in state 1");
    await change();
    await expect(warning).toHaveCount(0);
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true });

  test("a tap moves a copy, and Place puts it down", async ({ app, page }) => {
    await app.open();
    await app.board.load(GLIDER);
    await app.button("Select").tap();
    for (const name of ["Select all", "Copy"]) await app.button(name).tap();
    await expect.poll(() => clipboard(app)).toContain("3o!");
    await app.button("Paste").tap();
    await expect(app.button("Place")).toBeVisible();
    const { x, y } = await app.pointOf(5, -3);
    await page.touchscreen.tap(x, y);
    expect(await app.cells()).toEqual(GLIDER_CELLS);
    await app.button("Place").tap();
    const copy = moved(GLIDER_CELLS, (x, y) => [x + 4, y - 4]);
    await expect.poll(() => app.cells()).toEqual([...GLIDER_CELLS, ...copy].sort());
  });
});

test("the timeline scrubs; an edit in the past starts a new future, and Undo brings back the old", async ({
  app,
  page,
}) => {
  await app.open();
  const timeline = page.getByRole("slider", { name: "Timeline" });
  await app.board.load("b2o$2o$bo!");
  await expect(timeline).toBeDisabled();
  const end = await app.board.step(1103);
  await timeline.fill("500");
  await expect.poll(() => app.board.status()).toMatchObject({ generation: "500", population: "174" });
  await timeline.press("Home");
  await expect.poll(() => generation(app)).toBe("0");
  await timeline.press("ArrowRight");
  await expect.poll(() => generation(app)).toBe("1");
  await app.clickCell(5, 5);
  await expect(timeline).toHaveAttribute("max", "1");
  await app.button("Undo").click();
  await expect(timeline).toHaveAttribute("max", "1103");
  await timeline.press("End");
  await expect.poll(() => app.board.status()).toEqual(end);
});

test("Back and the timeline work in a world", async ({ app, page }) => {
  await app.open();
  await app.board.openWorld("predators", { seed: 4, parameters: { width: 64, height: 64 } });
  const earlier = await app.board.step(30);
  const later = await app.board.step(29);
  await app.board.step(1);
  await app.button("Back").click();
  await expect.poll(() => app.board.status()).toEqual(later);
  await page.getByRole("slider", { name: "Timeline" }).fill("30");
  await expect.poll(() => app.board.status()).toEqual(earlier);
});
