// Fixtures: dist/ served from a sub-folder of a plain static server, and the page as its user sees it.
import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { extname, join } from "node:path";
import { setTimeout as wait } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { test as base, expect } from "@playwright/test";

export { expect };

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};
const SUB_FOLDER = "/some/folder/";
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Milliseconds by which scripts and workers' answers come late. A test that does not wait for them then fails. */
const LAG = Number(process.env.VIVARIUM_LAG ?? 0);

export const GLIDER = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!";

export const GUN = `#N Gosper glider gun
x = 36, y = 9, rule = B3/S23
24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!`;

/** Those of the plain look. */
export const CELL_COLOUR = [0x12, 0x38, 0x2c];
export const BOARD_COLOUR = [0xf8, 0xfa, 0xf7];

/**
 * `folder` can be changed while it runs, `pages` adds files, and `served` collects what was asked for.
 * `intercept(name)` can hold a request up, or answer it with `{ status, headers, body }` or with another `{ name }`.
 * The folder itself is named "", and the folder without its last slash ".".
 */
export async function serve(folder, pages = {}) {
  const site = { folder, pages, served: new Map(), intercept: undefined };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname;
    if (!`${path}/`.startsWith(SUB_FOLDER)) return response.writeHead(404).end();
    const asked = path.startsWith(SUB_FOLDER) ? path.slice(SUB_FOLDER.length) : ".";
    const instead = await site.intercept?.(asked);
    if (instead?.status) return response.writeHead(instead.status, instead.headers).end(instead.body);
    const name = instead?.name ?? (asked || "index.html");
    const file = join(site.folder, name);
    const body = site.pages[name] ?? (statSync(file, { throwIfNoEntry: false })?.isFile() && readFileSync(file));
    if (!body) return response.writeHead(404).end();
    site.served.set(name, body);
    if (LAG) await wait(LAG);
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" }).end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.home = `http://127.0.0.1:${server.address().port}${SUB_FOLDER}`;
  site.close = () => {
    server.close();
    server.closeAllConnections();
  };
  return site;
}

/** All that a site has served, as a host that compresses would send it. */
export const gzippedSize = (site) => [...site.served.values()].reduce((sum, body) => sum + gzipSync(body).length, 0);

/** The colours of a PNG at some points, as [red, green, blue]. */
export function coloursAt(page, png, points) {
  return page.evaluate(
    async ([base64, points]) => {
      const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]));
      const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d", { willReadFrequently: true });
      context.drawImage(bitmap, 0, 0);
      return points.map(({ x, y }) => [...context.getImageData(x, y, 1, 1).data.slice(0, 3)]);
    },
    [Buffer.from(png).toString("base64"), points],
  );
}

const visitors = new WeakSet();

export function appOf(page, home) {
  const call =
    (method) =>
    (...values) =>
      page.evaluate(([method, values]) => window.vivarium[method](...values), [method, values]);
  const methods = ["load", "step", "status", "export", "link", "identify", "openWorld"];
  const app = {
    page,
    home,
    board: Object.fromEntries(methods.map((method) => [method, call(method)])),
    get canvas() {
      return page.locator(".stage > canvas");
    },
    ready: () => page.waitForFunction(() => window.vivarium),

    /** A fresh visit, to the home page with this fragment or to a whole address. */
    async visit(fragment = "") {
      visitors.add(page.context());
      if (page.url() !== "about:blank") await page.goto("about:blank");
      await page.goto(new URL(fragment, home).href);
      await app.ready();
    },
    /** The same, except that a browser which has never been there gets a glider gun in place of the welcome. */
    open: (fragment = "") =>
      app.visit(fragment || (visitors.has(page.context()) ? "" : `#rle=${encodeURIComponent(GUN)}`)),
    /** Runs `action(stage, value)` in the page. */
    onStage: (action, value) =>
      page.evaluate(`(${action})(window[Symbol.for("vivarium.stage")], ${JSON.stringify(value)})`),
    async reload() {
      await page.reload();
      await app.ready();
    },

    button: (name) => page.getByRole("button", { name, exact: true }),
    async menu(name) {
      await page.locator(".more > button").click();
      await page.locator(".menu").getByRole("button", { name }).click();
    },

    /** The box for a rule's text in the open Rules panel, which is unfolded if need be. */
    async ruleBox() {
      await page.locator(".rule-sentence").waitFor();
      const box = page.getByRole("textbox", { name: "Rule" });
      if (!(await box.isVisible())) await page.getByText("Type a rule, search or open a file").click();
      return box;
    },

    /** The middle of a cell on the screen, and the size of a cell, in CSS pixels. */
    pointOf: (x, y) =>
      page.evaluate(
        async ([x, y]) => {
          const stage = window[Symbol.for("vivarium.stage")];
          // A card may just have come or gone. The view follows in the next frame, with the worker's answer.
          const { width, height } = document.querySelector(".free").getBoundingClientRect();
          const known = stage.viewport.screen.free;
          if (width !== known.width || height !== known.height) {
            await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
          }
          await stage.query("journey");
          const { viewport } = stage;
          return { ...viewport.pointOf(x + 0.5, y + 0.5), size: viewport.cellSize };
        },
        [x, y],
      ),
    async clickCell(x, y) {
      const point = await app.pointOf(x, y);
      await page.mouse.click(point.x, point.y);
    },
    async dragCells(...cells) {
      for (const [index, cell] of cells.entries()) {
        const { x, y } = await app.pointOf(...cell);
        await page.mouse.move(x, y, { steps: 2 });
        if (index === 0) await page.mouse.down();
      }
      await page.mouse.up();
    },
    /** The colour on the screen in the middle of a cell. */
    async pixelAt(x, y) {
      return (await coloursAt(page, await page.screenshot({ scale: "css" }), [await app.pointOf(x, y)]))[0];
    },
    /** The same for several cells, each as [x, y], on a screen with one pixel to a CSS pixel. */
    async pixelsAt(cells) {
      const points = [];
      for (const [x, y] of cells) points.push(await app.pointOf(x, y));
      return coloursAt(page, await page.screenshot(), points);
    },
    /** The live cells as sorted "x,y". */
    async cells() {
      const rows = (await app.board.export("csv")).trim().split(/\r?\n/).slice(1);
      return rows.map((row) => row.split(",").slice(0, 2).join()).sort();
    },

    async expectAccessible() {
      if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"], preload: false }));
      expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual([]);
    },
  };
  return app;
}

/** Runs in the page. */
function delayWorkers(lag) {
  const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
  const later = window.setTimeout.bind(window);
  Object.defineProperty(Worker.prototype, "onmessage", {
    set(listener) {
      set.call(this, (event) => later(listener, lag, event));
    },
  });
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serve("dist");
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],

  /** Fails the test if the page throws, or breaks its content security policy. */
  app: async ({ page, site }, use) => {
    const faults = [];
    if (LAG) await page.context().addInitScript(delayWorkers, LAG);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    await use(appOf(page, site.home));
    expect(faults).toEqual([]);
  },
});
