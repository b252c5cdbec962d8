// The page's wasm comes in two parts, and the second is fetched only when something calls into it.
import { readdirSync } from "node:fs";
import { expect, test } from "./site.js";

const hasSecondPart = (site) => [...site.served.keys()].some((name) => /second.*\.wasm$/.test(name));

test("drawing, playing, saving and opening a link need only the first part", async ({ app, site }) => {
  await app.open("#rle=bo$2bo$3o!");
  const link = await app.board.link();
  site.served.clear();
  await app.open(link);
  await app.clickCell(0, 0);
  await app.button("Play").click();
  await expect.poll(async () => Number((await app.board.status()).generation)).toBeGreaterThan(1);
  for (const name of ["Pause", "Back", "Clear", "Fit"]) await app.button(name).click();
  await app.board.load("x = 3, y = 3, rule = B36/S23\nb2o$2o$bo!");
  await app.board.step(1_000_000);
  await app.reload();
  expect(hasSecondPart(site)).toBe(false);

  expect((await app.board.load("x,y\n1,2\n3,4")).population).toBe("2");
  expect(hasSecondPart(site)).toBe(true);
});

test.describe("with no network", () => {
  const cutOff = (site, start) => {
    for (const file of readdirSync("dist/assets")) if (file.startsWith(start)) site.pages[`assets/${file}`] = "";
  };
  const reconnect = (site) => {
    site.pages = {};
  };
  test.afterEach(({ site }) => reconnect(site));

  test("a call into the second part fails by itself, and even Undo is kept", async ({ app, site }) => {
    await app.open("#rle=bo$2bo$3o!");
    await app.clickCell(0, 0);
    cutOff(site, "second");
    await expect(app.board.export("rle")).rejects.toThrow("Check the network");
    reconnect(site);
    await app.button("Undo").click();
    await expect.poll(() => app.board.export("rle")).toContain("bo$2bo$3o!");
  });

  test("a large board is still saved, and outlasts files that need the second part", async ({ app, page, site }) => {
    cutOff(site, "second");
    await app.open();
    // Irregular, so that it takes several blocks when it is not compressed.
    const row = (y) => Array.from({ length: 1000 }, (_, x) => (Math.sin(x * x + y * y * y) > 0 ? "o" : "b")).join("");
    const { population } = await app.board.load(
      `x = 1000, y = 800\n${Array.from({ length: 800 }, (_, y) => row(y)).join("$")}!`,
    );
    await expect.poll(() => page.evaluate(() => sessionStorage.getItem("vivarium-tab-1"))).toContain("id");
    for (const _ of [1, 2]) {
      await expect(app.board.load("x,y\n1,2\n3,4")).rejects.toThrow("Check the network");
      await expect(page.getByRole("alert")).toContainText("Check the network, and try again. The board is back");
      expect((await app.board.status()).population).toBe(population);
    }
  });

  test("a panel says why it cannot open, and Reload keeps the work", async ({ app, page, site }) => {
    await app.open();
    await app.clickCell(0, 12);
    cutOff(site, "rules");
    await app.button("Rules").click();
    await expect(page.getByRole("alert")).toContainText("Check the network");
    reconnect(site);
    await Promise.all([page.waitForEvent("load"), app.button("Reload").click()]);
    await app.ready();
    expect(await app.cells()).toHaveLength(37);
  });
});
