// The built page in a browser, a fresh visit for each measurement.
import { chromium } from "playwright-core";
import puppeteer from "puppeteer-core";
import { preview } from "vite";
import { findChromium } from "../browsers/find.mjs";
import { ensureChromium } from "../setup.mjs";
import { onPath, root, stop } from "../shell.mjs";

/** @typedef {import("../../www/stage/stage.ts").Stage} Stage */
/** @typedef {{ frames: number, bytes: number }} Watch Pictures painted so far, and the size of wasm memory. */
/**
 * @typedef {object} Tab
 * @property {<Input, Result>(action: (stage: Stage, input: Input, file: Uint8Array) => Result, input?: Input) => Promise<Awaited<Result>>} run
 *   Runs a function in the page, with the file that the visit was given.
 * @property {import("playwright-core").Page} page
 * @property {() => Promise<Watch | undefined>} watch Nothing in Firefox, whose workers cannot be looked into.
 */
/**
 * @typedef {object} Bench
 * @property {Awaited<ReturnType<typeof openSite>>} site
 * @property {number} seed
 * @property {number} rounds
 * @property {string[]} names Of workloads.
 * @property {boolean} areNamed Whether the command line named them.
 */

const VIEWPORT = { width: 1280, height: 800 };
/** Lets the page finish starting, as it would while its user picks a file. */
const SETTLE_MS = 300;

/** Every frame is an ImageData over wasm memory, so watching those tells both figures. */
function watchFrames() {
  const watch = { frames: 0, bytes: 0 };
  const construct = (/** @type {any} */ target, /** @type {any[]} */ parameters) => {
    Object.assign(watch, { frames: watch.frames + 1, bytes: parameters[0].buffer.byteLength });
    return Reflect.construct(target, parameters);
  };
  Object.assign(globalThis, { watch, ImageData: new Proxy(ImageData, { construct }) });
}

/** @param {boolean} inFirefox */
async function launch(inFirefox) {
  if (inFirefox) {
    const executablePath = onPath("firefox", "firefox-esr") ?? stop("Firefox is not on PATH.");
    const browser = await puppeteer.launch({ browser: "firefox", executablePath, defaultViewport: VIEWPORT });
    return { browser, name: await browser.version(), newContext: () => browser.createBrowserContext() };
  }
  ensureChromium();
  const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-background-networking"] });
  const newContext = () => browser.newContext({ viewport: VIEWPORT, locale: "en-US", serviceWorkers: "block" });
  return { browser, name: `Chromium ${browser.version()}`, newContext };
}

/** @param {boolean} inFirefox */
export async function openSite(inFirefox) {
  let offered = /** @type {string | Uint8Array} */ ("");
  /** @type {import("vite").Plugin} */
  const offer = {
    name: "offer",
    configurePreviewServer: ({ middlewares }) => void middlewares.use("/file", (_, response) => response.end(offered)),
  };
  const settings = { root: `${root}www`, build: { outDir: "../dist" }, preview: { host: "127.0.0.1", port: 0 } };
  const server = await preview({ ...settings, configFile: false, logLevel: "silent", plugins: [offer] });
  const { browser, name, newContext } = await launch(inFirefox);

  /**
   * @template Result
   * @param {string | Uint8Array} file
   * @param {(tab: Tab) => Promise<Result>} use
   * @param {{ width: number, height: number }} [screen] In place of the usual one, in Chromium.
   */
  async function visit(file, use, screen) {
    offered = file;
    const context = await newContext();
    /** @type {any} The two drivers agree on the few calls that are used. */
    const page = await context.newPage();
    if (screen) await page.setViewportSize(screen);
    await page.goto(server.resolvedUrls?.local[0]);
    await page.waitForFunction(() => "vivarium" in window);
    await page.evaluate(
      `fetch("/file").then((got) => got.arrayBuffer()).then((bytes) => { file = new Uint8Array(bytes); })`,
    );
    const worker = inFirefox ? undefined : page.workers()[0];
    await worker?.evaluate(watchFrames);
    await new Promise((settled) => setTimeout(settled, SETTLE_MS));
    /** @type {Tab["run"]} */
    const run = (action, input) =>
      page.evaluate(`(${action})(window[Symbol.for("vivarium.stage")], ${JSON.stringify(input)}, file)`);
    const watch = async () => {
      await run(async ({ host }) => host.flush().then(() => new Promise((painted) => setTimeout(painted, 100))));
      return worker?.evaluate("watch");
    };
    return use({ page, run, watch }).finally(() => context.close());
  }

  return { browser: name, visit, close: () => browser.close().then(() => server.close()) };
}
