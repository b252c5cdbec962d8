// Pupils' printouts on the page: pasted, opened as files, and corrected.
import { framesOf, printed } from "../pupil.mjs";
import { expect, test } from "./site.js";

function paste(page, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

const cardOf = (page) => page.locator(".dock-card.marking");

test("a wrong step stays marked through a click, a link and a reload, but not through drawing", async ({
  app,
  page,
}) => {
  await app.open("#rle=3o!");
  const frames = framesOf({ edges: "wrap" });
  frames[3][0][1] ^= 1;
  frames[3][4][8] ^= 1;
  await paste(page, printed(frames, { heading: (n) => `Generation ${n + 1}\n` }));
  const card = page.getByRole("region", { name: "Generation 4 is wrong" });
  const marks = async () => (await page.locator(".patch.wrong path").getAttribute("d")).split("z").length - 1;
  await expect(card).toContainText(/Row 1, column 2 is \w+ in the printout. The rule says “\d neighbour/);
  await expect(card).toContainText("Read as 7 generations of 7 rows and 9 columns, in which “*” is alive.");
  expect(await app.board.status()).toMatchObject({ generation: "3", rule: "B3/S23:T9,7" });
  await expect.poll(marks).toBe(2);
  await app.expectAccessible();

  const cells = await app.cells();
  const clickOnBoard = async () => {
    const { x, y, width, height } = await page.locator(".patch.chosen path").boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
  };
  await clickOnBoard();
  await app.button("Next wrong cell").click();
  await expect(card).toContainText(/Row 5, column 9 .* The rule says/);
  expect(await app.cells()).toEqual(cells);

  await app.open(await app.board.link());
  await expect.poll(marks).toBe(2);
  await app.reload();
  await expect.poll(marks).toBe(2);
  await app.button("Draw").click();
  await clickOnBoard();
  await expect(card).toBeHidden();
  await app.button("Undo").click();
  await app.button("Remove the marks").click();
  await expect(card).toBeHidden();
});

test("several files get a verdict each, and a verdict follows a correction", async ({ app, page }) => {
  await app.open();
  await app.menu("Check a Life program");
  const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  const chooser = page.waitForEvent("filechooser");
  await app.button("Choose files…").click();
  await (await chooser).setFiles([
    file("an.txt", printed(framesOf({ edges: "dead" }))),
    file("binh.txt", printed(framesOf({ edges: "fixed", slip: "countsItself" }))),
    file("chi.txt", "Segmentation fault"),
  ]);
  const dialog = page.getByRole("dialog");
  await expect(dialog.locator(".card")).toHaveText([
    /^an.txt: The printout is right.*0 to 6 are right, with dead edges/,
    /^binh.txt: Generation 1 is wrong.*counts the cell itself/,
    /^chi.txt: The printout cannot be judged.*no rows of cells/,
  ]);
  await app.expectAccessible();
  await dialog.locator(".card").first().click();
  await expect(cardOf(page)).toContainText("an.txt: The printout is right");

  await app.button("Correct this…").click();
  await dialog.getByLabel("Generations").fill("3");
  await page.keyboard.press("Enter");
  await expect(dialog).toContainText("Generations 0 to 2 are right");
  await dialog.getByRole("radio", { name: "." }).check();
  await expect(dialog).toContainText("Generation 1 is wrong");
  await app.expectAccessible();
  await page.keyboard.press("Escape");
  await expect(cardOf(page)).toContainText("an.txt: Generation 1 is wrong");
  await app.button("Clear").click();
  await expect(cardOf(page)).toBeHidden();
});

test("a printout that cannot be read is explained and not pasted, and a start is offered", async ({ app, page }) => {
  await app.open("#rle=3o!");
  await paste(page, printed(framesOf({ edges: "dead" })).replace("*..**", "*..*"));
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("Line 1: This row has 8 cells, but most rows have 9.");
  expect(await app.cells()).toHaveLength(3);

  await app.button("Check another").click();
  await app.button("A start that tests everything").click();
  const box = dialog.getByLabel("The start");
  await expect(box).toHaveValue(/^([01]( [01]){11}\n){12}$/);
  const rows = (await box.inputValue()).trim().split("\n");
  const start = rows.map((row) => row.split(" ").map(Number));
  await dialog.getByLabel("Paste what the program has printed").fill(printed(framesOf({ edges: "wrap" }, start)));
  await app.button("Check").click();
  await expect(cardOf(page)).toContainText("Generations 0 to 6 are right, with wrapping edges.Read as");
});

test("printouts are checked against Life on any board, and a corrected rule holds for all and is named", async ({
  app,
  page,
}) => {
  await app.open("#rule=B2/S23&rle=3o!");
  await app.menu("Check a Life program");
  const buffer = Buffer.from(printed(framesOf({ edges: "dead" })));
  const chooser = page.waitForEvent("filechooser");
  await app.button("Choose files…").click();
  await (await chooser).setFiles(["an.txt", "binh.txt"].map((name) => ({ name, mimeType: "text/plain", buffer })));
  const verdict = /Generation 1 is wrong.*It was checked against the rule B2\/S23\./s;
  const cards = page.getByRole("dialog").locator(".card");
  await expect(cards).toHaveText([/are right/, /are right/]);
  await cards.first().click();
  await app.button("Correct this…").click();
  await page.getByRole("dialog").getByLabel("Rule", { exact: true }).fill("B2/S23");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog").getByRole("status")).toContainText(verdict);
  await app.button("Show it on the board").click();
  await expect(cardOf(page)).toContainText(verdict);
  await app.button("All printouts").click();
  await expect(cards).toHaveText([verdict, verdict]);
  await page.keyboard.press("Escape");
  await app.menu("Projector view");
  await expect(page.locator(".marking-projected")).toContainText(verdict);
});

test("on a phone, an open panel makes way for the verdict", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await app.open("#rle=3o!");
  await app.button("Rules").click();
  await paste(page, printed(framesOf({ edges: "dead" })));
  await expect(cardOf(page)).toBeVisible();
});
