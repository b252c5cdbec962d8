// Building machines: parts, exact editing, the future of a piece, My pieces, and labels.
import { readFileSync } from "node:fs";
import { coloursAt, expect, GLIDER, test } from "./site.js";
import { settled } from "./storage.js";

const labelsOf = (app) => app.onStage((stage) => stage.state.labels);
const selectionOf = (app) => app.onStage((stage) => stage.state.selection);
const population = async (app) => (await app.board.status()).population;
const link = (rle) => `#rle=${encodeURIComponent(rle)}`;

async function takeFromLibrary(app, name) {
  if (!(await app.page.getByRole("searchbox").isVisible())) await app.button("Patterns").click();
  await app.page.getByRole("searchbox").fill(name);
  await app.button(`Stamp: ${name}`).click();
  await expect(app.button("Place")).toBeVisible();
}

async function write(app, text) {
  await app.page.getByRole("dialog").getByRole("textbox").fill(text);
  await app.page.keyboard.press("Enter");
  await expect(app.page.getByRole("dialog")).toHaveCount(0);
}

async function downloaded(page, start) {
  const [download] = await Promise.all([page.waitForEvent("download"), start()]);
  return readFileSync(await download.path());
}

test("gun, Snark and eater are built from the library, labelled, and come back from a file and a link", async ({
  app,
  page,
}) => {
  await app.open("#pattern=period-60-gun");
  await app.onStage((stage) => stage.moveTo(stage.viewport.fitted({ x: -20, y: -30, width: 160, height: 170 })));
  const fit = async (name, cell, effect) => {
    await takeFromLibrary(app, name);
    await app.clickCell(...cell);
    await page.getByRole("group", { name: "Selection" }).getByRole("button", { name: "Make it fit" }).click();
    await expect(page.locator(".notice")).toContainText(effect);
    await app.button("More").click();
    await app.button("Label it…").click();
    await write(app, name);
  };
  await fit("Snark", [70, 56], "sends on");
  // As a person would, watch where the stream goes, and put the eater ahead of it.
  await app.board.step(480);
  const cells = (await app.cells()).map((cell) => cell.split(",").map(Number));
  const head = cells
    .filter(([x]) => x > 42)
    .reduce((a, b) => (Math.hypot(a[0] - 70, a[1] - 56) > Math.hypot(b[0] - 70, b[1] - 56) ? a : b));
  await app.board.step(-480);
  await fit("Glider eater", head, "swallows");

  await app.board.step(1200);
  expect(await app.board.identify()).toMatchObject({ kind: "oscillator", period: 60 });
  const built = [await app.cells(), await labelsOf(app)];
  expect(built[1].map(({ text }) => text)).toEqual(["Snark", "Glider eater"]);
  const [file, address] = [await app.board.export("rle"), await app.board.link()];
  await app.board.load(file);
  expect([await app.cells(), await labelsOf(app)]).toEqual(built);
  await app.open(address);
  expect([await app.cells(), await labelsOf(app)]).toEqual(built);
});

test("a hovering piece shows its lane and its fate, and Delete only lets it go", async ({ app, page }) => {
  await app.open(link("x = 22, y = 22\n2o$2o19$20b2o$20b2o!"));
  await app.canvas.press("ControlOrMeta+a");
  await takeFromLibrary(app, "Glider");
  await app.button("More options").click();
  const hover = async (...cell) => {
    const { x, y } = await app.pointOf(...cell);
    await page.mouse.move(x, y);
  };
  await hover(12, 3);
  await expect(page.locator(".foresight")).toContainText("It meets nothing. Cells: 13, or 8 without it.");
  await expect
    .poll(
      async () =>
        new Set(
          (
            await app.pixelsAt([
              [9, 0],
              [4, 12],
            ])
          ).map(String),
        ).size,
    )
    .toBe(2);
  await app.expectAccessible();
  await hover(10, 10);
  await expect(page.locator(".foresight")).toContainText("It does not stay whole.");
  await page.keyboard.press("Delete");
  await expect(app.button("Place")).toBeHidden();
  expect(await population(app)).toBe("8");
});

test("a click selects an object, which is nudged, stepped and placed by typing", async ({ app, page }) => {
  await app.open(link("bo8b2o$2bo7b2o$3o!"));
  await app.button("Select").click();
  await app.clickCell(1, 2);
  await expect(page.locator(".readout")).toHaveText("3 × 3 at 0, 0Pointer 1, 2");
  for (const key of ["Shift+ArrowRight", "ArrowDown", "Shift+ArrowDown", "j", "j", "j", "j", "Shift+S"])
    await page.keyboard.press(key);
  await expect.poll(() => selectionOf(app)).toEqual({ x: 11, y: 12, width: 3, height: 3 });
  await page.locator(".readout").click();
  await page.getByRole("spinbutton", { name: "Left" }).fill("-5");
  await app.expectAccessible();
  await app.button("Move the cells there").click();
  await expect
    .poll(() => app.cells())
    .toEqual(["-3,13", "-3,14", "-4,12", "-4,14", "-5,14", "10,0", "10,1", "11,0", "11,1"]);
});

test("a click takes a whole glider astride an edge, and Identify knows it", async ({ app, page }) => {
  await app.open(link("#CXRLE Pos=7,0\nx = 3, y = 3, rule = B3/S23:T20,20\nbo$2bo$3o!"));
  await app.board.step(4);
  await app.button("Select").click();
  await app.clickCell(9, 3);
  await expect(page.locator(".readout")).toContainText("3 × 3");
  await page.keyboard.press("i");
  await expect(page.locator(".finding")).toContainText("Spaceship, period 4");
});

test("a click takes a whole Snark, and its labels go with it", async ({ app, page }) => {
  await app.open("#pattern=gun-snark-and-eater");
  const snarkLabel = async () => (await labelsOf(app)).find(({ text }) => text === "Snark").at;
  const [x, y] = await snarkLabel();
  await app.button("Select").click();
  await app.clickCell(62, 64);
  await expect.poll(async () => (await selectionOf(app))?.width).toBeGreaterThanOrEqual(16);
  await page.keyboard.press("Shift+ArrowDown");
  await expect.poll(snarkLabel).toEqual([x, y + 10]);
});

test("a Snark on a stream that is too fast is told how long it needs", async ({ app, page }) => {
  await app.open("#pattern=gosper-glider-gun");
  await app.onStage((stage) => stage.moveTo(stage.viewport.fitted({ x: -20, y: -30, width: 160, height: 170 })));
  await takeFromLibrary(app, "Snark");
  await app.clickCell(60, 46);
  await page.getByRole("group", { name: "Selection" }).getByRole("button", { name: "Make it fit" }).click();
  await expect(page.locator(".notice")).toContainText("needs 43 generations to recover, but a ship comes every 30");
});

test("My pieces are kept, renamed, exported and imported, and one for another rule warns", async ({ app, page }) => {
  await app.open(link("3o!"));
  await app.canvas.press("ControlOrMeta+a");
  await app.button("More").click();
  await app.button("Keep in My pieces…").click();
  await write(app, "Row");
  await app.reload();
  await app.button("Patterns").click();
  await app.button("Rename or delete: Row").click();
  await write(app, "Three");
  for (const added of [2, 0]) {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), app.button("Import pieces…").click()]);
    await chooser.setFiles("tests/frozen/pieces-1.json");
    await expect(page.locator(".notice").last()).toContainText(`New pieces under My pieces: ${added}.`);
  }
  const { pieces } = JSON.parse(await downloaded(page, () => app.button("Export").click()));
  expect(pieces.map(({ name }) => name)).toEqual(["Three", "Fast <b>glider</b>", "Replicator"]);
  await app.button("Replicator").click();
  await expect(page.getByRole("alert")).toContainText("for another rule");
  await app.clickCell(0, 6);
  await expect.poll(() => population(app)).toBe("15");
});

test("labels on a world are written, moved, undone, listed, pictured and kept", async ({ app, page }) => {
  await app.open("#world=rumour&seed=1&width=40&height=40");
  const picture = async () => {
    await app.menu("Save as a file…");
    await app.button("Picture or animation…").click();
    const png = await downloaded(page, () => app.button("Save the view as PNG").click());
    await page.keyboard.press("Escape");
    return `${await coloursAt(page, png, [await app.pointOf(20, 12), await app.pointOf(10, 20)])}`;
  };
  const plain = await picture();
  await app.button("Inspect").click();
  await app.button("Labels and arrows").click();
  await app.button("Inspect").click();
  await expect(page.getByText("Tap to write or edit.")).toBeVisible();
  await app.clickCell(10, 8);
  await write(app, '<i>"Here" ]]');
  await app.dragCells([10, 8], [20, 12]);
  await app.dragCells([5, 20], [15, 20]);
  const expected = [
    { at: [20, 12], to: null, text: '<i>"Here" ]]' },
    { at: [5, 20], to: [15, 20], text: "" },
  ];
  await expect.poll(() => labelsOf(app)).toEqual(expected);
  expect(await picture()).not.toBe(plain);
  await app.clickCell(10, 20);
  await app.button("Delete").click();
  await expect.poll(() => labelsOf(app)).toHaveLength(1);
  await app.button("Undo").click();
  await settled(page);
  await app.reload();
  expect(await labelsOf(app)).toEqual(expected);
  await page.getByText("Labels: 2").press("Enter");
  await app.expectAccessible();
  await app.button('<i>"Here" ]]').press("Enter");
  await expect.poll(() => app.onStage(({ viewport }) => viewport.cellAt(viewport.middle))).toEqual({ x: 20, y: 12 });
});

test("a script sets the view and the speed, and starts the board unless a program has loaded it", async ({ app }) => {
  const source = `#C [[ ZOOM 4 X 30 GPS 5 STEP 2 AUTOSTART NONSENSE ]]\n${GLIDER}`;
  await app.open(link(source));
  const shown = ({ state, viewport }) => [
    state.playing,
    state.speed,
    viewport.cellSize,
    viewport.cellAt(viewport.middle).x,
  ];
  await expect.poll(() => app.onStage(shown)).toEqual([true, 10, 4, 31]);
  await app.board.load(source);
  await expect(app.button("Play")).toBeVisible();
  expect((await app.board.step(4)).generation).toBe("4");
});
