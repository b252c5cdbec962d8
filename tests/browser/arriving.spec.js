// What a first visit downloads, and what it sees when a file is late or never comes.
import { TRANSLATIONS } from "../../scripts/texts.mjs";
import { testInEachEngine } from "./engines.js";
import { expect, test } from "./site.js";

for (const locale of ["en", ...TRANSLATIONS]) {
  test.describe(() => {
    test.use({ locale });
    test(`a first visit in ${locale} fetches only its own catalogue, and all from its own folder`, async ({
      app,
      page,
      site,
    }) => {
      const addresses = [];
      page.on("request", (request) => addresses.push(request.url()));
      site.served.clear();
      await app.visit();
      await expect(page.locator("html")).toHaveAttribute("lang", locale);
      await app.clickCell(0, 12);
      await expect(page.locator(".rate .value")).toHaveText(/\d/);
      await expect(page.locator(".timeline")).toBeAttached();
      const catalogues = [...site.served.keys()].filter((name) => name.endsWith(".json"));
      expect(catalogues).toEqual(locale === "en" ? [] : [expect.stringContaining(`/${locale}-`)]);
      expect(addresses.filter((address) => !address.startsWith(app.home))).toEqual([]);
    });
  });
}

testInEachEngine("the wasm is downloaded only once", async ({ site, newVisitor }) => {
  const asked = [];
  // The service worker fetches a copy of its own.
  site.intercept = (name) => (name === "service-worker.js" ? { status: 404 } : void asked.push(name));
  await (await newVisitor()).open();
  expect(asked.filter((name) => name.endsWith(".wasm"))).toHaveLength(1);
});

test("the page is painted, and the wasm asked for, before any script has come", async ({ app, page }) => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/\.(js|wasm)$/, (route) => held.then(() => route.continue()));
  await Promise.all([page.waitForRequest(/\.wasm$/), page.goto(app.home, { waitUntil: "commit" })]);
  await expect(page.locator(".splash")).toHaveText("Vivarium");
  await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length);
  release();
  await app.ready();
  await expect(page.locator(".splash")).toHaveCount(0);
});

test("a panel whose script cannot be fetched says why, and Reload keeps the work", async ({ app, page }) => {
  await app.open();
  await app.clickCell(0, 12);
  await page.route(/\/assets\/panel-/, (route) => route.abort());
  await app.button("Rules").click();
  await expect(page.getByRole("alert")).toContainText("Check the network");
  await page.unrouteAll();
  await Promise.all([page.waitForEvent("load"), app.button("Reload").click()]);
  await app.ready();
  expect(await app.cells()).toHaveLength(37);
});
