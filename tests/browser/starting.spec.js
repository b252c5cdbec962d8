// Starting when the stylesheet is late or missing, and in browsers that lack something.
import { setTimeout as sleep } from "node:timers/promises";
import { testInEachEngine } from "./engines.js";
import { BOARD_COLOUR, CELL_COLOUR, coloursAt, expect, test } from "./site.js";

const EMBED = `<!doctype html><html lang="en"><script src="vivarium-board.js"></script>
<vivarium-board style="position: fixed; inset: 0">x = 0, y = 0\n!</vivarium-board>`;

testInEachEngine(
  "a stylesheet that comes late still gives the board its colours and its view",
  async ({ site, newVisitor }) => {
    const user = await newVisitor();
    site.intercept = async (name) => void (name.endsWith(".css") && (await sleep(2000)));
    await user.open("#rle=obo!");
    await expect
      .poll(() =>
        user.pixelsAt([
          [0, 0],
          [1, 0],
        ]),
      )
      .toEqual([CELL_COLOUR, BOARD_COLOUR]);
    const late = await user.pointOf(0, 0);
    site.intercept = undefined;
    await user.open("#rle=obo!");
    expect(late).toEqual(await user.pointOf(0, 0));
  },
);

testInEachEngine(
  "an embedded board follows its page's colours, however late and however written",
  async ({ site, newVisitor }) => {
    const { page } = await newVisitor();
    site.pages["host.html"] = EMBED;
    await page.goto(`${site.home}host.html`);
    await page.evaluate(() => document.querySelector("vivarium-board").status());
    const background = async () => (await coloursAt(page, await page.screenshot(), [{ x: 100, y: 100 }]))[0];
    for (const [written, colour] of [
      ["ivory", [255, 255, 240]],
      ["hsl(120 100% 25.1%)", [0, 128, 0]],
      ["oklch(100% 0 0)", [255, 255, 255]],
      ["#fec", [255, 238, 204]],
    ]) {
      await page.evaluate((written) => {
        const { style } = document.querySelector("vivarium-board");
        for (const token of ["--board", "--grid-line"]) style.setProperty(token, written);
      }, written);
      await expect.poll(background).toEqual(colour);
    }
  },
);

for (const [part, file] of [
  ["stylesheet", /\.css$/],
  ["script", /\.js$/],
  ["wasm", /\.wasm$/],
]) {
  for (const [how, answer] of [
    ["does not come", (route) => route.abort()],
    ["is answered with a page", (route) => route.fulfill({ contentType: "text/html", body: "<h1>Not found</h1>" })],
  ]) {
    test(`if its ${part} ${how}, the page says that it cannot start`, async ({ app, page }) => {
      await page.route(file, answer);
      await page.goto(app.home);
      await expect(page.getByRole("heading")).toHaveText("Vivarium cannot start");
      await expect(page.getByRole("alert")).toContainText("Check the network");
    });
  }
}

test("a browser that cannot parse the script is told so", async ({ page, site }) => {
  await page.route(/\.js$/, (route) => route.fulfill({ contentType: "text/javascript", body: "syntax of the future" }));
  await page.goto(site.home);
  await expect(page.getByRole("heading")).toHaveText("Vivarium cannot start");
  await expect(page.getByRole("alert")).toContainText("A current Chrome, Edge, Firefox or Safari");
});

/** What Safari 16.4 lacks, and what 16.0 lacks besides. */
const SAFARI_16_4 = ["popover", "showPopover", "hidePopover"].map((name) => `HTMLElement.prototype.${name}`);
const SAFARI_16_0 = [...SAFARI_16_4, "OffscreenCanvas", "DecompressionStream", "CSSStyleSheet.prototype.replaceSync"];
const remove = (page, features) => page.addInitScript(features.map((feature) => `delete ${feature};`).join(""));

test.describe(() => {
  test.beforeEach(({ page }) =>
    page.route(/host\.html$/, (route) => route.fulfill({ contentType: "text/html", body: EMBED })),
  );

  test("without popovers the page says that it cannot start, and the element works", async ({ app, page }) => {
    await remove(page, SAFARI_16_4);
    await page.goto(app.home);
    await expect(page.getByRole("heading")).toHaveText("Vivarium cannot start");
    await expect(page.getByRole("alert")).toContainText("Vivarium needs Popover API");
    await page.goto(`${app.home}host.html`);
    expect((await page.locator("vivarium-board").evaluate((board) => board.load("3o!"))).population).toBe("3");
  });

  for (const [features, named] of [
    [SAFARI_16_0, "OffscreenCanvas"],
    [["DecompressionStream"], "DecompressionStream"],
  ]) {
    test(`without ${named} the element says what is lacking`, async ({ app, page }) => {
      await remove(page, features);
      await page.goto(`${app.home}host.html`);
      await expect(page.getByRole("alert")).toContainText(`Vivarium needs ${named}`);
    });
  }
});

test("a browser without wasm SIMD gets a plain explanation", async ({ app, page }) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  await page.goto(app.home);
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly SIMD");
});
