// Drives WebKitGTK, Safari's engine on Linux, by WebDriver, on a screen and with a clipboard of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/** @typedef {(method: string, path: string, body?: object) => Promise<any>} Send */

const HOST = "127.0.0.1";
const PATIENCE_MS = 30_000;
const POLL_MS = 50;
/** WebDriver's codes for keys that are no character. */
const KEYS = new Map(
  Object.entries({
    Enter: "\uE007",
    Shift: "\uE008",
    Control: "\uE009",
    Escape: "\uE00C",
    End: "\uE010",
    Home: "\uE011",
  }),
);

/**
 * @param {() => Promise<unknown>} condition
 * @param {string} what
 */
async function until(condition, what) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await condition())) {
    if (Date.now() > deadline) throw new Error(`WebKit: gave up waiting for ${what}`);
    await sleep(POLL_MS);
  }
}

async function freePort() {
  const server = createServer().listen(0, HOST);
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

async function startDriver() {
  const port = await freePort();
  // The driver ends when its input closes, and the screen with it, so neither outlives this process.
  const script = `WebKitWebDriver --host=${HOST} --port=${port} & read _; kill $!`;
  const driver = spawn("xvfb-run", ["--auto-servernum", "--server-args=-screen 0 1920x1200x24", "sh", "-c", script], {
    stdio: ["pipe", "ignore", "ignore"],
    // WebKit takes this for en-US. Under C.UTF-8 its language is "C", which is no valid tag, and no chart loads.
    env: { ...process.env, GDK_BACKEND: "x11", LC_ALL: "C" },
  });
  const ended = once(driver, "exit");
  /** @type {Send} */
  const send = async (method, path, body) => {
    const response = await fetch(`http://${HOST}:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  };
  const stop = () => {
    driver.stdin.end();
    return ended;
  };
  return { send, stop };
}

/**
 * @param {Send} send Within a session.
 * @returns {import("./open.mjs").Page}
 */
function pageOf(send) {
  /** @type {import("./open.mjs").Page["evaluate"]} */
  const evaluate = (action, input = null) =>
    send("POST", "/execute/sync", { script: `return (${action})(arguments[0])`, args: [input] });
  /** @type {(type: string, actions: object[]) => Promise<unknown>} */
  const act = (type, actions) => send("POST", "/actions", { actions: [{ type, id: type, actions }] });
  /** @type {(...types: string[]) => (key: string) => Promise<unknown>} */
  const keying =
    (...types) =>
    (key) =>
      act(
        "key",
        types.map((type) => ({ type, value: KEYS.get(key) ?? key })),
      );
  return {
    goto: (url) => send("POST", "/url", { url }),
    reload: () => send("POST", "/refresh", {}),
    evaluate,
    waitForFunction: (condition) =>
      until(() => send("POST", "/execute/sync", { script: `return !!(${condition})()`, args: [] }), `${condition}`),
    screenshot: async () => Buffer.from(await send("GET", "/screenshot"), "base64"),
    mouse: {
      click: (x, y) =>
        act("pointer", [
          { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
          { type: "pointerDown", button: 0 },
          { type: "pointerUp", button: 0 },
        ]),
    },
    keyboard: { down: keying("keyDown"), up: keying("keyUp"), press: keying("keyDown", "keyUp") },
  };
}

/**
 * @param {{ width: number, height: number }} viewport
 * @returns {Promise<import("./open.mjs").Browser>}
 */
export async function openWebKit({ width, height }) {
  const driver = await startDriver();
  try {
    await until(() => driver.send("GET", "/status").catch(() => false), "its driver to start");
    const { sessionId, capabilities } = await driver.send("POST", "/session", { capabilities: {} });
    /** @type {Send} */
    const send = (method, path, body) => driver.send(method, `/session/${sessionId}${path}`, body);
    const page = pageOf(send);
    // The window has a toolbar above the page.
    const toolbar = await page.evaluate(() => outerHeight - innerHeight);
    await send("POST", "/window/rect", { width, height: height + toolbar });
    return { page, version: capabilities.browserVersion, close: () => send("DELETE", "").finally(driver.stop) };
  } catch (error) {
    await driver.stop();
    throw error;
  }
}
