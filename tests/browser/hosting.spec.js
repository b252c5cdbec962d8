import { existsSync, readdirSync, readFileSync } from "node:fs";
import { buildSite } from "../../scripts/site.mjs";
import { appOf, expect, gzippedSize, serve, test } from "./site.js";

const isControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("the licences cover the JavaScript libraries and the crates that ship, and no tools", () => {
  const licenses = readFileSync("dist/licenses.txt", "utf8");
  for (const name of ["uplot", "pyodide", "num-bigint", "miniz_oxide", "wasm-bindgen"])
    expect(licenses).toMatch(new RegExp(`^## ${name} - .*\\n\\n[^#]`, "m"));
  expect(licenses).not.toMatch(/^## (proptest|walrus|syn) /m);
});

test("the page's policy refuses an inline script", async ({ page, site }) => {
  await page.goto(site.home);
  await expect(page.addScriptTag({ content: "window.ran = true" })).rejects.toThrow("Content Security Policy");
});

test.describe(() => {
  test.use({ serviceWorkers: "allow", locale: "vi" });

  test("after one visit it can be installed, and works with no server, in its language", async ({ page }) => {
    const site = await serve("dist");
    const app = appOf(page, site.home);
    await app.open();
    await isControlled(page);
    const kept = () =>
      page.evaluate(async () =>
        (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url).join(),
      );
    await expect.poll(kept).toContain("/assets/vi-");
    expect(await kept()).not.toMatch(/zh-Hant|python|open-program/);
    console.log(`With the offline copy and Vietnamese: ${gzippedSize(site)} bytes gzipped`);
    const { installabilityErrors } = await (await page.context().newCDPSession(page)).send(
      "Page.getInstallabilityErrors",
    );
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    site.close();

    await app.open("#pattern=acorn");
    await expect(page.locator("html")).toHaveAttribute("lang", "vi");
    expect((await app.board.step(5206)).population).toBe("633");
    await page.keyboard.press("3");
    await expect(page.locator(".panel .card").first()).toBeVisible();
    expect((await app.board.openWorld("rumour")).rule).toBe("rumour");
  });
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("a new release takes over without mixing files or losing work", async ({ page }, testInfo) => {
    const next = testInfo.outputPath("next");
    const rename = (code, id) => (/\.tsx?$/.test(id) ? code.replaceAll("Mouse and touch", "Mouse and fingers") : null);
    await buildSite(next, { plugins: [{ name: "next-release", transform: rename }] });
    const site = await serve("dist");
    const app = appOf(page, site.home);
    await app.open();
    await isControlled(page);
    await app.clickCell(0, 12);

    site.folder = next;
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
    await expect(app.button("Reload")).toBeVisible({ timeout: 30_000 });
    // The open tab is still the old release, even in a part that it has not loaded yet and the host no longer has.
    await page.keyboard.press("?");
    await expect(page.getByRole("dialog")).toContainText("Mouse and touch");
    await page.keyboard.press("Escape");

    site.close();
    await Promise.all([page.waitForEvent("load"), app.button("Reload").click()]);
    await app.ready();
    expect(await app.cells()).toHaveLength(37);
    await page.keyboard.press("?");
    await expect(page.getByRole("dialog")).toContainText("Mouse and fingers");
    await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
  });
});

const RIGHT_PROGRAM = readFileSync("tests/functions/plain_loops.py", "utf8");
const verdictOf = (page) => page.getByRole("region", { name: "Verdict" });

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("Python is fetched once, and then works with no server, also after a new release", async ({
    page,
  }, testInfo) => {
    test.slow();
    const next = testInfo.outputPath("next");
    const rename = (code, id) => (/\.tsx?$/.test(id) ? code.replaceAll("Being decided", "Being settled") : null);
    await buildSite(next, { plugins: [{ name: "next-release", transform: rename }] });
    const site = await serve("dist");
    const asked = [];
    site.intercept = (name) => void (name.startsWith("python/") && asked.push(name));
    const app = appOf(page, site.home);
    await app.open();
    await isControlled(page);
    await app.board.load(RIGHT_PROGRAM);
    await app.button("Run").click();
    await expect(verdictOf(page)).toHaveText(/^Right/, { timeout: 60_000 });
    const isKept = (name) => page.evaluate(async (name) => Boolean(await caches.match(name)), name);
    for (const name of asked) await expect.poll(() => isKept(name), name).toBe(true);

    site.folder = next;
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
    await expect(app.button("Reload")).toBeVisible({ timeout: 30_000 });
    expect(asked.toSorted()).toEqual(readdirSync("dist/python").map((name) => `python/${name}`));
    site.close();
    await Promise.all([page.waitForEvent("load"), app.button("Reload").click()]);
    await app.ready();
    await app.board.load(readFileSync("tests/functions/minus_one.py", "utf8"));
    await expect(page.getByRole("textbox", { name: "Your program" })).toContainText("if r + dr < rows");
    await app.button("Run").click();
    await page
      .getByRole("button", { name: /^Wrong cell in row/ })
      .first()
      .click({ timeout: 60_000 });
    await expect(page.getByRole("region", { name: "Trace" })).toContainText("Being settled");
  });
});

test("a build without Python says so, and still opens a program", async ({ page }, testInfo) => {
  const folder = testInfo.outputPath("no-python");
  await buildSite(folder, { hasPython: false });
  expect(existsSync(`${folder}/python`)).toBe(false);
  const site = await serve(folder);
  const app = appOf(page, site.home);
  await app.open();
  await app.board.load(RIGHT_PROGRAM);
  await app.button("Run").click();
  await expect(page.locator(".program")).toContainText("built without Python");
  site.close();
});

test("no Python starts if the host sends another page for its frame, and Run tries again", async ({ page }) => {
  const site = await serve("dist");
  site.intercept = (name) => (name.startsWith("python/wall") ? { name: "embed.html" } : undefined);
  const app = appOf(page, site.home);
  await app.open();
  await app.board.load(RIGHT_PROGRAM);
  await app.button("Run").click();
  await expect(page.locator(".program")).toContainText("could not be downloaded");
  site.intercept = undefined;
  await app.button("Run").click();
  await expect(verdictOf(page)).toHaveText(/^Right/, { timeout: 50_000 });
  site.close();
});
