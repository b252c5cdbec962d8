// Hosts that redirect, that answer for files which they lack, and that are loose about a folder's last slash.
import { testInEachEngine } from "./engines.js";
import { appOf, test as base, CELL_COLOUR, expect, serve } from "./site.js";

const test = base.extend({
  /** A site of the test's own, with the page's view of it. */
  host: async ({ page }, use) => {
    const site = await serve("dist");
    await use({ site, app: appOf(page, site.home) });
    site.close();
  },
});
test.use({ serviceWorkers: "allow" });

const redirect = (location) => ({ status: 302, headers: { location } });
const answer = (type, body) => ({
  status: 200,
  headers: { "content-type": type, "cache-control": "max-age=600" },
  body,
});
const NOT_FOUND_PAGE = "<!doctype html><h1>Not found</h1>";
const toIndex = (name) => (name === "" ? redirect("index.html") : undefined);
const lacking = (file, instead) => (name) => (file.test(name) ? instead : undefined);

const isControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** How the installing of the host's service worker ends: "activated", or "redundant" if it gave up. */
const install = (page) =>
  page.evaluate(async () => {
    const { installing } = await navigator.serviceWorker.register("service-worker.js");
    while (!["activated", "redundant"].includes(installing.state)) {
      await new Promise((changed) => installing.addEventListener("statechange", changed));
    }
    return installing.state;
  });

/** A page in the site's folder that registers nothing by itself. */
async function openBlankPage({ site, app }) {
  site.pages["blank.html"] = "<!doctype html>";
  await app.page.goto(`${site.home}blank.html`);
}

async function expectWorksOffline({ site, app }) {
  site.close();
  await app.open("#pattern=acorn");
  expect((await app.board.status()).population).toBe("7");
  await app.page.keyboard.press("2");
  await expect(app.page.locator(".panel .card").first()).toBeVisible();
}

for (const [what, intercept] of [
  ["redirects the folder to index.html", toIndex],
  ["redirects index.html to the folder", (name) => (name === "index.html" ? redirect("./") : undefined)],
  ["has no page for the folder itself", (name) => (name === "" ? { status: 404 } : undefined)],
]) {
  test(`on a host that ${what}, later visits work, offline too`, async ({ host, page }) => {
    host.site.intercept = intercept;
    await host.app.open("index.html");
    await isControlled(page);
    await host.app.open("index.html");
    await expectWorksOffline(host);
  });
}

for (const [what, intercept] of [
  ["a page for a script", lacking(/\/panel-.*\.js$/, answer("text/html", NOT_FOUND_PAGE))],
  ["a page that is called a script", lacking(/\/panel-.*\.js$/, answer("text/javascript", NOT_FOUND_PAGE))],
  ["a line of text for the wasm", lacking(/\.wasm$/, answer("text/plain", "Not found"))],
  ["a redirect to the home page for a stylesheet", lacking(/\.css$/, redirect("../"))],
]) {
  test(`${what} is not kept, and the next try gets the real file`, async ({ host, page }) => {
    host.site.intercept = intercept;
    await openBlankPage(host);
    expect(await install(page)).toBe("redundant");
    expect(await page.evaluate(() => caches.keys())).toEqual([]);
    host.site.intercept = undefined;
    expect(await install(page)).toBe("activated");
    await expectWorksOffline(host);
  });
}

testInEachEngine(
  "the address works without its last slash, even if the host insists on that",
  async ({ site, newVisitor }) => {
    const bare = site.home.slice(0, -1);
    site.intercept = (name) => ({ ".": { name: "index.html" }, "": redirect(bare) })[name];
    const user = await newVisitor();
    await user.open(`${bare}?from=class#rle=3o!`);
    await expect.poll(() => user.pixelsAt([[0, 0]])).toEqual([CELL_COLOUR]);
    expect(await user.page.evaluate(() => location.href)).toBe(`${site.home}?from=class#rle=3o!`);
    await user.reload();
    expect(await user.cells()).toHaveLength(3);
  },
);
