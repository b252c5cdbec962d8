import { coloursAt, expect, GLIDER, test } from "./site.js";

const R_PENTOMINO = "x = 3, y = 3\nb2o$2o$bo!";
/** Explodes for ever, so no engine can finish a long jump. */
const ENDLESS_CHAOS = "x = 4, y = 3, rule = B2/S\n2o$3bo$bo!";

const generationOf = async (app) => BigInt((await app.board.status()).generation);

async function goTo(app, typed) {
  await app.canvas.press("g");
  await app.page.getByRole("textbox", { name: "Generation" }).fill(typed);
  await app.button("Go").click();
}

test("Play, Pause, Step, Back and the return to the start", async ({ app, page }) => {
  await app.open();
  const start = await app.cells();
  await expect(app.button("Back")).toBeDisabled();
  await app.button("Play").click();
  await expect(page.locator(".rate .value")).toHaveText(/\d/);
  await app.button("Pause").click();
  await expect(app.button("Play")).toBeVisible();
  const paused = await generationOf(app);
  expect(paused).toBeGreaterThan(0n);
  await app.button("Step").click();
  await expect(page.locator(".generation .value")).toHaveText(`${paused + 1n}`);
  await app.button("Back").click();
  await expect(page.locator(".generation .value")).toHaveText(`${paused}`);
  await app.button("Return to the start").click();
  await expect.poll(app.cells).toEqual(start);
});

test("Space plays after a click on any button, and Escape closes the menu before the panel", async ({ app, page }) => {
  await app.open();
  await app.button("Rules").click();
  await page.keyboard.press("Space");
  await expect(app.button("Pause")).toBeVisible();
  await app.button("Menu").click();
  await page.keyboard.press("Escape");
  await expect(page.locator(".menu")).toBeHidden();
  await expect(page.locator(".panel")).toBeVisible();
});

test("+ and - run from one a second, through ever larger steps, to top speed", async ({ app, page }) => {
  await app.open();
  await app.board.load(GLIDER);
  const speed = page.getByRole("slider", { name: "Speed" });
  await page.keyboard.type("-".repeat(9));
  await expect(speed).toHaveAttribute("aria-valuetext", "1 a second");
  await page.keyboard.type("+".repeat(18));
  await expect(speed).toHaveAttribute("aria-valuetext", "2²⁰ a frame");
  await app.canvas.press("Space");
  await expect.poll(() => generationOf(app)).toBeGreaterThan(2n ** 22n);
  await page.keyboard.press("Space");
  await expect(app.button("Play")).toBeVisible();
  const [x, y] = (await app.cells())[0].split(",").map(Number);
  await expect.poll(() => app.pixelAt(x, y)).toEqual([0x12, 0x38, 0x2c]);

  await page.keyboard.type("+".repeat(9));
  await expect(speed).toHaveAttribute("aria-valuetext", "Top speed");
  await page.keyboard.press("Space");
  await expect.poll(() => generationOf(app)).toBeGreaterThan(10n ** 10n);
  await app.button("Pause").click();
  await expect(app.button("Play")).toBeVisible();
});

test("Random follows its size, density and seed", async ({ app, page }) => {
  await app.open();
  await app.button("Random").click();
  const set = async (name, value) => {
    await page.getByRole("spinbutton", { name }).fill(value);
    await page.keyboard.press("Enter");
  };
  await set("Size", "12");
  await set("Density", "100");
  await expect.poll(app.cells).toHaveLength(144);
  await set("Density", "50");
  await set("Seed", "7");
  const seven = await app.cells();
  await set("Seed", "8");
  expect(await app.cells()).not.toEqual(seven);
  await set("Seed", "7");
  expect(await app.cells()).toEqual(seven);
});

test("going to a generation is exact, and huge figures are short with every digit at hand", async ({ app, page }) => {
  await app.open();
  await app.board.load(R_PENTOMINO);
  await goTo(app, "soon");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("“soon” is not a whole number");
  await page.keyboard.press("Escape");
  await goTo(app, "1,000,000");
  await expect(page.locator(".figures")).toContainText("Generation 1,000,000 Population 116");

  await app.board.load(GLIDER);
  await goTo(app, "1e30");
  await expect(page.locator(".generation .value")).toHaveText("1 × 10³⁰");
  await page.locator(".figures").click();
  await expect(page.getByRole("dialog")).toContainText(`Generation1${",000".repeat(10)}Population5`);
  await expect(page.getByRole("dialog")).toContainText(`Left column250${",000".repeat(9)}`);
});

test("Fit shows a pattern 2^100 cells wide, whose cells cannot be drawn from there", async ({ app, page }) => {
  await app.open();
  await app.board.load("x = 13, y = 13\n3o$o$bo8$11bo$12bo$10b3o!");
  const { bounds } = await app.board.step(String(2n ** 101n));
  expect(BigInt(bounds.width)).toBe(2n ** 100n + 13n);
  await app.button("Fit").click();
  await expect.poll(async () => (await app.pointOf(2 ** 99, 2 ** 99)).x).toBeLessThan(1280);
  for (const place of [-(2 ** 99), 2 ** 99]) {
    const { x, y } = await app.pointOf(place, place);
    const around = Array.from({ length: 25 }, (_, index) => ({
      x: x - 2 + (index % 5),
      y: y - 2 + Math.floor(index / 5),
    }));
    const darkest = async () =>
      Math.min(...(await coloursAt(page, await page.screenshot(), around)).map(([red]) => red));
    await expect.poll(darkest).toBeLessThan(190);
  }
  await page.mouse.click(300, 300);
  await expect(page.locator(".notice")).toContainText("within 2^52");
  await app.canvas.press("Control+a");
  await expect(page.getByRole("alert")).toContainText("within 2^52");
  await app.canvas.press("Home");
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("a replay shows only its end, which Fit waits for, and Cancel returns to where it began", async ({ app }) => {
  await app.open();
  await app.board.load(ENDLESS_CHAOS);
  const { bounds } = await app.board.step(1499);
  await app.board.step(1);
  const { shown, fitted, cancelled } = await app.page.evaluate(async () => {
    const stage = window[Symbol.for("vivarium.stage")];
    const { host } = stage;
    // A save that is opened again has no snapshots to shorten the replay.
    const reopening = { bytes: await stage.run({ pack: "whole" }), source: "save" };
    await host.load(reopening);
    await Promise.all([host.step("-1").catch(() => {}), host.pause()]);
    const cancelled = `${stage.state.generation}`;
    await host.load(reopening);
    const shown = new Set();
    const counter = document.querySelector(".generation .value");
    const watcher = new MutationObserver(() => shown.add(counter.textContent.replace(",", "")));
    watcher.observe(counter, { subtree: true, characterData: true, childList: true });
    const [, , fitted] = await Promise.all([host.step("-1"), host.fit(), stage.query("bounds")]);
    return { shown: [...shown], fitted: stage.viewport.shows(fitted) && `${fitted.width}`, cancelled };
  });
  expect(["1499", "1500"]).toEqual(expect.arrayContaining([...shown, cancelled]));
  expect(shown).toContain("1499");
  expect(fitted).toBe(bounds.width);
});

test("a long journey shows progress, and Cancel stops it where it is", async ({ app, page }) => {
  await app.open();
  await app.board.load(ENDLESS_CHAOS);
  await goTo(app, "2^40");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.button("Cancel").click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  const reached = await generationOf(app);
  expect(reached).toBeGreaterThan(0n);
  expect((await app.board.step(1)).generation).toBe(`${reached + 1n}`);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a program's calls run in order, and a cancelled step leaves the board as it was", async ({ app, page }) => {
  await app.open();
  const generations = await page.evaluate(async (glider) => {
    const { vivarium } = window;
    const calls = [vivarium.load(glider), vivarium.step(4), vivarium.step(6n), vivarium.step("-3")];
    return (await Promise.all(calls)).map((status) => status.generation);
  }, GLIDER);
  expect(generations).toEqual(["0", "4", "10", "7"]);
  await expect(app.board.step(1.5)).rejects.toThrow("whole number");
  await expect(app.board.step(2 ** 60)).rejects.toThrow("not exact");
  await expect(app.board.load(7)).rejects.toThrow("string or a Uint8Array");
  expect(await app.board.identify()).toEqual({ kind: "spaceship", period: 4, dx: 1, dy: 1 });

  const before = await app.board.load(ENDLESS_CHAOS);
  const step = expect(app.board.step("1e12")).rejects.toThrow("Cancelled");
  await app.button("Cancel").click();
  await step;
  expect(await app.board.status()).toEqual(before);
});

test("the engine's settings last, and reaching the memory limit pauses with the pattern intact", async ({
  app,
  page,
}) => {
  await app.open();
  await app.menu("Language and settings");
  await page.getByRole("radio", { name: "HashLife" }).check();
  await page.getByLabel("Memory limit").selectOption("64 MiB");
  await app.reload();
  await app.board.step(10);
  await app.menu("Language and settings");
  await expect(page.getByText("Now running on HashLife")).toBeVisible();
  await page.getByRole("radio", { name: "Tiles" }).check();
  await page.keyboard.press("Escape");

  // Lone cells far apart: each takes a tile, and all grow without end.
  await app.board.load(`x = 0, y = 0, rule = B1/S012345678\n${`${"o511b".repeat(40)}512$`.repeat(40)}!`);
  await page.getByRole("slider", { name: "Speed" }).press("End");
  await app.button("Play").click();
  await expect(page.getByRole("alert")).toContainText("memory", { timeout: 40_000 });
  await expect(app.button("Play")).toBeVisible();
  expect(Number((await app.board.status()).population)).toBeGreaterThan(1600);
});
