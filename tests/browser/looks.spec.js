// Choosing a look, and where it travels.
import { readFileSync } from "node:fs";
import { appOf, coloursAt, expect, test } from "./site.js";
import { settled } from "./storage.js";

const LOOKS = ["Embers", "Aurora", "By age", "Soft", "Projector", "Plain"];
const PROJECTOR_CELL = [0, 0, 0];

const brightness = (colour) =>
  colour.reduce((sum, channel, index) => sum + [0.2126, 0.7152, 0.0722][index] * (channel / 255) ** 2.2, 0.05);

test("each look is its own in light and dark, shows its cells plainly, and changes none", { tag: "@sweep" }, async ({
  app,
  page,
}) => {
  await app.open("#rle=2o$2o!");
  const before = await app.board.status();
  await app.button("Look").click();
  const seen = new Set();
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await app.expectAccessible();
    for (const name of LOOKS) {
      await page.getByRole("radio", { name }).check();
      const shown = () =>
        app.pixelsAt([
          [0, 0],
          [4, 0],
        ]);
      await expect.poll(async () => seen.has(`${await shown()}`)).toBe(false);
      const [cell, ground] = await shown();
      seen.add(`${[cell, ground]}`);
      const contrast = brightness(cell) / brightness(ground);
      expect(colorScheme === "dark" ? contrast : 1 / contrast, name).toBeGreaterThan(4.5);
    }
  }
  expect(await app.board.status()).toEqual(before);
  await expect(app.button("Undo")).toHaveAttribute("aria-disabled", "true");
});

test("a look travels in a link, a picture and a save", async ({ app, page, browser }) => {
  await app.open("#rle=2o$2o!");
  await app.button("Look").click();
  await page.getByRole("radio", { name: "Projector" }).check();
  await app.menu("Save as a file…");
  await app.button("Picture or animation…").click();
  const [png] = await Promise.all([page.waitForEvent("download"), app.button("Save the view as PNG").click()]);
  expect(await coloursAt(page, readFileSync(await png.path()), [await app.pointOf(0, 0)])).toEqual([PROJECTOR_CELL]);

  const friend = appOf(await browser.newPage(), app.home);
  await friend.open(await app.board.link());
  await expect.poll(() => friend.pixelAt(0, 0)).toEqual(PROJECTOR_CELL);
  await settled(friend.page);
  await friend.open();
  await expect.poll(() => friend.pixelAt(0, 0)).toEqual(PROJECTOR_CELL);
  await friend.page.close();
});

test("a glide keeps still the place that both views show alike", async () => {
  const { between } = await import("../../www/runtime/viewport.ts");
  const [wide, close] = [
    { x: 0n, y: 0n, zoom: 0 },
    { x: 3000n, y: -600n, zoom: 2 },
  ];
  expect([between(wide, close, 0), between(wide, close, 1)]).toEqual([wide, close]);
  // The place at 4,000 lies as far from the middle of the screen in each.
  for (const camera of [between(wide, close, 0.5), between(close, wide, 0.3)]) {
    expect(Number(4000n - camera.x) * 2 ** camera.zoom).toBeCloseTo(4000, -1);
  }
});
