// A first visit, and what keeps a newcomer from ever watching nothing.
import { expect, GLIDER, test } from "./site.js";
import { records, settled } from "./storage.js";

const generation = async (app) => Number((await app.board.status()).generation);
const isInSight = (app) => app.onStage(async (stage) => stage.viewport.shows(await stage.query("bounds")));

test("a first visit already plays, and leaves no save unless it is touched", async ({ app, page }) => {
  await app.visit();
  await expect(page.getByText("This is the Game of Life")).toBeVisible();
  await expect.poll(() => generation(app)).toBeGreaterThan(15);
  await app.expectAccessible();
  await settled(page);
  expect(await records(page)).toEqual([]);

  await app.reload();
  await expect(app.button("Pause")).toBeVisible();
  await app.clickCell(75, 0);
  await expect.poll(async () => Number((await app.board.status()).bounds.width)).toBeGreaterThan(115);
  await settled(page);
  await app.reload();
  await expect(app.button("Play")).toBeVisible();
  await expect(page.locator(".welcome")).toHaveCount(0);
  expect(Number((await app.board.status()).bounds.width)).toBeGreaterThan(115);
});

test("an untouched mandala gives way to the next", async ({ app }) => {
  await app.visit();
  await app.onStage((stage) => stage.setSpeed(480));
  await expect.poll(() => generation(app), { intervals: [20] }).toBeGreaterThan(250);
  await expect.poll(() => generation(app), { intervals: [20] }).toBeLessThan(250);
  await expect(app.button("Draw your own")).toBeVisible();
  await expect(app.button("Pause")).toBeVisible();
});

test("a script's call pauses it, and gets the generations that it asks for", async ({ app }) => {
  await app.visit();
  const { generation: first } = await app.board.step(1);
  await expect(app.button("Play")).toBeVisible();
  expect((await app.board.step(5)).generation).toBe(`${Number(first) + 5}`);
});

test("with reduced motion it stands still, and so do the pictures in the lists", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.visit();
  await app.button("Worlds").click();
  await expect(page.locator(".card canvas:not([aria-busy])").nth(2)).toBeVisible();
  const picture = () =>
    page
      .locator(".card canvas")
      .first()
      .evaluate((canvas) => canvas.toDataURL());
  const [status, shown] = [await app.board.status(), await picture()];
  await page.waitForTimeout(400);
  expect([await app.board.status(), await picture()]).toEqual([status, shown]);
  await expect(app.button("Play")).toBeVisible();
});

test("a picture in a list moves while it is on the screen, and only then", async ({ app, page }) => {
  await app.open();
  await app.button("Patterns").click();
  const canvas = page.getByRole("button", { name: /^Pulsar/ }).locator("canvas");
  const [picture, seen] = [() => canvas.evaluate((canvas) => canvas.toDataURL()), new Set()];
  await canvas.scrollIntoViewIfNeeded();
  await expect(canvas).not.toHaveAttribute("aria-busy");
  await expect.poll(async () => seen.add(await picture()).size, { intervals: [40] }).toBe(3);
  await page.getByRole("searchbox").scrollIntoViewIfNeeded();
  await page.waitForTimeout(200);
  const last = await picture();
  await page.waitForTimeout(150);
  expect(await picture()).toBe(last);
});

test.describe(() => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true });
  test("drawing one's own is one step with cells for a finger, and the tour is not offered to someone at work", async ({
    app,
  }) => {
    await app.visit();
    await app.button("Draw your own").tap();
    await expect.poll(app.cells).toEqual([]);
    expect((await app.pointOf(0, 0)).size).toBeGreaterThanOrEqual(30);
    await app.clickCell(1, 1);
    await expect.poll(app.cells).toEqual(["1,1"]);
    await settled(app.page);
    await app.reload();
    await expect(app.button("Take the tour")).toBeHidden();
  });

  test("someone who comes by a link is offered the tour until they work, or decline it", async ({ app }) => {
    await app.visit("#rle=3o!");
    await expect(app.button("Take the tour")).toBeVisible();
    await app.button("Step").tap();
    await expect(app.button("Take the tour")).toBeHidden();
    await app.visit("#rle=2o$2o!");
    await app.button("No tour, thanks").tap();
    await app.reload();
    await expect(app.button("Take the tour")).toBeHidden();
  });

  test("whoever leaves the tour can still draw their own", async ({ app }) => {
    await app.visit();
    await app.button("Take the tour").tap();
    await app.button("Leave the tour").tap();
    await app.button("Draw your own").tap();
    await expect.poll(app.cells).toEqual([]);
    await app.clickCell(1, 1);
    await expect.poll(app.cells).toEqual(["1,1"]);
  });
});

const ENDINGS = [
  ["o$bo$2bo!", "Nothing is left at generation 2,"],
  ["2o$o!", "Nothing has changed since generation 1,"],
];

for (const [cells, words] of ENDINGS) {
  test(`play stops with “${words}” and goes on if pressed again`, async ({ app, page }) => {
    await app.open(`#rle=${cells}`);
    await app.button("Play").click();
    await expect(page.locator(".notice")).toContainText(words);
    expect(await generation(app)).toBe(2);
    await app.button("Play").click();
    await expect.poll(() => generation(app)).toBeGreaterThan(6);
  });
}

test("a cycle is told and plays on, and at top speed is not taken for rest", async ({ app, page }) => {
  await app.open("#rle=3o!");
  await app.onStage((stage) => stage.setSpeed(Number.POSITIVE_INFINITY));
  await app.button("Play").click();
  await expect(page.locator(".notice")).toContainText("repeats itself every 2 generations");
  await expect(app.button("Pause")).toBeVisible();
  await app.board.load("2o$o!");
  await app.button("Play").click();
  await expect(page.locator(".notice")).toContainText("Nothing has changed since");
  await expect(app.button("Play")).toBeVisible();
});

test("the view follows a glider until it is moved by hand, and then a button points the way", async ({ app, page }) => {
  await app.open(`#rle=${encodeURIComponent(GLIDER)}`);
  await app.onStage((stage) => stage.setSpeed(240));
  await app.button("Play").click();
  await expect.poll(() => generation(app)).toBeGreaterThan(300);
  await app.button("Pause").click();
  await expect.poll(() => isInSight(app)).toBe(true);
  await expect(app.button("Show the cells")).toBeHidden();

  await page.keyboard.press("ArrowLeft");
  await app.button("Play").click();
  await expect(app.button("Show the cells")).toBeVisible();
  await app.button("Pause").click();
  const [{ x, y }, { width, height }] = [await app.button("Show the cells").boundingBox(), page.viewportSize()];
  expect([x > width / 2, y > height / 2]).toEqual([true, true]);
  await app.button("Show the cells").click();
  await expect.poll(() => isInSight(app)).toBe(true);
  await expect(app.button("Show the cells")).toBeHidden();
});

test("the view does not follow while a pointer rests in a stroke", async ({ app, page }) => {
  await app.open(`#rle=${encodeURIComponent(GLIDER)}`);
  await app.onStage((stage) => stage.setSpeed(240));
  const place = await app.pointOf(-10, 0);
  await page.mouse.move(place.x, place.y);
  await page.mouse.down();
  await page.keyboard.press("Space");
  // That takes longer than the view waits after a stroke, and the glider has left it by then.
  await expect.poll(() => generation(app)).toBeGreaterThan(500);
  expect(await app.pointOf(-10, 0)).toEqual(place);
  await page.mouse.up();
  await expect.poll(() => isInSight(app)).toBe(true);
});
