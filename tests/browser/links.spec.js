// Shared and typed links, and the browser's address.
import { appOf, expect, GLIDER, test } from "./site.js";
import { records, reopen, saved, settled } from "./storage.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("Share copies a link that shows a friend the same cells, rule, generation and view", async ({
  app,
  page,
  browser,
}) => {
  await app.open();
  await app.board.load(GLIDER, { rule: "B36/S23" });
  const status = await app.board.step(9);
  await page.keyboard.type("[");
  await page.keyboard.press("ArrowUp");
  await app.button("Share").click();
  await expect(page.getByText("Link copied")).toBeVisible();

  const friend = appOf(await browser.newPage({ viewport: page.viewportSize() }), app.home);
  await friend.open(await page.evaluate(() => navigator.clipboard.readText()));
  expect(await friend.board.status()).toEqual(status);
  expect(await friend.pointOf(3, 3)).toEqual(await app.pointOf(3, 3));
  await friend.page.close();
});

test("a desktop's link shows the whole pattern on a phone", async ({ app, page }) => {
  await app.open();
  const link = await app.board.link();
  await page.setViewportSize({ width: 375, height: 700 });
  await app.open(link);
  expect((await app.pointOf(0, 4)).x).toBeGreaterThan(0);
  expect((await app.pointOf(35, 2)).x).toBeLessThan(375);
});

test("a link too long for chat says so and offers the file", async ({ app, page }) => {
  await app.open();
  await app.button("Random").click();
  await page.getByRole("spinbutton", { name: "Size" }).fill("300");
  await page.keyboard.press("Enter");
  await app.button("Share").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("too long for most chat apps and mail");
  await app.button("Save as a file…").click();
  await expect(page.getByRole("dialog")).toContainText("RLE");
});

test("typed links open, and a cut-off one is named and leaves the board", async ({ app, page }) => {
  await app.open("#rle=bo$2bo$3o!&rule=B36/S23");
  expect(await app.board.status()).toMatchObject({ population: "5", rule: "B36/S23" });
  await page.goto(`${app.home}#pattern=gosper-glider-gun`);
  await expect.poll(app.cells).toHaveLength(36);
  const cut = (await app.board.link()).slice(0, -12);
  await app.clickCell(0, 12);
  await saved(page, 37);
  await expect(page).toHaveURL(app.home);

  await app.open(cut);
  await expect(page.getByRole("alert")).toContainText(/cut off|damaged/);
  expect(await app.cells()).toHaveLength(37);
});

test("a link from a large monitor shows the whole pattern on a laptop", async ({ app, page }) => {
  await page.setViewportSize({ width: 3440, height: 1400 });
  await app.open();
  await app.board.load(`3o300$${"b".repeat(900)}3o!`);
  const link = await app.board.link();
  await page.setViewportSize({ width: 1280, height: 720 });
  await app.open(link);
  const [first, last] = [await app.pointOf(0, 0), await app.pointOf(902, 300)];
  expect([first.x > 0, first.y > 0, last.x < 1280, last.y < 720]).toEqual([true, true, true, true]);
});

test("a link that takes a drawing's place says where the drawing is, and brings it back", async ({ app, page }) => {
  await app.open();
  await app.clickCell(0, 12);
  await saved(page, 37);
  for (const follow of [() => app.open("#rle=3o!"), () => page.goto(`${app.home}#rle=4o!`)]) {
    await follow();
    await expect(page.locator(".notice")).toContainText("Your work is kept under “Saves and earlier work”");
    await app.button("Bring it back").click();
    await expect.poll(app.cells).toHaveLength(37);
  }
});

test("the browser's Back and Forward lead from work to work, with what was drawn in each", async ({ app, page }) => {
  await app.open("#rle=3o!");
  await app.clickCell(1, 2);
  await expect(page).toHaveURL(app.home);
  await page.goto(`${app.home}#rle=7o!`);
  await expect.poll(app.cells).toHaveLength(7);
  await page.goBack();
  await expect.poll(app.cells).toHaveLength(4);
  await page.goForward();
  await expect.poll(app.cells).toHaveLength(7);
  await settled(page);
  await app.reload();
  expect(await app.cells()).toHaveLength(7);
  await expect(page).toHaveURL(`${app.home}#rle=7o!`);
});

const WAYS_BACK = {
  "the browser's Back": (app) => app.page.goBack(),
  "the list of saves": (app) => reopen(app, "population 5"),
};

for (const [way, goBack] of Object.entries(WAYS_BACK)) {
  test(`after someone's link, ${way} leads to the drawing with its own Undo and Redo`, async ({ app, page }) => {
    await app.open("#rle=3o!");
    for (const x of [0, 1, 2]) await app.clickCell(x, 2);
    await app.button("Undo").click();
    await expect.poll(app.cells).toHaveLength(5);
    await page.goto(`${app.home}#rle=9o!`);
    await expect.poll(app.cells).toHaveLength(9);
    await goBack(app);
    await expect.poll(app.cells).toHaveLength(5);
    for (const [button, population] of [
      ["Redo", 6],
      ["Undo", 5],
      ["Undo", 4],
      ["Undo", 3],
    ]) {
      await app.button(button).click();
      await expect.poll(app.cells).toHaveLength(population);
    }
  });
}

test("Back and Forward add no saves, however quickly they come, and though they load the page", async ({
  app,
  page,
}) => {
  await app.open("#rle=3o!");
  await page.goto(`${app.home}#rle=7o!`);
  await saved(page, 7);
  await page.goto(`${app.home}?again#rle=9o!`);
  await app.ready();
  await saved(page, 9);
  await page.goBack();
  await app.ready();
  expect(await app.cells()).toHaveLength(7);
  await page.evaluate(async () => {
    for (const step of [-1, 1, -1, 1, -1]) {
      history.go(step);
      await new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
    }
  });
  await expect.poll(app.cells).toHaveLength(3);
  await page.goForward();
  await expect.poll(app.cells).toHaveLength(7);
  await expect(page).toHaveURL(`${app.home}#rle=7o!`);
  await settled(page);
  expect((await records(page)).map(({ population }) => population).sort()).toEqual(["3", "7", "9"]);
});

test("a link to the library opens from a program and from the clipboard too", async ({ app, page }) => {
  await app.open("#rle=3o!");
  expect((await app.board.load("#pattern=glider&rule=B36/S23")).rule).toBe("B36/S23");
  await page.evaluate((link) => navigator.clipboard.writeText(link), `${app.home}#pattern=gosper-glider-gun`);
  await app.canvas.press("ControlOrMeta+v");
  await expect.poll(app.cells).toHaveLength(36);
});

test("a link that leaves out the past to stay short says so", async ({ app, page }) => {
  await app.open();
  await app.button("Random").click();
  await page.getByRole("spinbutton", { name: "Size" }).fill("150");
  await page.keyboard.press("Enter");
  await expect.poll(async () => (await app.cells()).length).toBeGreaterThan(5000);
  await app.board.step(2);
  await page.evaluate(async () => {
    const stage = window[Symbol.for("vivarium.stage")];
    await stage.apply({ select: { x: 0, y: 0, width: 9, height: 9 } });
    await stage.apply({ erase: { outside: true } });
  });
  await app.button("Share").click();
  await expect(page.getByRole("dialog")).toContainText("the link holds only this generation");
});
