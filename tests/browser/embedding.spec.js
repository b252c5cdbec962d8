import { catalogueOf } from "../../scripts/texts.mjs";
import { test } from "./other-site.js";
import { coloursAt, expect, GLIDER } from "./site.js";

const statusOf = (board) => board.evaluate((element) => element.status());
const generationOf = async (board) => Number((await statusOf(board)).generation);

test("the element reads keys as the page does, on any layout and not while composing", async ({ page, visit }) => {
  await visit(`<vivarium-board>${GLIDER}</vivarium-board>`);
  const board = page.locator("vivarium-board");
  await statusOf(board);
  const isTaken = (key) =>
    board
      .locator("canvas")
      .evaluate(
        (canvas, key) =>
          !canvas.dispatchEvent(new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true })),
        key,
      );
  expect(await isTaken({ key: "n", isComposing: true })).toBe(false);
  expect(await isTaken({ key: "]", code: "Digit6", altKey: true })).toBe(true);
  await isTaken({ key: "т", code: "KeyN" });
  await expect.poll(() => generationOf(board)).toBe(1);
});

test("two boards from another origin are live, drawable and independent", async ({ app, page, visit }) => {
  await visit(
    `<vivarium-board controls>${GLIDER}</vivarium-board><vivarium-board src="glider.rle" rule="B36/S23"></vivarium-board>`,
  );
  const [first, second] = await page.locator("vivarium-board").all();
  await first.getByRole("button", { name: "Step" }).click();
  await expect(first.getByText("Generation 1")).toBeVisible();
  expect(await statusOf(second)).toMatchObject({ generation: "0", population: "5", rule: "B36/S23" });
  await expect(second.getByRole("button")).toHaveCount(0);

  const { x, y } = await second.boundingBox();
  const point = { x: x + 105, y: y + 105 };
  await page.mouse.click(point.x, point.y);
  await expect.poll(() => statusOf(second)).toMatchObject({ population: "6" });
  await expect.poll(async () => coloursAt(page, await page.screenshot(), [point])).toEqual([[0x12, 0x38, 0x2c]]);
  expect(await statusOf(first)).toMatchObject({ generation: "1", population: "5", rule: "B3/S23" });
  expect(await first.evaluate((board) => board.link())).toContain(`${app.home}#v2.`);
  await app.expectAccessible();
});

test("attributes name a library pattern or a world, and a bad one is explained", async ({ page, visit }) => {
  await visit(`<vivarium-board pattern="gosper-glider-gun"></vivarium-board>`);
  const board = page.locator("vivarium-board");
  expect(await statusOf(board)).toMatchObject({ population: "36" });
  const set = (attributes) =>
    board.evaluate((element, all) => all.map((one) => element.setAttribute(...one)), Object.entries(attributes));
  await set({ pattern: "", src: "missing.rle" });
  await expect(board.getByRole("alert")).toContainText("missing.rle could not be fetched (status 404)");
  await set({ world: "rumour", seed: "7", parameters: "width=40 height=30" });
  const { rule, measures } = await statusOf(board);
  expect([rule, measures.unaware + measures.spreading + measures.stifled]).toEqual(["rumour", 1200]);
  await set({ world: "", src: "" });
  expect(await statusOf(board)).toMatchObject({ population: "0" });
});

test("a board rests off the screen, lets the page scroll, and frees its worker when removed", async ({
  page,
  visit,
}) => {
  await visit(`<vivarium-board autoplay controls speed="60">3o!</vivarium-board><p style="height: 300vh">Text</p>`);
  const board = page.locator("vivarium-board");
  await expect.poll(() => generationOf(board)).toBeGreaterThan(2);
  await board.hover();
  await page.mouse.wheel(0, 1000);
  await expect(board).not.toBeInViewport();
  await expect(board.getByRole("button", { name: "Play" })).toBeAttached();
  const resting = await generationOf(board);
  await board.scrollIntoViewIfNeeded();
  await expect.poll(() => generationOf(board)).toBeGreaterThan(resting);

  const element = await board.elementHandle();
  await element.evaluate((board) => board.remove());
  await expect.poll(() => page.workers().length).toBe(0);
  await element.evaluate((board) => document.body.prepend(board));
  expect(await generationOf(board)).toBeGreaterThan(resting);
});

test("with reduced motion, autoplay waits to be asked", async ({ page, visit }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visit("<vivarium-board autoplay controls>3o!</vivarium-board>");
  await page.getByRole("button", { name: "Step" }).click();
  await expect(page.getByText("Generation 1")).toBeVisible();
  expect(await generationOf(page.locator("vivarium-board"))).toBe(1);
});

test("Share's iframe code shows the board on a site without scripts, and keeps a name as text", async ({
  app,
  page,
  visit,
}) => {
  await app.open();
  await app.board.load(`#N "><h2>Mine\n${GLIDER}`);
  await app.board.step(4);
  await app.button("Share").click();
  await visit(await page.getByRole("textbox", { name: "Embed code" }).inputValue(), { script: false });
  await expect(page.locator("iframe")).toHaveAttribute("title", '"><h2>Mine');
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Step" }).click();
  await expect(frame.getByText("Generation 5 Population 5")).toBeVisible();
});

test("a board speaks the language of the page around it", async ({ page, visit }) => {
  const { Play } = catalogueOf("vi");
  await visit("<vivarium-board controls>3o!</vivarium-board>", { language: "vi" });
  await expect(page.locator("vivarium-board .play")).toHaveText(Play);
});

test("a world brings its name, counts, chart and chosen sliders, in 220 px too", async ({ app, page, visit }) => {
  await visit(
    `<div style="width: 220px"><vivarium-board controls world="predators" chart sliders="catchChance"></vivarium-board></div>`,
  );
  const board = page.locator("vivarium-board");
  const { measures } = await board.evaluate((element) => element.step(5));
  await expect(board.locator(".world > strong")).toHaveText("Predators and prey");
  await expect(board.locator(".legend")).toContainText(`Carnivores${measures.carnivores}`);
  await expect(board.locator(".chart")).toContainText("Generation5");
  await board.getByRole("slider", { name: "Hunting skill" }).fill("0");
  await board.evaluate((element) => element.step(60));
  await expect(board.locator(".chart-news")).toContainText("Carnivores: none were left");
  const { x, width } = await board.boundingBox();
  for (const button of await board.getByRole("button").all()) {
    const box = await button.boundingBox();
    expect(box.x >= x && box.x + box.width <= x + width).toBe(true);
  }
  await app.expectAccessible();
  await board.evaluate((element) => element.setAttribute("sliders", "speed"));
  await expect(board.getByRole("alert")).toContainText("no slider “speed”. It has: grassGrowth");
});

test("the start is the author's board, a figure can loop, and a read-only one takes no drawing", async ({
  page,
  visit,
}) => {
  await visit(`<vivarium-board controls>${GLIDER}</vivarium-board>
    <vivarium-board readonly autoplay loop="8" speed="60">${GLIDER}</vivarium-board>`);
  const [free, fixed] = await page.locator("vivarium-board").all();
  const start = await statusOf(free);
  await free.locator("canvas").click({ position: { x: 20, y: 20 } });
  await expect.poll(async () => (await statusOf(free)).population).toBe("6");
  await free.getByRole("button", { name: "Return to the start" }).click();
  await expect.poll(() => statusOf(free)).toEqual(start);

  await fixed.locator("canvas").click({ position: { x: 20, y: 20 } });
  const seen = [];
  const laps = async () => {
    seen.push(await statusOf(fixed));
    return seen.filter((status, index) => Number(status.generation) < seen[index - 1]?.generation).length;
  };
  await expect.poll(laps, { intervals: [30] }).toBeGreaterThan(2);
  expect(new Set(seen.map(({ population }) => population))).toEqual(new Set(["5"]));
});

test("a figure is light or dark as its page is, and has the look that it or its link names", async ({
  app,
  page,
  visit,
}) => {
  await app.open("#rle=3o!");
  await app.onStage((stage) => stage.setLook("soft"));
  const link = await app.board.link();
  await page.emulateMedia({ colorScheme: "dark" });
  const style = "height: 130px";
  await visit(`<vivarium-board style="${style}">o!</vivarium-board>
    <div style="color-scheme: dark"><vivarium-board style="${style}">o!</vivarium-board></div>
    <vivarium-board style="${style}" link="${link}"></vivarium-board>
    <vivarium-board style="${style}" link="${link}" look="embers"></vivarium-board>`);
  const boxes = await Promise.all((await page.locator("vivarium-board").all()).map((board) => board.boundingBox()));
  const commonest = async ({ x, y }) => {
    const colours = await coloursAt(
      page,
      await page.screenshot(),
      [30, 37, 44].map((far) => ({ x: x + far, y: y + far })),
    );
    return colours.map(String).sort()[1];
  };
  await expect
    .poll(() => Promise.all(boxes.map(commonest)))
    .toEqual(["248,250,247", "13,20,18", "251,246,249", "255,250,241"]);
});
