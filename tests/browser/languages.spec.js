import { catalogueOf, TRANSLATIONS } from "../../scripts/texts.mjs";
import { expect, test } from "./site.js";

const BROWSER_LOCALES = { vi: "vi-VN", "zh-Hant": "zh-TW" };
const BAD_NUMBER = "“{0}” is not a whole number of generations. Write it like 1000000, 1,000,000, 1e6 or 2^20.";
const NEWER_LINK = "This link or save comes from a newer version of Vivarium. Reload the page to update it.";

const cataloguesIn = (site) =>
  TRANSLATIONS.filter((tag) => [...site.served.keys()].some((name) => name.includes(`/${tag}-`)));

for (const tag of TRANSLATIONS) {
  test.describe(() => {
    test.use({ locale: BROWSER_LOCALES[tag] });
    test(`${tag} follows the browser, reaches the engine's errors, and is the only one fetched`, async ({
      app,
      page,
      site,
    }) => {
      const words = catalogueOf(tag);
      site.served.clear();
      await app.open();
      await expect(page.locator("html")).toHaveAttribute("lang", tag);
      await expect(page.locator(".play")).toHaveText(words.Play);
      await expect(app.button(words["Take the tour"])).toBeVisible();
      await page.setViewportSize({ width: 360, height: 700 });
      const spills = (buttons) => buttons.filter((button) => button.scrollWidth > button.clientWidth + 1).length;
      expect(await page.locator(".toolbar .button").evaluateAll(spills)).toBe(0);
      await page.keyboard.press("g");
      await page.getByRole("textbox").fill("x");
      await page.keyboard.press("Enter");
      await expect(page.getByRole("alert")).toHaveText(words[BAD_NUMBER].replace("{0}", "x"));
      await expect(app.board.step("x")).rejects.toThrow("is not a whole number");
      expect(cataloguesIn(site)).toEqual([tag]);
    });

    test(`${tag} is spoken by the engine even before any panel has been opened`, async ({ app, page }) => {
      await app.open("#v9.abc");
      await expect(page.getByRole("alert")).toContainText(catalogueOf(tag)[NEWER_LINK]);
    });
  });
}

test("the switch changes the language in place, and is remembered", async ({ app, page, site }) => {
  site.served.clear();
  await app.open();
  await app.clickCell(0, 12);
  await app.button("Rules").click();
  await app.menu("Language and settings");
  expect(cataloguesIn(site)).toEqual([]);
  await page.getByRole("dialog").getByLabel("Language", { exact: true }).selectOption("Tiếng Việt");
  const words = catalogueOf("vi");
  await expect(page.locator("#panel-title")).toHaveText(words.Rules);
  await page.keyboard.press("Escape");
  await app.button(words.Undo).click();
  await expect.poll(app.cells).toHaveLength(36);
  await app.reload();
  await expect(page.locator(".play")).toHaveText(words.Play);
});

test.describe(() => {
  test.use({ locale: BROWSER_LOCALES.vi });
  test("the library uses the translated names of objects", async ({ app, page }) => {
    const words = catalogueOf("vi");
    await app.open();
    await app.button(words.Patterns).click();
    await page.getByRole("searchbox").fill(words.Glider);
    await expect(page.locator(".card").getByText(words.Glider, { exact: true })).toBeVisible();
  });
});
