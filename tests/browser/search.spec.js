// The field guide: a soup search on the page.
import { readFileSync } from "node:fs";
import { search } from "../../lib/index.js";
import { appOf, expect, test } from "./site.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const soupsDone = (page) => page.locator(".field-guide progress").evaluate((bar) => bar.value);

async function begin(app, rule) {
  await app.open(`#rle=3o!&rule=${rule}`);
  await app.button("Rules").click();
  await app.button("What lives here?").click();
}

async function csvOf(app) {
  const [download] = await Promise.all([app.page.waitForEvent("download"), app.button("Save as CSV").click()]);
  return readFileSync(await download.path(), "utf8");
}

test("a search goes on across a reload, gives the program's census, and is repeated by its link", {
  tag: "@sweep",
}, async ({ app, page, browser }) => {
  await begin(app, "B36/S23");
  await expect(page.getByRole("button", { name: /^Glider Spaceship, period 4, c\/4 diagonal 1 in/ })).toBeVisible();
  await app.button("Clear").click();
  await expect.poll(() => soupsDone(page)).toBeGreaterThan(2000);
  await app.reload();
  await expect.poll(() => page.workers().length).toBeGreaterThan(1);
  await expect.poll(() => soupsDone(page)).toBeGreaterThan(3000);
  await app.button("Stop").click();
  await app.expectAccessible();
  const [soups, csv] = [await soupsDone(page), await csvOf(app)];
  const rows = (await search({ rule: "HighLife", soups })).map((row) => `${Object.values(row)}\n`);
  expect(csv).toBe(`\ufeffapgcode,Count,Name,First soup\n${rows.join("")}`);
  expect(csv).toContain("zz_REPLICATOR");

  await app.button("Copy a link").click();
  await expect(page.locator(".notice")).toContainText("repeats this search");
  const friend = appOf(await browser.newPage(), app.home);
  await friend.open(await page.evaluate(() => navigator.clipboard.readText()));
  await expect.poll(() => soupsDone(friend.page), { timeout: 30_000 }).toBe(soups);
  expect(await csvOf(friend)).toBe(csv);
  await friend.page.close();
});

test("a find is opened, stamped from Patterns, and seen to come out of its soup", async ({ app, page }) => {
  await begin(app, "B36/S23");
  await app.button("Watch a soup that makes it: Beehive").first().waitFor();
  await app.button("Stop").click();
  await page.getByRole("button", { name: /^Beehive/ }).click();
  await expect.poll(app.board.status).toMatchObject({ rule: "B36/S23", population: "6" });
  await app.button("Watch a soup that makes it: Beehive").click();
  await expect(app.button("Pause")).toBeVisible();
  await app.board.step(5000);
  const [{ to }] = await app.onStage((stage) => stage.state.labels);
  await app.onStage((stage, [x, y]) => stage.run({ pick: { cell: [x, y + 2], parts: [] } }), to);
  expect((await app.onStage((stage) => stage.inspect("census", "selection"))).tallies[0][0].apgcode).toBe("xs6_696");

  await app.button("Clear").click();
  await app.button("Patterns").click();
  await page.locator(".finds").getByRole("button", { name: "Stamp: Block" }).click();
  await app.button("Place").click();
  await expect.poll(app.board.status).toMatchObject({ population: "4" });
});

test("an explosive rule and one that cannot be searched are told in words", async ({ app, page }) => {
  await begin(app, "B2/S");
  await expect(page.locator(".field-guide .problem").first()).toContainText("This rule is explosive");
  await begin(app, "/2/3");
  await expect(page.locator(".field-guide .problem").first()).toContainText("two states");
});

test("a link of the first version repeats its search", async ({ app, page }) => {
  await app.open(readFileSync("tests/frozen/search-link-1.txt", "utf8").trim());
  await expect(page.locator(".field-guide .runs")).toContainText("Soups: 100. Kinds found: 11.");
});

test("a search link leaves a longer search and a drawing alone, and no other tab takes a search up", {
  tag: "@sweep",
}, async ({ app, page, context }) => {
  const link = readFileSync("tests/frozen/search-link-1.txt", "utf8").trim();
  await app.open(link);
  await expect(page.locator(".field-guide .runs")).toContainText("Soups: 100.");
  await app.button("Go on").click();
  await expect.poll(() => soupsDone(page)).toBeGreaterThan(500);
  const other = appOf(await context.newPage(), app.home);
  await other.open();
  await other.button("Inspect").click();
  await expect(other.button("Identify")).toBeVisible();
  await other.page.close();
  await app.button("Stop").click();
  const soups = await soupsDone(page);

  await app.board.load("3o!", { rule: (await app.board.status()).rule });
  await page.evaluate((link) => location.assign(link), link);
  await expect(page.locator(".field-guide .runs")).toContainText("Soups: 100.");
  await expect.poll(() => app.onStage((stage) => stage.state.activity)).toBe(null);
  await app.button("Undo").click();
  await expect.poll(() => app.onStage((stage) => stage.state.activity?.kind)).toBe("search");
  await app.button("Undo").click();
  await expect.poll(app.cells).toHaveLength(3);
  await app.reload();
  await page.locator(".field-guide progress").waitFor();
  expect(await soupsDone(page)).toBeGreaterThanOrEqual(soups);
});
