// A pupil's printout, pasted on the page.
import { framesOf, printed } from "../pupil.mjs";
import { expect, test } from "./site.js";

const BLINKER = ".*.\n.*.\n.*.\n\n...\n***\n...\n";

function paste(page, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

test.beforeEach(({ app }) => app.open());

test("a wrong step opens with its cells marked and explained, and stays so in a reload and a link", async ({
  app,
  page,
}) => {
  const frames = framesOf({ edges: "wrap" });
  for (const [row, column] of [
    [0, 1],
    [4, 8],
  ])
    frames[3][row][column] ^= 1;
  await paste(page, printed(frames, { heading: (n) => `Generation ${n}\n` }));
  const card = page.getByRole("region", { name: "Generation 3 is wrong" });
  const marks = async () => (await page.locator(".patch.wrong path").getAttribute("d")).split("z").length - 1;
  await expect(card).toContainText(/Row 1, column 2 is \w+ in the printout. The rule says “\d neighbour/);
  expect(await app.board.status()).toMatchObject({ generation: "2", rule: "B3/S23:T9,7" });
  await expect.poll(marks).toBe(2);
  await app.expectAccessible();
  await app.button("Back").click();
  await expect.poll(marks).toBe(0);
  await app.button("Next wrong cell").click();
  await expect(card).toContainText(/Row 5, column 9 .* The rule says/);
  await app.open(await app.board.link());
  await expect.poll(marks).toBe(2);
  await app.reload();
  await app.button("Remove the marks").click();
  await expect(card).toBeHidden();
  await app.button("Undo").click();
  await expect(card).toBeVisible();
});

test("a slip is named, and a right printout is said to be right", async ({ page }) => {
  await paste(page, printed(framesOf({ edges: "fixed", slip: "countsItself" })));
  await expect(page.getByText("The program counts the cell itself")).toBeVisible();
  await paste(page, printed(framesOf({ edges: "dead" })));
  await expect(page.locator(".notice")).toContainText("Generations 0 to 6 are right under B3/S23, with dead edges.");
});

test("two pictures with only an empty line between them are asked about", async ({ app, page }) => {
  await paste(page, BLINKER);
  await app.button("One picture").click();
  await expect.poll(() => app.board.status()).toMatchObject({ population: "6", rule: "B3/S23" });
});

test("typed text stays when the question about it is dismissed", async ({ app, page }) => {
  await app.menu("Open…");
  await page.getByLabel("Type or paste a pattern").fill(BLINKER);
  await app.button("Open").click();
  await app.button("One picture").waitFor();
  await page.keyboard.press("Escape");
  await app.button("Open").click();
  await app.button("One picture").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await app.cells()).toHaveLength(6);
});
