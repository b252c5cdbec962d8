// How much of a small screen goes to the board, and what a pupil can see at once.
import { expect, test } from "./site.js";

test.use({ hasTouch: true });

/** The share of the screen on which the world shows, with no control over it. */
const shareOfWorld = (app) =>
  app.onStage((stage) => {
    const { left, top, width, height } = stage.viewport.boxOf(stage.state.grid);
    let uncovered = 0;
    for (let y = top + 1; y < top + height; y += 3) {
      for (let x = left + 1; x < left + width; x += 3) uncovered += document.elementFromPoint(x, y) === stage.canvas;
    }
    return (9 * uncovered) / innerWidth / innerHeight;
  });

const smallTexts = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("main *")]
      .filter((element) => [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim()))
      .filter((element) => Number.parseFloat(getComputedStyle(element).fontSize) < 12)
      .map((element) => element.textContent),
  );

for (const [width, height, least] of [
  [390, 720, 0.55],
  [844, 390, 0.5],
  [375, 553, 0.4],
  [820, 1180, 0.55],
]) {
  test(`at ${width} × ${height} a world has ${Math.round(100 * least)}% of the screen, and shows with its chart and a slider`, {
    tag: "@sweep",
  }, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.visit();
    await app.button("Worlds").tap();
    await page.getByRole("button", { name: /^Predators/ }).tap();
    await expect(page.getByRole("radio", { name: "Rock" })).toBeAttached();
    await app.button("Step").tap();
    const isFolded = height <= 600;
    if (isFolded) await app.button("Speed").tap();
    await expect(page.getByRole("slider", { name: "Timeline" })).toBeInViewport();
    if (isFolded) await app.button("Speed").tap();
    await expect.poll(() => shareOfWorld(app)).toBeGreaterThan(least);
    for (const button of await page.locator(".toolbar .button:visible").all())
      await expect(button).toBeInViewport({ ratio: 0.99 });
    expect(await smallTexts(page)).toEqual([]);

    await app.button("Worlds").tap();
    await expect(page.locator(".main-chart")).toBeInViewport({ ratio: 0.99 });
    await expect(page.getByRole("slider", { name: "Grass growth" })).toBeInViewport({ ratio: 0.99 });
    await expect.poll(() => shareOfWorld(app)).toBeGreaterThan(0.1);
    await page.getByRole("slider", { name: "Hunting skill" }).scrollIntoViewIfNeeded();
    await expect(page.locator(".main-chart .plot")).toBeInViewport({ ratio: 0.99 });
    expect(await smallTexts(page)).toEqual([]);
  });
}

test("in a low sheet, the classroom's Add button, its errors and Identify's progress are in view", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await app.open("#world=classroom");
  await app.button("Type the cells").tap();
  await page.getByRole("textbox", { name: "Row and column" }).fill("999 1");
  await expect(app.button("Add")).toBeInViewport({ ratio: 0.99 });
  await app.button("Add").tap();
  await expect(page.getByText("“999 1” is off the board")).toBeInViewport({ ratio: 0.99 });
  await app.board.load("x = 1, y = 1, rule = B1/S1\no!");
  await app.button("Inspect").tap();
  await app.button("Identify").tap();
  await expect(page.getByRole("progressbar", { name: "Identifying…" })).toBeInViewport({ ratio: 0.99 });
});

test("held sideways, the tour's cells are large enough for a finger", async ({ app, page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await app.visit();
  await app.button("Take the tour").tap();
  await expect(page.locator(".tour-marks .wanted")).toHaveCount(4);
  expect((await app.pointOf(0, 0)).size).toBeGreaterThanOrEqual(44);
  await expect(app.button("Draw it for me")).toBeInViewport({ ratio: 0.99 });
});

test("a pattern that is opened after a world gets the room that the world's controls had", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await app.open("#world=predators");
  await app.button("Patterns").tap();
  await page.getByRole("button", { name: /^Pulsar/ }).tap();
  await expect.poll(async () => (await app.pointOf(6, 6)).size).toBe(20);
  const free = await page.locator(".free").boundingBox();
  await expect.poll(async () => Math.abs((await app.pointOf(6, 6)).y - free.y - free.height / 2)).toBeLessThan(30);
});

test("the whole menu is in sight, at every size", async ({ app, page }) => {
  await app.open();
  await page.locator(".more > button").click();
  for (const [width, height] of [
    [390, 844],
    [844, 390],
    [1024, 768],
  ]) {
    await page.setViewportSize({ width, height });
    for (const item of await page.locator(".more .menu button").all())
      await expect(item).toBeInViewport({ ratio: 0.9 });
  }
  await expect(app.button("Keys and gestures")).toBeVisible();
});

test("a link shows its puzzle's card or its exercise's question, whichever panel was open", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await app.open();
  await app.menu("Puzzles");
  await page.getByRole("button", { name: /Make it stand still/ }).tap();
  const card = page.getByRole("region", { name: "Puzzle", exact: true });
  await expect(card).toBeVisible();
  const puzzle = await app.board.link();
  await app.button("Worlds").tap();
  await app.button("The lesson’s exercise").tap();
  const question = page.getByText("Step 1 of 8");
  await expect(question).toBeVisible();
  await app.visit(await app.board.link());
  await expect(question).toBeVisible();
  await page.goto(puzzle);
  await expect(card).toBeVisible();
});

test("a deleted sentence comes back without leaving the editor", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await app.visit("#world=forest-fire");
  await app.button("Worlds").tap();
  await app.button("Change this world").tap();
  const sentences = page.locator(".sentences > li");
  await app.button("More for sentence 1").tap();
  await app.button("Delete").tap();
  await expect(sentences).toHaveCount(1);
  await app.button("Undo").tap();
  await expect(sentences).toHaveCount(2);
});
