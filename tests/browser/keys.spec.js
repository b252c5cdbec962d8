// Keyboards other than a US one, and keys in controls.
import { expect, GLIDER, test } from "./site.js";

/** Sends key presses in one burst, and tells which of them the page took. */
const send = (locator, ...keys) =>
  locator.evaluate(
    (element, keys) =>
      keys.map(
        (key) => !element.dispatchEvent(new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true })),
      ),
    keys,
  );

/** Lets the page's timers run, and then the worker answer. */
async function cellsLater(app) {
  await app.page.clock.runFor(1000);
  return app.cells();
}

test.describe("with a selection", () => {
  test.beforeEach(async ({ app, page }) => {
    await page.clock.install();
    await app.open();
    await app.board.load(GLIDER);
    await page.keyboard.press("Control+a");
    await expect(app.button("Cut")).toBeVisible();
  });

  const BACKSPACE = { key: "Backspace", code: "Backspace" };
  for (const [name, keys] of Object.entries({
    "during composition": [{ ...BACKSPACE, isComposing: true }],
    "with Safari's code 229": [{ ...BACKSPACE, keyCode: 229 }],
    "that a Telex driver follows with a letter": [BACKSPACE, { key: "ê" }],
    "with which a Telex driver takes a mark off again": [BACKSPACE, BACKSPACE, { key: "e" }, { key: "e" }],
  })) {
    test(`a Backspace ${name} changes nothing, and a real one erases`, async ({ app, page }) => {
      const before = await app.cells();
      await send(app.canvas, ...keys);
      expect(await cellsLater(app)).toEqual(before);
      await page.keyboard.press("Backspace");
      expect(await cellsLater(app)).toEqual([]);
    });
  }
});

test("] zooms where it needs Option or AltGr, or a Cyrillic letter has its key", async ({ app }) => {
  await app.open("#rle=40o!");
  for (const key of [
    { key: "]", code: "Digit6", altKey: true },
    { key: "]", code: "Minus", altKey: true, shiftKey: true },
    { key: "]", code: "Digit9", altKey: true, ctrlKey: true },
    { key: "ъ", code: "BracketRight" },
  ]) {
    const { size } = await app.pointOf(0, 0);
    await send(app.canvas, key);
    expect((await app.pointOf(0, 0)).size).toBeGreaterThan(size);
    await send(app.canvas, { key: "[", code: "BracketLeft" });
  }
  // These are the browser's: another tab, and Back on a Mac.
  expect(await send(app.canvas, { key: "1", altKey: true }, { key: "[", metaKey: true })).toEqual([false, false]);
});

test("letters work on a Cyrillic layout, and a Latin one keeps its own places", async ({ app }) => {
  await app.open("#rle=bo$2bo$3o!");
  const expectGeneration = (generation) => expect.poll(app.board.status).toMatchObject({ generation });
  await send(app.canvas, { key: "т", code: "KeyN" });
  await expectGeneration("1");
  await send(app.canvas, { key: "я", code: "KeyZ", ctrlKey: true });
  await expectGeneration("0");
  // A German keyboard's Y is where a US one has Z.
  await send(app.canvas, { key: "y", code: "KeyZ", ctrlKey: true });
  await expectGeneration("1");
});

test("the Enter that ends a composition does not send a classroom pair", async ({ app, page }) => {
  await app.open("#world=classroom");
  await app.button("Type the cells").click();
  const box = page.getByRole("textbox", { name: "Row and column" });
  await box.fill("2 3");
  await send(box, { key: "Enter", keyCode: 229 });
  await expect(box).toHaveValue("2 3");
});

test("a key that empties the timeline while its slider has the focus leaves the focus on the board", async ({
  app,
  page,
}) => {
  await app.open("#rle=3o!");
  await app.board.step(5);
  const slider = page.getByRole("slider", { name: "Timeline" });
  await slider.press("Shift+Delete");
  await expect(slider).toBeDisabled();
  await expect(app.canvas).toBeFocused();
});

test("a key moves the timeline during a long journey", async ({ app, page }) => {
  await app.open("#world=predators");
  await app.board.step(1);
  app.board.step(1e6).catch(() => {});
  await page.getByText("Calculating…").waitFor();
  await page.getByRole("slider", { name: "Timeline" }).press("Home");
  await expect.poll(app.board.status).toMatchObject({ generation: "0" });
});

test("Enter in a world's Seed box starts again from that seed", async ({ app, page }) => {
  await app.open("#world=predators&seed=1");
  await app.board.step(2);
  await page.getByRole("spinbutton", { name: "Seed" }).fill("5");
  await page.keyboard.press("Enter");
  await expect.poll(app.board.status).toMatchObject({ generation: "0" });
  expect(await app.board.status()).toEqual(await app.board.openWorld("predators", { seed: 5 }));
});

test("Enter in the soup's Seed box makes that soup again", async ({ app, page }) => {
  await app.open();
  await app.button("Random").click();
  const seed = page.getByRole("spinbutton", { name: "Seed" });
  await seed.waitFor();
  const soup = await app.board.status();
  await app.board.step(1);
  await seed.press("Enter");
  await expect.poll(app.board.status).toEqual(soup);
});
