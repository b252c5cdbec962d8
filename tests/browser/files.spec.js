import { readFileSync } from "node:fs";
import { expect, GLIDER, test } from "./site.js";

const RULE_FILE = readFileSync("src/rule/WireWorld.rule", "utf8").replace("WireWorld", "Mine");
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
  await app.menu("Open a file…");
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

test("a table that could be a grid or a list is asked about", async ({ app, page }) => {
  await app.menu("Open from text…");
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

test("states without a rule can take the board's, and a format that lacks them says so", async ({ app, page }) => {
  await drop(page, { "circuit.rle": CIRCUIT, "Mine.rule": RULE_FILE });
  await expectStatus(app, { rule: "Mine" });
  await drop(page, { "wire.csv": "x,y,state\n0,0,3\n1,0,3" });
  await app.button("Open it under Mine").click();
  await expectStatus(app, { rule: "Mine", population: "2" });
  await app.menu("Save as a file…");
  await page.getByRole("button", { name: /^Plaintext/ }).click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("only dead and live cells");
  await app.expectAccessible();
});

test("a rule with birth on 0 comes with a note", async ({ app, page }) => {
  await drop(page, { "b0.rle": "x = 1, y = 1, rule = B013/S23\no!" });
  await expect(page.getByRole("alert")).toContainText("live and dead exchanged");
  await expectStatus(app, { rule: "B013/S23" });
});
