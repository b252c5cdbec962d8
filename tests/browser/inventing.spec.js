// Worlds that are built by taps alone, on a tablet.
import { choice, expectSameFutureFromLink, sentence, start, TABLET, tapper, textOf, word } from "./editor.js";
import { expect, test } from "./site.js";
import { settled } from "./storage.js";

test.use(TABLET);

async function openBlank(app) {
  const tap = tapper(app.page);
  await app.open();
  await tap(app.button("Worlds"), app.button("Invent your own"));
  return tap;
}

test("a forest fire takes 27 taps, and is the starter", async ({ app, page }) => {
  const tap = await openBlank(app);
  await tap(app.button("Add a kind"), "fire", app.button("Add a kind"), "ash");
  await tap(word(start(page, 0), "10%"), "60%");
  await tap(app.button("Add a start"), "fire", "100%", word(start(page, 1), "anywhere"), "at the left");
  await tap(app.button("Add a sentence"), "tree", "becomes …", "fire");
  await tap(app.button("if…"), "at least … neighbours are …", "1", "fire");
  await tap(app.button("Add a sentence"), "fire", "becomes …", "ash");
  await tap(page.getByRole("radio", { name: "4, at its sides" }), app.button("200 × 200"));
  expect(tap.count).toBe(27);
  await tap(word(start(page, 0), "60%"), "Make it a slider");
  await app.expectAccessible();
  expect((await page.locator(".free").boundingBox()).height).toBeGreaterThan(400);

  const built = await app.board.step(150);
  await expectSameFutureFromLink(app);
  await app.button("Worlds").tap();
  await app.button("Change this world").tap();
  await expect(sentence(page, 0)).toContainText("tree becomes 🔥fire if at least 1 neighbour is 🔥fire");
  await app.board.openWorld("forest-fire");
  expect((await app.board.step(150)).measures).toEqual(built.measures);
});

test("sand falls and loses no grain, and a sentence runs only once it is whole", async ({ app, page }) => {
  const tap = await openBlank(app);
  await tap(app.button("Add a kind"), "sand", app.button("Add a start"), "sand", "20%");
  await tap(app.button("tree").first(), "Delete “tree”");
  const bare = await textOf(app);
  await tap(app.button("Add a sentence"), "sand", "moves in a direction");
  await expect(sentence(page, 0).locator("p").first()).toContainText("sand moves …");
  expect(await textOf(app)).toBe(bare);
  await tap("down", app.button("otherwise…"), "moves in a direction", "down-left");
  await tap(word(sentence(page, 1), "down-left"), word(page.getByLabel("Or add another to it:"), "down-right"));
  expect(tap.count).toBeLessThanOrEqual(40);
  const built = await textOf(app);
  expect(built).toContain("sand moves down\notherwise moves down-left or down-right\n");

  await tap(app.button("Add a sentence"), "sand", "eats …", "Cancel");
  await expect(page.locator(".sentences > li")).toHaveCount(2);
  expect(await textOf(app)).toBe(built);
  await tap(app.button("Add a sentence"), "sand", "eats …");
  await expect(page.getByText("It runs once its gaps are filled.")).toBeVisible();
  await page.keyboard.press("Control+z");
  await expect(page.locator(".sentences > li")).toHaveCount(2);
  expect(await textOf(app)).toBe(built);

  const grains = (await app.board.status()).measures.sand;
  expect((await app.board.step(100)).measures.sand).toBe(grains);
  const rowHolds = (y) =>
    app.onStage(async (stage, y) => {
      const cells = await Promise.all(Array.from({ length: 40 }, (_, x) => stage.query({ describeWorld: [x, y] })));
      return cells.filter(([phrase]) => phrase.arguments[0] === "sand").length;
    }, y);
  expect([await rowHolds(15), await rowHolds(29)]).toEqual([0, 40]);
  await expectSameFutureFromLink(app);
});

test("prey and predators last 500 steps, and one that dies out is told by which sentence", async ({ app, page }) => {
  const tap = await openBlank(app);
  await tap(app.button("Add a kind"), "rabbit", "grass", app.button("Add a kind"), "fox", "rabbit");
  expect(tap.count).toBeLessThanOrEqual(40);
  const { measures } = await app.board.step(500);
  expect(Math.min(measures.grass, measures.rabbit, measures.fox)).toBeGreaterThan(5);
  await expectSameFutureFromLink(app);

  await tap(app.button("Worlds"), app.button("Change this world"));
  await tap(app.button("More for sentence 7"), "Switch off");
  await app.board.step(60);
  await expect(page.locator(".invention-header .chart-news")).toHaveText(
    /^fox: none were left at generation 6\d\d\. The last went by sentence 11: “fox dies if its energy is at most 0”\.$/,
  );
  await expect(page.locator(".invention-header .chart")).toBeInViewport({ ratio: 1 });
});

test("the brush stays with its kind when another goes, and never becomes the eraser", async ({ app, page }) => {
  const tap = await openBlank(app);
  const brush = (name) => page.getByRole("radio", { name, exact: true });
  const kind = (name) => word(page.locator(".terms"), name);
  await tap(app.button("Add a kind"), "fire", app.button("Add a kind"), "ash", app.button("Add a kind"), "rock");
  await brush("ash").check();
  await tap(kind("fire"), "Delete “fire”");
  await expect(brush("ash")).toBeChecked();
  await brush("rock").check();
  await tap(kind("rock"), "Delete “rock”");
  await expect(brush("tree")).toBeChecked();
});

test("the lesson's exercise judges each change, can be skipped through, and survives Random and a reload", async ({
  app,
  page,
}) => {
  const tap = tapper(page);
  const next = app.button("Next step");
  const skip = app.button("Skip");
  const addOther = app.button("Land, smoke, traits");
  async function goOnTo(step, button = next) {
    await tap(button);
    await expect(page.locator(".exercise")).toContainText(`Step ${step} of 8`);
    await expect(next).toBeHidden();
  }
  await app.open();
  await tap(app.button("Worlds"), app.button("The lesson’s exercise"));
  await expect(page.locator(".exercise")).toContainText("Step 1 of 8");
  await expect(next).toBeHidden();
  await tap(word(start(page, 0), "anywhere"), "in the middle");
  await goOnTo(2);
  await tap(app.button("More for sentence 1"), "Copy", word(sentence(page, 1), "3"), "2");
  await goOnTo(3);

  await tap(app.button("Random"));
  await expect.poll(() => app.onStage((stage) => stage.query("worldState"))).not.toMatchObject({ seed: 1 });
  await settled(page);
  await app.reload();
  await expect(page.locator(".exercise")).toContainText("Step 3 of 8");
  await goOnTo(4, skip);
  await tap(addOther, "lake", word(sentence(page, 2), "becomes"), app.button("unless…"), "within … of …", "3", "lake");
  await goOnTo(5);
  await goOnTo(6, skip);
  await tap(addOther, "fertility", app.button("Add a sentence"), "cell", "breeds", app.button("chance…"), "fertility");
  await page.getByLabel("Colour by").selectOption("fertility");
  await app.expectAccessible();
  await goOnTo(7);
  await goOnTo(8, skip);
  await tap(skip);
  await expect(page.locator(".exercise")).toBeHidden();
  expect(await textOf(app)).toContain("cell becomes ground if at most 1 neighbour is cell unless within 3 of lake");
});

test("a built-in world opens its twin, where a land and several actions can be changed", async ({ app, page }) => {
  const tap = tapper(page);
  await app.open("#world=pollution");
  await tap(app.button("Worlds"), app.button("Change this world"));
  await tap(word(sentence(page, 2), "dies"), app.button("and then…"), "paints …", "forest");
  await tap(word(page.locator(".terms"), "lake"));
  await page.getByLabel("Nothing can stand on it").uncheck();
  await expect.poll(() => textOf(app)).toContain("land lake #2b6cb0\n");
  expect(await textOf(app)).toContain("person paints forest and then dies if smoke is at least 2");
  await expect(choice(page, "Delete “lake”")).toBeVisible();
});

test("a stamp that is tapped in the Patterns panel begins inside the world", async ({ app, page }) => {
  await app.open("#world=life");
  await tapper(page)(app.button("Patterns"), app.button("Clear"), app.button("Stamp: Glider"), app.button("Place"));
  await expect.poll(async () => (await app.board.status()).measures.cell).toBe(5);
});
