// Where the three browsers are. It may import no package, as the tests look for them before any is installed.
import { onPath } from "../shell.mjs";

/** An installed Chromium or Chrome. The headless shell runs the tests nearly twice as fast. Without any, Playwright uses its own. */
export const findChromium = () =>
  process.env.CHROMIUM ?? onPath("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome");

export const findFirefox = () => process.env.FIREFOX ?? onPath("firefox-esr", "firefox");

export const ENGINES = /** @type {const} */ (["Chromium", "Firefox", "WebKit"]);

/** @typedef {(typeof ENGINES)[number]} Engine */

/**
 * What to install, if a browser cannot be driven here. Chromium always can be, as Playwright downloads one.
 * @param {Engine} engine
 */
export function whyMissing(engine) {
  if (engine === "Firefox" && !findFirefox()) {
    return "Firefox is missing. Install it (on Debian, firefox-esr), or give its path in FIREFOX.";
  }
  if (engine === "WebKit" && !["WebKitWebDriver", "xvfb-run", "xauth"].every((program) => onPath(program))) {
    return "WebKit is missing. It needs Linux with WebKitGTK's driver (on Debian, webkit2gtk-driver, xvfb and xauth).";
  }
  return undefined;
}
