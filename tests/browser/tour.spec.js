import { expect, test } from "./site.js";
import { records, settled } from "./storage.js";

test("the tour has the visitor draw and run a block, a blinker and a glider", async ({ app, page }) => {
  await app.open();
  await app.button("Take the tour").click();
  const tour = page.getByRole("region", { name: "Tour" });
  const marks = page.locator(".tour-marks span");
  const draw = async (cells) => {
    await expect(page.locator(".tour-marks .wanted")).toHaveCount(cells.length);
    for (const cell of cells) await app.clickCell(...cell);
  };
  const step = async (times) => {
    for (let time = 1; time <= times; time++) {
      await app.button("Take a step").click();
      await expect.poll(async () => (await app.board.status()).generation).toBe(`${time}`);
    }
  };

  await draw([
    [0, 0],
    [1, 0],
    [0, 1],
    [1, 1],
  ]);
  await expect(marks).toHaveText([..."1221233223321221"]);
  await app.expectAccessible();
  await step(1);
  await expect(tour).toContainText("Nothing changed");
  await app.button("Next").click();

  await expect(tour).toContainText("2 of 3");
  await draw([
    [0, 1],
    [1, 1],
    [2, 1],
  ]);
  await step(2);
  await app.button("Next").click();

  await app.button("Draw it for me").click();
  await step(4);
  await expect(tour).toContainText("The same shape");
  expect(await app.board.identify()).toMatchObject({ kind: "spaceship", period: 4 });
  await app.button("Let it fly").click();
  await expect(app.button("Pause")).toBeVisible();
  await expect(app.button("Draw your own")).toBeVisible();
  await app.button("Back to my board").click();
  await expect(tour).toBeHidden();
  await expect.poll(app.cells).toHaveLength(36);
});

test("the tour never touches a person's own board or saves, not by Clear and not by a reload", async ({
  app,
  page,
}) => {
  await app.open();
  await app.clickCell(0, 12);
  await expect.poll(app.cells).toHaveLength(37);
  await settled(page);
  const [own, stored] = [await app.cells(), (await records(page)).map(({ id, population }) => [id, population])];
  for (const leave of [() => app.button("Leave the tour").click(), app.reload]) {
    await app.menu("Tour");
    await app.button("Draw it for me").click();
    await expect.poll(app.cells).toHaveLength(4);
    await app.button("Clear").click();
    await app.clickCell(1, 1);
    await expect.poll(app.cells).toHaveLength(1);
    await settled(page);
    await leave();
    await expect.poll(app.cells).toEqual(own);
    expect((await records(page)).map(({ id, population }) => [id, population])).toEqual(stored);
  }
  await app.button("Undo").click();
  await expect.poll(app.cells).toHaveLength(36);
});

test("the tour can be left at any point, and gives the board back", async ({ app, page }) => {
  await app.open();
  const before = await app.cells();
  await app.button("Take the tour").click();
  await app.button("Leave the tour").click();
  await expect(page.locator(".tour, .tour-marks")).toHaveCount(0);
  await expect.poll(app.cells).toEqual(before);
  await app.menu("Tour");
  await app.button("Draw it for me").click();
  await app.button("Patterns").click();
  await expect.poll(app.cells).toEqual(before);
});

test("the tour says why a try does not count", async ({ app, page }) => {
  await app.open();
  await app.button("Take the tour").click();
  await expect(page.locator(".tour-marks .wanted")).toHaveCount(4);
  await app.clickCell(3, 3);
  await expect(page.locator(".tour")).toContainText("Only the marked cells should be alive");
  await app.button("Step").click();
  await expect(page.locator(".tour")).toContainText("The board ran before the drawing was finished");
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  test("quick taps get through the tour, which has no trails, and Escape gives the look back", async ({
    app,
    page,
  }) => {
    await app.visit();
    await app.button("Take the tour").tap();
    await expect(page.locator(".stage")).toHaveAttribute("data-look", "plain");
    for (let taps = 0; taps < 6; taps++) {
      await page.locator(".tour .primary").tap();
      await page.waitForTimeout(300);
    }
    await expect(page.locator(".tour")).not.toContainText("The block");
    await page.keyboard.press("Escape");
    await expect(page.locator(".tour")).toHaveCount(0);
    await expect(page.locator(".stage")).toHaveAttribute("data-look", "embers");
  });
});
