import { readFileSync } from "node:fs";
import { expect, GLIDER, test } from "./site.js";

const RULE_FILE = readFileSync("src/cells/rule/WireWorld.rule", "utf8").replace("WireWorld", "Mine");
const SOLUTION = readFileSync("tests/frozen/solution-2.vivarium");
const CIRCUIT = "x = 4, y = 1, rule = Mine\nBA2C!";

const expectStatus = (app, status) => expect.poll(() => app.board.status()).toMatchObject(status);

/** `files` maps names to texts. */
async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  for (const type of ["dragover", "drop"]) await page.dispatchEvent(".stage > canvas", type, { dataTransfer });
}

test.beforeEach(({ app }) => app.open());

test("a picked file opens, shows its remarks as text, and saves them again", async ({ app, page }) => {
  const chooser = page.waitForEvent("filechooser");
  await app.menu("Open…");
  await app.button("Open a file…").click();
  const buffer = Buffer.from(`#N <b>Glider</b>\n#O Ann\n#C <img src=x>\n${GLIDER}`);
  await (await chooser).setFiles({ name: "glider.txt", mimeType: "text/plain", buffer });
  await app.button("<b>Glider</b>").click();
  await expect(page.getByLabel("Comments")).toHaveValue("<img src=x>");
  await app.expectAccessible();
  await page.getByLabel("Name").fill("My glider");
  await app.button("Apply").click();

  const download = page.waitForEvent("download");
  await app.menu("Save as a file…");
  await page.getByRole("button", { name: /^RLE/ }).click();
  expect((await download).suggestedFilename()).toBe("my-glider.rle");
  expect(readFileSync(await (await download).path(), "utf8")).toBe(`#N My glider\n#O Ann\n#C <img src=x>\n${GLIDER}\n`);
});

test("a bad file is named with its cause, and a doubtful one opens with a warning", async ({ app, page }) => {
  const before = await app.board.status();
  await drop(page, { "lost.rle": "<!DOCTYPE html><h1>Not found</h1>" });
  await expect(page.getByRole("alert")).toContainText("lost.rle: This is a web page");
  expect(await app.board.status()).toEqual(before);
  await drop(page, { "short.rle": GLIDER.slice(0, -3) });
  await expect(page.getByRole("alert")).toContainText("may be cut off");
  await expectStatus(app, { population: "2" });
});

test("a course's picture can be given edges of its own size, and Undo takes them away", async ({ app, page }) => {
  await drop(page, { "start.txt": "3 5\n.....\n.***.\n....." });
  await app.button("Give it edges…").click();
  await app.button("The opposite edge").click();
  await expectStatus(app, { rule: "B3/S23:T5,3", bounds: { x: "-1", y: "0" } });
  await app.button("Undo").click();
  await expectStatus(app, { rule: "B3/S23", population: "3" });
});

test("a first column that could be ids is asked about", async ({ app, page }) => {
  await drop(page, { "cells.csv": "1,0,1\n2,1,1\n3,2,1" });
  await app.button("Number, x, y").click();
  await expect.poll(app.cells).toEqual(["0,1", "1,1", "2,1"]);
});

test("a table that could be a grid or a list is asked about", async ({ app, page }) => {
  await app.menu("Open…");
  await page.getByLabel("Type or paste a pattern").fill("0,0\n0,1\n1,0\n1,1");
  await app.button("Open").click();
  await app.button("A list of x,y pairs").click();
  await expect.poll(() => app.cells()).toEqual(["0,0", "0,1", "1,0", "1,1"]);
});

test("a pattern waits for its rule file, and the rule then travels in links", async ({ app, page }) => {
  await drop(page, { "circuit.rle": CIRCUIT });
  await expect(page.getByRole("alert")).toContainText("open its file Mine.rule first");
  await drop(page, { "Mine.rule": RULE_FILE });
  await expectStatus(app, { rule: "Mine", population: "4" });
  await app.open(await app.board.link());
  await app.board.step(1);
  expect(await app.board.export("rle")).toContain("rule = Mine\nCBAC!");
});

test("patterns go on waiting for their rule files while other rules come first", async ({ app, page }) => {
  const under = (name, text) => text.replace("Mine", name);
  await drop(page, { "circuit.rle": CIRCUIT, "wire.rle": "x = 2, y = 1, rule = Yours\n2C!" });
  await expect(page.getByRole("alert")).toContainText("open its file Yours.rule first");
  await drop(page, { "Other.rule": under("Other", RULE_FILE) });
  await expect(page.locator(".notice").filter({ hasText: "The rule Other is added" })).toBeVisible();
  await drop(page, { "Mine.rule": RULE_FILE });
  await expectStatus(app, { rule: "Mine", population: "4" });
  await drop(page, { "Yours.rule": under("Yours", RULE_FILE) });
  await expectStatus(app, { rule: "Yours", population: "2" });
});

test("states without a rule can take the board's, and formats that lack them are not offered", async ({
  app,
  page,
}) => {
  await drop(page, { "circuit.rle": CIRCUIT, "Mine.rule": RULE_FILE });
  await expectStatus(app, { rule: "Mine" });
  await drop(page, { "wire.csv": "x,y,state\n0,0,3\n1,0,3" });
  await app.button("Open it under Mine").click();
  await expectStatus(app, { rule: "Mine", population: "2" });
  await app.menu("Save as a file…");
  await expect(page.locator("dialog .card:visible strong")).toHaveText([/^Vivarium/, /^RLE/, /^Macrocell/]);
  await page.getByText("Other formats").click();
  await expect(page.locator("dialog details .card")).toHaveText([/^CSV.*no place for the rule Mine/]);
  await app.expectAccessible();
});

test("a rule with birth on 0 comes with a note", async ({ app, page }) => {
  await drop(page, { "b0.rle": "x = 1, y = 1, rule = B013/S23\no!" });
  await expect(page.getByRole("alert")).toContainText("live and dead exchanged");
  await expectStatus(app, { rule: "B013/S23" });
});

test("good files do not wipe what was said of the bad ones dropped with them", async ({ app, page }) => {
  const bad = ["a.rle", "b.rle", "c.rle", "d.rle"];
  await drop(page, { ...Object.fromEntries(bad.map((name) => [name, "<!DOCTYPE html>"])), "good.rle": GLIDER });
  await expectStatus(app, { population: "5" });
  for (const name of bad) await expect(page.getByRole("alert")).toContainText(`${name}: There is no pattern`);
});

test("the file picker's input is in the document until it has answered", async ({ app, page }) => {
  const choosing = page.waitForEvent("filechooser");
  // Playwright catches a picker only once the browser has heard of the listener, which takes a round trip.
  await page.title();
  await page.keyboard.press("Control+O");
  const chooser = await choosing;
  expect(await chooser.element().evaluate((input) => input.isConnected)).toBe(true);
  await chooser.setFiles({ name: "glider.rle", mimeType: "text/plain", buffer: Buffer.from(GLIDER) });
  await expectStatus(app, { population: "5" });
  await expect(page.locator("input[type=file]")).toHaveCount(0);
});

async function saveAs(app, format) {
  await app.menu("Save as a file…");
  const card = app.page.getByRole("dialog").getByRole("button", { name: format });
  const [download] = await Promise.all([app.page.waitForEvent("download"), card.click()]);
  return download.suggestedFilename();
}

test("a download has a type under which a phone keeps its extension", async ({ app, page }) => {
  await page.evaluate(() => {
    const { createObjectURL } = URL;
    window.types = [];
    URL.createObjectURL = (blob) => window.types.push(blob.type) && createObjectURL(blob);
  });
  for (const extension of ["rle", "mc", "cells", "lif", "vivarium", "csv"]) await saveAs(app, `(.${extension})`);
  expect(await page.evaluate("types")).toEqual([...Array(5).fill("application/octet-stream"), "text/csv"]);
});

test("a download is named after the pattern in any script, or else after its file or its save", async ({
  app,
  page,
}) => {
  await app.board.load(`#N ${"Tàu lượn".normalize("NFD")} 滑翔機 जीवन\n${GLIDER}`);
  expect(await saveAs(app, "(.rle)")).toBe("tàu-lượn-滑翔機-जीवन.rle");
  await drop(page, { "Two cells.csv": "x,y\n0,0\n5,0" });
  await expectStatus(app, { population: "2" });
  expect(await saveAs(app, "(.rle)")).toBe("two-cells.rle");
  await app.board.load(GLIDER);
  expect(await saveAs(app, "(.rle)")).toBe("vivarium.rle");
  await app.menu("Saves and earlier work");
  await page.getByRole("textbox", { name: "Name" }).fill("Homework");
  await app.button("Save").click();
  await expect(app.button("Export “Homework”").first()).toBeVisible();
  await page.keyboard.press("Escape");
  expect(await saveAs(app, "(.rle)")).toBe("homework.rle");
});

/** Presses a button that downloads a file, empties the board, and opens that file. */
async function reopenDownload(app, button) {
  const [download] = await Promise.all([app.page.waitForEvent("download"), button.click()]);
  expect(download.suggestedFilename()).toMatch(/\.vivarium$/);
  await app.board.load("o!");
  await app.menu("Open…");
  const [chooser] = await Promise.all([app.page.waitForEvent("filechooser"), app.button("Open a file…").click()]);
  await chooser.setFiles(await download.path());
}

test("a world leaves as a file, and comes back with its past", async ({ app, page }) => {
  const start = await app.board.openWorld("predators", { seed: 3 });
  const present = await app.board.step(20);
  await app.menu("Save as a file…");
  await expect(page.locator("dialog .card:visible")).toHaveCount(1);
  await reopenDownload(app, page.getByRole("button", { name: /^Vivarium/ }));
  await expectStatus(app, present);
  expect(await app.board.step(-20)).toEqual(start);
});

test("a puzzle's solution leaves as a file, whatever generation is on the board", async ({ app, page }) => {
  await page.evaluate((bytes) => window.vivarium.load(Uint8Array.from(bytes)), [...SOLUTION]);
  await app.button("Play").click();
  await app.button("Share my solution").click();
  await reopenDownload(app, app.button("Save as a file…"));
  await expectStatus(app, { population: "4" });
  await expect(page.getByText("Make it stand still.")).toBeVisible();
});

test("a pattern without a name gets one from the Save dialog", async ({ app, page }) => {
  await app.board.load(GLIDER);
  await app.menu("Save as a file…");
  await app.button("About this pattern").click();
  await page.getByLabel("Name").fill("Mine");
  await app.button("Apply").click();
  await expect(app.button("Mine")).toBeVisible();
  await app.button("Undo").click();
  await expect(app.button("Mine")).toBeHidden();
});
