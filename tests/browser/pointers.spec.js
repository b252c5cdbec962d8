// Double clicks, presses that dismiss something, and a Mac's wheel.
import { expect, test } from "./site.js";

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** However long `between` takes, the page is told that the clicks came a fifth of a second apart. */
async function doubleClick(page, { x, y }, between = () => {}) {
  const browser = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  await page.mouse.move(x, y);
  for (const clickCount of [1, 2]) {
    const click = { x, y, button: "left", clickCount, timestamp: start + clickCount / 5 };
    for (const type of ["mousePressed", "mouseReleased"])
      await browser.send("Input.dispatchMouseEvent", { ...click, type });
    if (clickCount === 1) await between();
  }
}

const population = async (app) => (await app.board.status()).population;

test.beforeEach(({ app }) => app.open("#rle=bo$2bo$3o!"));

test("a double click places a stamp, and draws nothing into it", async ({ app, page }) => {
  await app.button("Patterns").click();
  await app.button("Stamp: Block").click();
  await expect(app.button("Place")).toBeVisible();
  await doubleClick(page, await app.pointOf(-8, -8), () => expect.poll(() => population(app)).toBe("9"));
  // Drawing keeps its order, so this cell comes after any that the second click drew.
  await app.clickCell(8, -8);
  await expect.poll(app.cells).toContain("8,-8");
  expect(await population(app)).toBe("10");
});

test("a double click on Share leaves one dialog open, whether or not it opened in between", async ({ app, page }) => {
  const dialog = page.locator("dialog");
  for (const between of [() => {}, () => dialog.waitFor()]) {
    await doubleClick(page, await middleOf(app.button("Share")), between);
    await expect(dialog.getByRole("status").first()).not.toBeEmpty();
    await app.board.status();
    await expect(dialog).toHaveCount(1);
    await page.keyboard.press("Escape");
    await expect(dialog).toHaveCount(0);
  }
});

test("a double click on Save makes one save", async ({ app, page }) => {
  await app.menu("Saves and earlier work");
  await page.getByRole("textbox", { name: "Name" }).fill("Mine");
  await doubleClick(page, await middleOf(app.button("Save")));
  await page.getByRole("textbox", { name: "Name" }).fill("Later");
  await page.keyboard.press("Enter");
  await expect(app.button("Export “Later”").first()).toBeVisible();
  await expect(app.button("Export “Mine”")).toHaveCount(1);
});

test("two quick clicks on Step, on Undo or on a cell count twice", async ({ app, page }) => {
  await doubleClick(page, await app.pointOf(-5, -5), () => expect.poll(() => population(app)).toBe("6"));
  await expect.poll(() => population(app)).toBe("5");
  await doubleClick(page, await middleOf(app.button("Undo")), () => expect.poll(() => population(app)).toBe("6"));
  await expect.poll(() => population(app)).toBe("5");
  await doubleClick(page, await middleOf(app.button("Step")));
  await expect.poll(app.board.status).toMatchObject({ generation: "2" });
});

test("a click that dismisses the menu or the speed slider draws nothing, and the next one draws", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 720 });
  for (const [opener, y, expected] of [
    ["Menu", 200, "6"],
    ["Speed", 300, "7"],
  ]) {
    await app.button(opener).click();
    await page.mouse.click(4, y);
    await expect(page.locator(".menu:visible, .dial:visible")).toHaveCount(0);
    await page.mouse.click(4, y + 50);
    await expect.poll(() => population(app)).toBe(expected);
  }
});

test("a Mac mouse's notch zooms by a useful amount, and its trackpad still pans", async ({ app }) => {
  const turn = async (deltaY) => {
    await app.open("#rle=bo$2bo$3o!");
    const before = await app.pointOf(0, 0);
    await app.canvas.dispatchEvent("wheel", { deltaY, clientX: before.x, clientY: before.y });
    return (await app.pointOf(0, 0)).size / before.size;
  };
  expect(await turn(-4.000244140625)).toBeGreaterThan(1.1);
  expect(await turn(8.00048828125)).toBeLessThan(0.9);
  expect(await turn(4)).toBe(1);
});

test.describe(() => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 720 } });
  test("a double tap on a menu's item draws nothing under it", async ({ app, page }) => {
    await app.button("Menu").tap();
    const point = await middleOf(page.locator(".menu").getByRole("button", { name: "Full screen" }));
    const browser = await page.context().newCDPSession(page);
    const start = Date.now() / 1000;
    for (const timestamp of [start, start + 0.2]) {
      await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp });
      await browser.send("Input.dispatchTouchEvent", {
        type: "touchEnd",
        touchPoints: [],
        timestamp: timestamp + 0.05,
      });
      await expect(page.locator(".menu")).toBeHidden();
    }
    const { x, y } = await app.pointOf(-3, 6);
    await page.touchscreen.tap(x, y);
    await expect.poll(app.cells).toContain("-3,6");
    expect(await population(app)).toBe("6");
  });
});
