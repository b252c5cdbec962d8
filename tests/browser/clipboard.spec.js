// Everything that copies or pastes, in a browser that guards its clipboard as Safari does.
import { expect, GLIDER, test } from "./site.js";

/** The clipboard is `window.clip`, and it opens only while a real click or key press is being handled. */
function guardClipboard() {
  window.clip = "";
  const demandGesture = () => {
    const isGesture = window.event?.isTrusted && ["click", "keydown"].includes(window.event.type);
    if (!isGesture || window.refusesAll) throw new DOMException("Not allowed", "NotAllowedError");
  };
  navigator.clipboard.write = async ([item]) => {
    demandGesture();
    window.clip = await (await item.getType("text/plain")).text();
  };
  navigator.clipboard.readText = async () => {
    demandGesture();
    return window.clip;
  };
  document.execCommand = () => false;
}

const clip = (page) => page.evaluate(() => window.clip);

test.beforeEach(async ({ app, page }) => {
  await page.addInitScript(guardClipboard);
  await app.open();
  await app.board.load(GLIDER);
});

for (const [way, share] of [
  ["button", (app) => app.button("Share").click()],
  ["key", (app) => app.page.keyboard.press("l")],
]) {
  test(`the Share ${way} copies the link`, async ({ app, page }) => {
    await share(app);
    await expect(page.getByText("Link copied.")).toBeVisible();
    expect(await clip(page)).toBe(await page.getByRole("textbox", { name: "Link" }).inputValue());
  });
}

test("Share does not say that it copied when it was refused, and its Copy button tries again", async ({
  app,
  page,
}) => {
  await page.evaluate("window.refusesAll = true");
  await app.button("Share").click();
  await expect(page.getByText("The browser did not allow copying.")).toBeVisible();
  await expect(page.getByText("Link copied.")).toBeHidden();
  await page.evaluate("window.refusesAll = false");
  await app.button("Copy").first().click();
  await expect(page.getByText("Link copied.")).toBeVisible();
  expect(await clip(page)).toContain(app.home);
});

test("the first Ctrl+C copies", async ({ page }) => {
  await page.keyboard.press("Control+c");
  await expect.poll(() => clip(page)).toContain("bo$2bo$3o!");
});

test("Ctrl+X cuts", async ({ app, page }) => {
  await page.keyboard.press("Control+a");
  await expect(app.button("Cut")).toBeVisible();
  await page.keyboard.press("Control+x");
  await expect.poll(() => clip(page)).toContain("bo$2bo$3o!");
  await expect.poll(app.cells).toEqual([]);
});

test("the Paste button reads the clipboard at its first use", async ({ app, page }) => {
  await page.evaluate("window.clip = '3o!'");
  await app.button("Select").click();
  await app.button("Paste").click();
  await app.button("More options").click();
  await expect(page.getByRole("group", { name: "Paste" })).toContainText("3 × 1");
});

test("the Save dialog copies RLE, and the console copies its text", async ({ app, page }) => {
  await app.menu("Save as a file…");
  await app.button("Copy as RLE").click();
  await expect.poll(() => clip(page)).toContain("bo$2bo$3o!");
  await app.board.openWorld("console", { seed: 1 });
  await app.button("Copy as text").click();
  await expect(page.locator(".notice", { hasText: "The board is copied as text." })).toBeVisible();
  expect(await clip(page)).not.toContain("bo$2bo$3o!");
});
