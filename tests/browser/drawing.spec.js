import { coloursAt, expect, test } from "./site.js";

const LIVE = [0x12, 0x38, 0x2c];
const DEAD = [0xf8, 0xfa, 0xf7];

async function openEmpty(app) {
  await app.open();
  await app.button("Clear").click();
  await expect.poll(app.cells).toEqual([]);
}

async function drag(app, from, to, options) {
  const { mouse } = app.page;
  await mouse.move(from.x, from.y);
  await mouse.down(options);
  await mouse.move(to.x, to.y);
  await mouse.up(options);
}

/** Real touches: each step lists the fingers that are down. */
async function touch(page, ...steps) {
  const session = await page.context().newCDPSession(page);
  let fingers = 0;
  for (const points of [...steps, []]) {
    const type = points.length === 0 ? "touchEnd" : points.length > fingers ? "touchStart" : "touchMove";
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(({ x, y }, id) => ({ x, y, id })) });
    fingers = points.length;
  }
}

test("the toolbar has few controls; a click toggles a cell and paints it", async ({ app }) => {
  await app.open();
  expect(await app.board.status()).toMatchObject({ generation: "0", population: "36", rule: "B3/S23" });
  const names = ["Play", "Step", "Back", "Return to the start", "Clear", "Random", "Fit", "Share"];
  await expect(app.page.locator(".toolbar").getByRole("button")).toHaveText(names);
  await expect(app.page.getByLabel("Board")).toBeVisible();

  expect(await app.pixelAt(5, 12)).toEqual(DEAD);
  await app.clickCell(5, 12);
  await expect.poll(() => app.pixelAt(5, 12)).toEqual(LIVE);
  await expect(app.page.locator(".population .value")).toHaveText("37");
  await app.clickCell(5, 12);
  await expect.poll(() => app.pixelAt(5, 12)).toEqual(DEAD);
});

test("a fast drag leaves no gaps, erases from a live cell, and is one step of Undo", async ({ app }) => {
  await openEmpty(app);
  await drag(app, await app.pointOf(0, 0), await app.pointOf(9, 0));
  await expect.poll(app.cells).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map((x) => `${x},0`));
  await drag(app, await app.pointOf(2, 0), await app.pointOf(12, 0));
  await expect.poll(app.cells).toEqual(["0,0", "1,0"]);
  await app.button("Undo").click();
  await expect.poll(app.cells).toHaveLength(10);
  await app.page.keyboard.press("Control+Shift+Z");
  await expect.poll(app.cells).toHaveLength(2);
});

test("drawing works while playing", async ({ app }) => {
  await app.open();
  await app.board.load("x = 1, y = 1, rule = B/S012345678\no!");
  await app.button("Play").click();
  await expect(app.page.locator(".notice")).toContainText("play has stopped");
  await app.button("Play").click();
  await drag(app, await app.pointOf(0, 3), await app.pointOf(6, 3));
  await expect.poll(app.cells).toHaveLength(8);
  await expect(app.button("Pause")).toBeVisible();
});

for (const deviceScaleFactor of [1, 1.5, 3]) {
  test.describe(() => {
    test.use({ deviceScaleFactor, viewport: { width: 801, height: 603 } });
    test(`the pixel pressed is the one painted, at pixel ratio ${deviceScaleFactor}`, async ({ app, page }) => {
      await app.open();
      // In a hexagonal rule as well, whose rows are shifted.
      for (const [rule, zoom, x, y] of [
        ["B3/S23", "]", 412, 306],
        ["B3/S23", "[[", 238, 192],
        ["B3/S23", "[[[", 554, 402],
        ["B2/S34H", "]", 300, 380],
      ]) {
        await app.board.load(`x = 0, y = 0, rule = ${rule}\n!`);
        await app.board.load(`x = 1, y = 1, rule = ${rule}\no!`);
        await app.canvas.focus();
        await page.keyboard.type(zoom);
        await page.keyboard.press("ArrowLeft");
        await page.mouse.click(x, y);
        await expect.poll(app.cells).toHaveLength(2);
        // The first row and column of a cell's pixels can be a grid line, so the next ones count too.
        const near = [-1, 0, 1].map((step) => ({ x: x * deviceScaleFactor + step, y: y * deviceScaleFactor + step }));
        await expect.poll(async () => coloursAt(page, await page.screenshot(), near)).toContainEqual(LIVE);
      }
    });
  });
}

test("the wheel zooms about the pointer; right-drag, trackpad and arrows pan; Fit returns", async ({ app, page }) => {
  await app.open("#rle=bo$2bo$3o!");
  const start = await app.pointOf(1, 0);
  await page.mouse.move(start.x, start.y);
  await page.mouse.wheel(0, -240);
  await expect
    .poll(() => app.pointOf(1, 0))
    .toEqual({ x: expect.closeTo(start.x, -0.5), y: expect.closeTo(start.y, -0.5), size: 40 });

  const isAt = (x, y) =>
    expect
      .poll(() => app.pointOf(1, 0))
      .toMatchObject({ x: expect.closeTo(start.x + x, -0.5), y: expect.closeTo(start.y + y, -0.5) });
  await drag(app, start, { x: start.x + 100, y: start.y - 50 }, { button: "right" });
  await isAt(100, -50);
  await page.waitForTimeout(300);
  await page.mouse.wheel(10, 20);
  await isAt(90, -70);
  await page.keyboard.press("ArrowRight");
  await isAt(30, -70);
  await expect.poll(() => app.pixelAt(1, 0)).toEqual(LIVE);
  expect(await app.cells()).toHaveLength(5);

  await app.button("Fit").click();
  await isAt(0, 0);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 700 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true });

  test("a tap toggles, a finger draws, and two fingers zoom without drawing", async ({ app, page }) => {
    await app.open();
    await app.board.load("x = 1, y = 1\no!");
    await touch(page, [await app.pointOf(2, 2)]);
    await expect.poll(app.cells).toEqual(["0,0", "2,2"]);
    await touch(page, [await app.pointOf(-3, 4)], [await app.pointOf(-1, 4)], [await app.pointOf(1, 4)]);
    await expect.poll(app.cells).toHaveLength(7);

    const { x, y, size } = await app.pointOf(0, 0);
    const apart = (gap) => [
      { x: x - gap, y },
      { x: x + gap, y },
    ];
    await touch(page, [apart(40)[0]], apart(40), apart(60), apart(80));
    await expect.poll(() => app.pointOf(0, 0)).toMatchObject({ x: expect.closeTo(x, -1), size: 2 * size });
    expect(await app.cells()).toHaveLength(7);
  });

  test("a fitted pattern stays whole above a sheet, and when the phone is turned", async ({ app, page }) => {
    await app.open("#pattern=pulsar");
    const isWhole = () => app.onStage(async (stage) => stage.viewport.shows(await stage.query("bounds")));
    await app.button("Rules").tap();
    await expect.poll(isWhole).toBe(true);
    await page.locator(".tabs [aria-expanded=true]").tap();
    await expect.poll(async () => (await app.pointOf(0, 0)).size).toBe(20);
    await page.setViewportSize({ width: 700, height: 300 });
    await expect.poll(async () => (await page.locator(".free").boundingBox()).height).toBe(300);
    await expect.poll(isWhole).toBe(true);
  });

  test("every control is on the screen and large enough for a finger", async ({ app, page }) => {
    await app.open();
    await app.button("Speed").tap();
    for (const control of await page.locator("button:visible, input:visible").all()) {
      const { x, y, width, height } = await control.boundingBox();
      const fits = x >= 0 && y >= 0 && x + width <= 375 && y + height <= 700;
      expect({ fits, isLarge: Math.min(width, height) >= 44 }, await control.innerText()).toEqual({
        fits: true,
        isLarge: true,
      });
    }
  });
});

test("a cell is drawn before a Step that follows at once, however slowly the board answers", async ({ app }) => {
  await app.open("#rle=2o!");
  await app.onStage((stage) => Promise.all([stage.drawTool.press({ x: 2, y: 0 }), stage.step(1)]));
  expect(await app.cells()).toEqual(["1,-1", "1,0", "1,1"]);
});
