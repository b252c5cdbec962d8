// Opens a fresh browser of any of the three engines, behind the calls that their drivers have in common.
import { chromium } from "playwright-core";
import puppeteer from "puppeteer-core";
import { findChromium, findFirefox } from "./find.mjs";
import { openWebKit } from "./webkit.mjs";

/**
 * The part of Playwright's page that Puppeteer's has too, and that webkit.mjs provides.
 * @typedef {object} Page
 * @property {(address: string) => Promise<unknown>} goto
 * @property {() => Promise<unknown>} reload
 * @property {(action: (input: any) => unknown, input?: unknown) => Promise<any>} evaluate
 * @property {(condition: () => unknown) => Promise<unknown>} waitForFunction
 * @property {() => Promise<Uint8Array>} screenshot A PNG.
 * @property {{ click(x: number, y: number): Promise<unknown> }} mouse
 * @property {Record<"down" | "up" | "press", (key: any) => Promise<unknown>>} keyboard
 */
/** @typedef {{ page: Page, version: string, close(): Promise<unknown> }} Browser */

export const VIEWPORT = { width: 1280, height: 800 };
export const CHROMIUM_OPTIONS = {
  executablePath: findChromium(),
  args: ["--disable-background-networking", "--disable-quic"],
};

/** @returns {Promise<Browser>} */
async function openChromium() {
  const browser = await chromium.launch(CHROMIUM_OPTIONS);
  const page = await browser.newPage({ viewport: VIEWPORT, locale: "en-US" });
  return { page, version: browser.version(), close: () => browser.close() };
}

/**
 * Playwright cannot drive a stock Firefox, and Puppeteer can.
 * @returns {Promise<Browser>}
 */
async function openFirefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findFirefox(),
    defaultViewport: VIEWPORT,
    extraPrefsFirefox: { "intl.accept_languages": "en-US" },
  });
  const version = (await browser.version()).replace(/.*\//, "");
  return { page: await browser.newPage(), version, close: () => browser.close() };
}

/** @param {import("./find.mjs").Engine} engine */
export const openBrowser = (engine) =>
  ({ Chromium: openChromium, Firefox: openFirefox, WebKit: () => openWebKit(VIEWPORT) })[engine]();
