// Numbers as people type them: the notations, and the places that take them.
import { catalogueOf } from "../../scripts/texts.mjs";
import { setCatalogue } from "../../www/text/index.ts";
import { formatCount, plainNumber } from "../../www/text/numbers.ts";
import { expect, test } from "./site.js";

const expectStatus = (app, status) => expect.poll(app.board.status).toMatchObject(status);

async function enter(box, typed) {
  await box.fill(typed);
  await box.press("Enter");
}

for (const [language, notations, doubtful] of [
  ["en", { "1,103": "1103", "1.125e3": "1.125e3", "1,5": "1,5", "12,34,567": "12,34,567" }, ["1.103", "1,103e3"]],
  ["vi", { 1.103: "1103", "2,5e6": "2.5e6", 0.125: "0.125", "1,000.000": "1,000.000" }, ["1,103", "1.103e3"]],
  [
    "zh-Hant",
    { "１，１０３": "1103", "２＾２０": "2^20", "２。５ｅ６": "2.5e6", "２３，２４": "23,24" },
    ["１．１０３"],
  ],
]) {
  test(`${language}: what is shown is read back, and what is doubtful is not guessed`, () => {
    setCatalogue(language, {});
    const everywhere = { "1,000,000": "1000000", "1.000.000": "1000000", " 1 000 ": "1000", "2²⁰": "2^20" };
    for (const [typed, plain] of Object.entries({ ...everywhere, ...notations }))
      expect(plainNumber(typed)).toBe(plain);
    for (const count of [0, 999, 1000, -1103, 123_456_789_012, 1e13, 1.2e15, 1.26e20]) {
      expect(Number(plainNumber(formatCount(count)))).toBe(count);
    }
    for (const typed of doubtful) expect(() => plainNumber(typed)).toThrow("two ways");
    expect(plainNumber(doubtful[0], { isWhole: false })).toBe("1.103");
  });
}

test.describe(() => {
  test.use({ locale: "vi-VN" });
  test("Go to takes a generation as the Vietnamese page shows it", async ({ app, page }) => {
    await app.open("#rle=3o!");
    for (const [shown, generation] of [
      ["1.103", "1103"],
      ["1,26 × 10³⁰", `126${"0".repeat(28)}`],
    ]) {
      await page.keyboard.press("g");
      await enter(page.getByRole("textbox", { name: catalogueOf("vi").Generation }), shown);
      await expectStatus(app, { generation });
      await expect(page.locator(".generation .value")).toHaveText(shown);
      await expect(page.getByRole("dialog")).toBeHidden();
    }
  });
});

test("a rule and its grid's size take full-width digits", async ({ app, page }) => {
  await app.open("#rle=3o!");
  await app.button("Rules").click();
  await enter(await app.ruleBox(), "Ｂ３６／Ｓ２３：Ｔ４０，３０");
  await expectStatus(app, { rule: "B36/S23:T40,30" });
  await enter(page.getByRole("spinbutton", { name: "Width" }), "１，２００");
  await expectStatus(app, { rule: "B36/S23:T1200,30" });
});

test("a number box has arrow keys, and says why it will not take a number", async ({ app, page }) => {
  await app.open();
  await app.button("Random").click();
  const [size, density] = ["Size", "Density"].map((name) => page.getByRole("spinbutton", { name }));
  await enter(density, "１００");
  await density.press("ArrowUp");
  await expect(density).toHaveValue("100");
  await enter(size, "１０");
  // Two changes at once, of which the second comes before the first is done.
  await size.evaluate((box) => {
    for (const key of ["ArrowUp", "ArrowDown"]) box.dispatchEvent(new KeyboardEvent("keydown", { key }));
  });
  await size.press("ArrowDown");
  await expect(size).toHaveAttribute("aria-valuenow", "9");
  await expectStatus(app, { population: "81" });
  for (const [typed, reason] of [
    ["1.000", "“1.000” could be read in two ways"],
    ...["9000", "2,5", "2.5", "ten", ""].map((typed) => [typed, "Give a whole number from 1 to 8,192."]),
  ]) {
    await enter(size, typed);
    await expect(page.getByRole("alert").filter({ hasText: reason })).toBeVisible();
  }
  await expectStatus(app, { population: "81" });
  await app.expectAccessible();
});

test("a world's start takes full-width digits, keeps them as it runs, and refuses a bad seed", async ({
  app,
  page,
}) => {
  await app.open("#world=habitat");
  const [width, seed] = ["Width", "Seed"].map((name) => page.getByRole("spinbutton", { name }));
  await enter(page.getByRole("textbox", { name: "Rule" }), "Ｂ３６／Ｓ２３");
  await width.fill("６４");
  await app.board.step(3);
  await expect(page.locator(".chart figcaption b").first()).toHaveText("3");
  await seed.fill("soon");
  await app.button("Start again").click();
  await expect(seed).toBeFocused();
  await expectStatus(app, { generation: "3" });
  await enter(seed, "１２");
  await expectStatus(app, { generation: "0" });
  const typed = await app.board.step(5);
  await app.board.openWorld("habitat", { seed: 12, parameters: { width: 64, rule: "B36/S23" } });
  expect(await app.board.step(5)).toEqual(typed);
});

test("a GIF's length, a typed list of cells and the search take full-width digits", async ({ app, page }) => {
  await app.open("#pattern=r-pentomino");
  await app.menu("Save as a file…");
  await app.button("Picture or animation…").click();
  await page.getByRole("spinbutton", { name: "Generations" }).fill("３");
  await Promise.all([page.waitForEvent("download"), app.button("Save as GIF").click()]);
  await page.keyboard.press("Escape");
  await app.menu("Open…");
  await page.getByLabel("Type or paste a pattern").fill("２３，２４\n２５，２４");
  await app.button("Open").click();
  await expect.poll(app.cells).toEqual(["23,24", "25,24"]);
  await app.button("Patterns").click();
  await page.getByRole("searchbox").fill("ｐ１５");
  await expect(page.getByRole("button", { name: /^Pentadecathlon/ })).toBeVisible();
});
