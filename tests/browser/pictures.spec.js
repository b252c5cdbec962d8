import { readFileSync } from "node:fs";
import { coloursAt, expect, GLIDER, test } from "./site.js";

async function askForPicture(app) {
  await app.button("Share").click();
  await app.button("Picture or animation…").click();
}

async function save(app, button) {
  const [file] = await Promise.all([app.page.waitForEvent("download"), app.button(button).click()]);
  return readFileSync(await file.path());
}

/** The browser's own decoding of a GIF: for each frame, its dark pixels' place and shape, and the colour near its corner. */
const framesOf = (page, gif) =>
  page.evaluate(async (base64) => {
    const decoder = new ImageDecoder({
      type: "image/gif",
      data: Uint8Array.from(atob(base64), (c) => c.charCodeAt(0)),
    });
    await decoder.tracks.ready;
    const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
    const frames = [];
    for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
      const { image } = await decoder.decode({ frameIndex });
      const [width, height] = [image.displayWidth, image.displayHeight];
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, width, height);
      const isDark = (x, y) => data[4 * (y * width + x)] < 100;
      const dark = Array.from({ length: width * height }, (_, at) => [at % width, Math.floor(at / width)]).filter(
        ([x, y]) => isDark(x, y),
      );
      const [left, top] = [0, 1].map((axis) =>
        dark.reduce((least, point) => Math.min(least, point[axis]), width + height),
      );
      const rows = [0, 1, 2].map((y) =>
        [0, 1, 2].map((x) => (isDark(left + 64 * x + 30, top + 64 * y + 30) ? "o" : ".")).join(""),
      );
      const corner = [...context.getImageData(22, 22, 1, 1).data.slice(0, 3)];
      frames.push({ width, left, top, corner, shape: rows.join("/"), milliseconds: image.duration / 1000 });
    }
    return { frames, loops: repetitionCount === Number.POSITIVE_INFINITY };
  }, gif.toString("base64"));

test("the PNG is the view, pixel for pixel", async ({ app, page }) => {
  await app.open("#rle=bo$2bo$3o!");
  await askForPicture(app);
  const png = await save(app, "Save the view as PNG");
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1280, 800]);
  expect(await coloursAt(page, png, [await app.pointOf(1, 0), await app.pointOf(0, 0)])).toEqual([
    [0x12, 0x38, 0x2c],
    [0xf8, 0xfa, 0xf7],
  ]);
});

test("a GIF holds one period of an oscillator, and travels with a spaceship", async ({ app, page }) => {
  await app.open("#rle=3o!");
  await askForPicture(app);
  const blinker = await framesOf(page, await save(app, "Save as GIF"));
  expect(blinker).toMatchObject({
    loops: true,
    frames: [{ shape: "ooo/.../...", milliseconds: 100 }, { shape: "o../o../o.." }],
  });
  await page.keyboard.press("Escape");

  const before = await app.board.load(GLIDER);
  await askForPicture(app);
  await expect(page.getByText("This spaceship has period 4")).toBeVisible();
  const { frames } = await framesOf(page, await save(app, "Save as GIF"));
  expect(frames.map(({ shape }) => shape)).toEqual([".o./..o/ooo", "o.o/.oo/.o.", "..o/o.o/.oo", "o../.oo/oo."]);
  expect(frames[0].width).toBe(480);
  // The glider's box moves down a cell, and later right a cell, while the view moves a quarter of a cell a frame.
  const offsets = frames.map(({ left, top }) => [(left - frames[0].left) / 60, (top - frames[0].top) / 60]);
  expect(offsets).toEqual([
    [0, 0],
    [-0.25, 0.75],
    [-0.5, 0.5],
    [0.25, 0.25],
  ]);
  expect(await app.board.status()).toEqual(before);
});

test("a long GIF shows progress and can be cancelled", async ({ app, page }) => {
  await app.open();
  await app.board.load("x = 4, y = 3, rule = B2/S\n2o$3bo$bo!");
  await askForPicture(app);
  await page.getByLabel("Generations").fill("1000000");
  await app.button("Save as GIF").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.button("Cancel").click();
  await page.getByLabel("Generations").fill("3");
  expect((await framesOf(page, await save(app, "Save as GIF"))).frames).toHaveLength(3);
});

test("a GIF begins with trails at their full length, so it loops without a jump", async ({ app, page }) => {
  await app.open("#rle=bo$2bo$3o!");
  await app.onStage((stage) => stage.setLook("embers"));
  await askForPicture(app);
  const { frames } = await framesOf(page, await save(app, "Save as GIF"));
  // The glider passed the corner more than a period ago. The trail there is orange, and the board is nearly white.
  const blues = frames.map(({ corner }) => corner[2]);
  expect(Math.max(...blues)).toBeLessThan(200);
});
