// What a first visit downloads, and what it sees when a file is late or never comes.
import { TRANSLATIONS } from "../../scripts/texts.mjs";
import { testInEachEngine } from "./engines.js";
import { expect, gzippedSize, test } from "./site.js";

const FIRST_VISIT_BYTES = 450_000;

for (const locale of ["en", ...TRANSLATIONS]) {
  test.describe(() => {
    test.use({ locale });
    test(`a first visit in ${locale} takes at most 450 KB gzipped and its own catalogue, all from its own folder`, async ({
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
      console.log(`A first visit in ${locale}: ${gzippedSize(site)} bytes gzipped`);
      const catalogues = [...site.served.keys()].filter((name) => name.endsWith(".json"));
      expect(catalogues).toEqual(locale === "en" ? [] : [expect.stringContaining(`/${locale}-`)]);
      site.served.delete(catalogues[0]);
      expect(gzippedSize(site)).toBeLessThanOrEqual(FIRST_VISIT_BYTES);
      expect(addresses.filter((address) => !address.startsWith(app.home))).toEqual([]);
    });
  });
}

testInEachEngine("the preloaded wasm is not downloaded a second time", async ({ site, newVisitor }) => {
  const asked = [];
  // The service worker fetches a copy of its own.
  site.intercept = (name) => (name === "service-worker.js" ? { status: 404 } : void asked.push(name));
  await (await newVisitor()).open();
  expect(asked.filter((name) => name.endsWith(".xz"))).toHaveLength(1);
});

test("the page is painted, and the wasm asked for, before any script has come", async ({ app, page }) => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/\.(js|xz)$/, (route) => held.then(() => route.continue()));
  await Promise.all([page.waitForRequest(/\.xz$/), page.goto(app.home, { waitUntil: "commit" })]);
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
