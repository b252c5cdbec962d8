// The code that Share gives for another page.
import { BOARD_COLOUR, coloursAt, expect, test } from "./site.js";

const DARK_BOARD_COLOUR = [13, 20, 18];

/** Puts the dialog's embed code in a plain white page, and gives the frame. */
async function followEmbedCode(app, site) {
  const { page } = app;
  const code = await page.getByRole("textbox", { name: "Embed code" }).inputValue();
  site.pages["embedder.html"] = `<!doctype html><title>A page</title><body style="margin: 0">${code}`;
  await page.goto(`${site.home}embedder.html`);
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Step" }).waitFor();
  return frame;
}

/** The middle one of three colours near the frame's corner, of which one may be that of a grid line. */
async function groundOf(page) {
  const points = [30, 37, 44].map((far) => ({ x: far, y: far }));
  return (await coloursAt(page, await page.screenshot(), points)).sort()[1];
}

test("the frame is light in a light page on a dark system", async ({ app, page, site }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await app.open("#rle=3o!");
  await app.button("Share").click();
  await followEmbedCode(app, site);
  await expect.poll(() => groundOf(page)).toEqual(BOARD_COLOUR);
});

test("the frame can be dark, play by itself in a loop, and take no drawing", async ({ app, page, site }) => {
  await app.open("#rle=3o!");
  await app.board.step(100);
  await app.button("Share").click();
  await page.getByText("How it looks and plays").click();
  await page.getByLabel("Dark").check();
  for (const choice of ["Plays by itself", "Readers cannot draw", "Starts again in a loop"]) {
    await page.getByLabel(choice).check();
  }
  await page.getByLabel("Generations").fill("6");
  await page.keyboard.press("Enter");
  await app.expectAccessible();
  const frame = await followEmbedCode(app, site);
  await expect.poll(() => groundOf(page)).toEqual(DARK_BOARD_COLOUR);

  await frame.locator("canvas").click({ position: { x: 20, y: 20 } });
  const seen = [];
  async function countLaps() {
    seen.push(await frame.locator("vivarium-board").evaluate((board) => board.status()));
    return seen.filter((status, index) => Number(status.generation) < seen[index - 1]?.generation).length;
  }
  await expect.poll(countLaps, { intervals: [30] }).toBeGreaterThan(1);
  expect(new Set(seen.map(({ population }) => population))).toEqual(new Set(["3"]));
  expect(Math.min(...seen.map(({ generation }) => generation))).toBeGreaterThanOrEqual(100);
});
