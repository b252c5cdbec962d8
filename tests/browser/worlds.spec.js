import { readFileSync } from "node:fs";
import { expect, test } from "./site.js";

const generation = async (app) => (await app.board.status()).generation;
const population = async (app) => (await app.board.status()).population;

async function dragAcross(app, from, to) {
  const [start, end] = [await app.pointOf(...from), await app.pointOf(...to)];
  await app.page.mouse.move(start.x, start.y);
  await app.page.mouse.down();
  await app.page.mouse.move(end.x, end.y, { steps: 4 });
  await app.page.mouse.up();
}

/** Opens a world's link, and waits for its controls to take their room. */
async function openWorld(app, link) {
  await app.open(`#world=${link}`);
  await expect(app.button("All worlds")).toBeVisible();
}

test("the gallery pictures every world, and each opens with accessible controls", { tag: "@sweep" }, async ({
  app,
  page,
}) => {
  await app.open();
  await app.button("Worlds").click();
  const colourCounts = () =>
    page
      .locator(".worlds canvas")
      .evaluateAll((canvases) =>
        canvases.map(
          (canvas) =>
            new Set(new Uint32Array(canvas.getContext("2d").getImageData(0, 0, 200, 150).data.buffer)).size > 1,
        ),
      );
  await expect(page.locator(".worlds canvas")).toHaveCount(7);
  const unfold = async (folds) => {
    for (const fold of await folds.all()) await fold.locator("summary").click();
  };
  await unfold(page.locator(".worlds details"));
  await expect(page.locator(".worlds canvas")).toHaveCount(25);
  for (const canvas of await page.locator(".worlds canvas").all()) {
    await canvas.scrollIntoViewIfNeeded();
    await expect(canvas).not.toHaveAttribute("aria-busy");
  }
  await expect.poll(colourCounts).toEqual(Array(25).fill(true));
  await app.expectAccessible();
  const guides = await app.onStage((stage) => stage.query("worldGuides"));
  const opened = guides.filter(({ isStarter, name }) => !isStarter || name === "segregation");
  for (const { name, title } of opened) {
    await expect(app.button("Invent your own")).toBeVisible();
    await unfold(page.locator(".worlds details", { hasText: title }).filter({ hasNot: page.locator(".card") }));
    await page.locator(".worlds .card", { has: page.getByText(title, { exact: true }) }).click();
    await expect(app.button("All worlds")).toBeVisible();
    expect((await app.board.status()).rule).toBe(name);
    await app.expectAccessible();
    await app.button("All worlds").click();
  }
});

test("a link made after painting and moving a slider is short, and has the same future", async ({ app, page }) => {
  await openWorld(app, "predators&seed=7");
  await app.board.step(30);
  await page.getByRole("radio", { name: "Rock" }).check();
  await dragAcross(app, [20, 50], [90, 60]);
  await expect(page.locator(".pointing")).toHaveText("Rock");
  await page.getByRole("slider", { name: "Hunting skill" }).fill("0.35");
  const present = await app.board.step(30);
  const link = await app.board.link();
  expect(new URL(link).hash.length).toBeLessThan(150);
  const future = await app.board.step(200);

  await app.open(link);
  expect(await app.board.status()).toEqual(present);
  await expect(page.getByRole("slider", { name: "Hunting skill" })).toHaveValue("0.35");
  expect(await app.board.step(200)).toEqual(future);
  await app.board.openWorld("predators", { seed: 7 });
  expect((await app.board.step(60)).measures).not.toEqual(present.measures);
});

test("a stroke has the brush's size, and Undo takes back all of it, or a slider's move", async ({ app, page }) => {
  await openWorld(app, "rumour&spreaders=0");
  await page.getByRole("radio", { name: "Sceptic" }).check();
  await page.getByRole("slider", { name: "Size" }).fill("3");
  await dragAcross(app, [10, 20], [49, 20]);
  await expect.poll(() => population(app)).toBe(String(42 * 3));
  const slider = page.getByRole("slider", { name: "Far contacts" });
  // In one task, so that the panel never sees the world with the moved value.
  await slider.evaluate(
    (input, undo) => {
      input.value = "1";
      for (const type of ["input", "change"]) input.dispatchEvent(new Event(type, { bubbles: true }));
      undo.click();
    },
    await app.button("Undo").elementHandle(),
  );
  await expect(slider).toHaveValue("0.03");
  await app.button("Undo").click();
  await expect.poll(() => population(app)).toBe("0");
});

test("the chart follows the run, and its data is saved as CSV", async ({ app, page }) => {
  await openWorld(app, "rumour&width=20&height=10");
  const { measures } = await app.board.step(4);
  await expect(page.locator(".chart li").first()).toHaveText(`Have not heard${measures.unaware}`);
  const [file] = await Promise.all([page.waitForEvent("download"), app.button("Save the data as CSV").click()]);
  const rows = readFileSync(await file.path(), "utf8").split("\n");
  expect(rows.slice(0, 2)).toEqual([
    '\ufeffGeneration,Have not heard (People),Spreading it,"Heard, and stopped (People)"',
    "0,197,3,0",
  ]);
  expect(rows.slice(5)).toEqual([`4,${Object.values(measures)}`, ""]);
});

test("a new start takes its size and seed from the panel, and keeps the sliders", async ({ app, page }) => {
  await openWorld(app, "evolution&mutation=0");
  await page.getByLabel("Width").fill("64");
  await page.getByLabel("Seed").fill("12");
  await app.button("Start again").click();
  await expect.poll(async () => Number((await app.board.status()).bounds.width)).toBeLessThanOrEqual(64);
  const later = await app.board.step(50);
  await app.board.openWorld("evolution", { seed: 12, parameters: { width: 64, mutation: 0 } });
  expect(await app.board.step(50)).toEqual(later);
});

test("a bad link to a world says what is allowed", async ({ app, page }) => {
  await app.open("#world=rumour&farContacts=2");
  await expect(page.getByText("“farContacts” must be a number from 0 to 1, not “2”.")).toBeVisible();
});

test("classroom: typed cells, any key steps, Enter starts over and Esc leaves", async ({ app, page }) => {
  await openWorld(app, "classroom");
  await app.button("Type the cells").click();
  await page.keyboard.type("23 24\n23 25\n48 1\n");
  await expect(page.getByRole("alert").filter({ hasText: "“48 1” is off the board" })).toBeVisible();
  expect(await population(app)).toBe("2");
  await page.keyboard.insertText("24 23\n24 24\n25 24\n0 0");
  await page.keyboard.press("Enter");
  await expect(app.canvas).toBeFocused();
  const [[red, , littleBlue], [littleRed, , blue]] = [await app.pixelAt(-1, -1), await app.pixelAt(10, 10)];
  expect(Math.min(red - littleBlue, blue - littleRed)).toBeGreaterThan(100);

  for (const key of ["Shift", "a", "Space", "1", "ArrowUp", "?", "Control+b", "Delete", "f", "+", "z", "Shift+Q"]) {
    await page.keyboard.press(key);
  }
  await expect.poll(() => app.board.status()).toMatchObject({ generation: "10", population: "11" });
  await page.keyboard.press("Enter");
  await expect(app.button("Type the cells")).toBeFocused();
  expect([await generation(app), await population(app)]).toEqual(["0", "0"]);
  await app.button("Random start").click();
  await expect.poll(async () => Number(await population(app))).toBeGreaterThan(80);
  await expect(app.canvas).toBeFocused();
  await page.keyboard.press("Escape");
  await expect.poll(async () => (await app.board.status()).rule).toBe("B3/S23");
});

test("classroom: the keys work wherever the focus is, and Esc leaves after Enter", async ({ app, page }) => {
  await openWorld(app, "classroom&start=random");
  await page.keyboard.press("Enter");
  await expect(app.button("Type the cells")).toBeFocused();
  await page.keyboard.press("a");
  await page.getByRole("slider", { name: "Speed" }).focus();
  await page.keyboard.press("a");
  await expect.poll(() => generation(app)).toBe("2");
  await app.button("Type the cells").focus();
  await page.keyboard.press("Escape");
  await expect.poll(async () => (await app.board.status()).rule).toBe("B3/S23");
});

test("classroom: typed cells join those on the board, in full-width digits too", async ({ app, page }) => {
  await openWorld(app, "classroom");
  await app.clickCell(10, 10);
  await expect.poll(() => population(app)).toBe("1");
  await app.button("Type the cells").click();
  await page.getByRole("textbox", { name: "Row and column" }).fill("２３，２４\n２３　２５");
  await page.keyboard.press("Enter");
  await expect.poll(app.cells).toEqual(["-1,-1", "0,-1", "10,10"]);
});

test("classroom: a phone leaves by a button, on the card or in the panel", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  for (const place of [".classroom-card", ".panel"]) {
    await app.open("#world=classroom");
    if (place === ".panel") await app.button("Worlds").click();
    await page.locator(place).getByRole("button", { name: "Leave" }).click();
    await expect.poll(async () => (await app.board.status()).rule).not.toBe("classroom");
  }
});

test("console: 20 generations a second, + and -, and a copy as text", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openWorld(app, "console");
  await app.button("Pause").click();
  await app.button("Start with all cells alive").click();
  await expect.poll(() => population(app)).toBe("1250");
  await app.board.step(1);
  await app.button("Copy as text").click();
  const [edge, side] = [`${"*".repeat(50)}\n`, `*${" ".repeat(48)}*\n`];
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(edge + side.repeat(23) + edge);
  for (const [key, speed] of [
    ["+", 30],
    ["-", 20],
    ["-", 15],
  ]) {
    await page.keyboard.press(key);
    await expect(page.locator(".dial .reading")).toHaveText(`${speed} a second`);
  }
});

test("a link to the console does not play for those who ask for less motion", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openWorld(app, "console");
  await expect(app.button("Play")).toBeVisible();
  expect(await generation(app)).toBe("0");
});

test("a phone names the world and its colours, and offers the classroom's starts", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await app.open("#world=predators");
  const palette = page.locator(".world-palette");
  await expect(palette.getByRole("radio", { name: "Herbivores" })).toBeVisible();
  await expect(palette.getByRole("list", { name: "Legend" }).getByRole("listitem")).toHaveText([
    "Grass",
    "Grazed bare",
  ]);
  await app.expectAccessible();
  await app.open("#world=classroom");
  await app.button("Random start").click();
  await expect.poll(() => population(app)).not.toBe("0");
  await expect(page.locator(".key-legend")).toBeHidden();
  await app.button("Type the cells").click();
  await expect(page.getByRole("textbox", { name: "Row and column" })).toBeFocused();
  expect((await page.locator(".free").boundingBox()).height).toBeGreaterThan(240);
});

test("an extinction stays told, the whole run stays chosen, and the defaults move the sliders", async ({
  app,
  page,
}) => {
  await openWorld(app, "predators&seed=7&width=40&height=40");
  const hunger = page.getByRole("slider", { name: "Carnivores' hunger" });
  await hunger.fill("40");
  await app.board.step(900);
  const rows = (await app.board.export("csv")).split("\n").map((row) => row.split(","));
  const [died] = rows.find((row) => row[3] === "0");
  await expect(page.locator(".main-chart")).toContainText(`Carnivores: none were left at generation ${died}.`);
  await page.getByLabel("Chart the whole run").check();
  await app.button("Use the defaults").click();
  await expect(hunger).toHaveValue("9");
  await expect(page.locator(".main-chart")).not.toContainText("none were left");
  for (const _ of [0, 1]) await app.button("Worlds").click();
  await expect(page.getByLabel("Chart the whole run")).toBeChecked();
});

test.describe(() => {
  test.use({ locale: "vi" });
  test("a Vietnamese CSV has Vietnamese headings, semicolons and decimal commas", async ({ app, page }) => {
    await app.open("#world=pollution&width=40&height=40");
    await app.board.step(3);
    const plain = (await app.board.export("csv")).split("\n");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: "CSV" }).click(),
    ]);
    const rows = readFileSync(await download.path(), "utf8").split("\n");
    expect([rows[0].split(";")[0], plain[0].split(",")[0]]).toEqual(["\ufeffThế hệ", "generation"]);
    expect(rows[4]).toMatch(/^3;\d+,\d+;144;/);
    expect(rows[4].split(";").map((number) => number.replace(",", "."))).toEqual(plain[4].split(","));
  });
});

test("classroom: leaving on a first visit gives an empty board", async ({ app }) => {
  await openWorld(app, "classroom&start=random");
  await app.button("Leave").click();
  await expect.poll(app.board.status).toMatchObject({ rule: "B3/S23", population: "0" });
});

for (const language of ["en-US@posix", "C"]) {
  test(`a chart is drawn in a browser whose language is ${language}`, async ({ app, page }) => {
    await page.addInitScript((value) => Object.defineProperty(navigator, "language", { value }), language);
    await openWorld(app, "rumour&width=20&height=10");
    await expect(page.locator(".chart li").first()).toHaveText("Have not heard197");
  });
}

test.describe(() => {
  test.use({ locale: "vi" });
  test("a typed link to a starter or a pattern opens in the page's language", async ({ app }) => {
    await app.open("#world=forest-fire&cover=1&width=10&height=10");
    expect((await app.board.status()).measures).toMatchObject({ cây: 90, lửa: 10 });
    await app.open("#pattern=snark");
    await expect.poll(() => app.board.export("rle")).toMatch(/LABEL.*"Vào"/);
  });
});
