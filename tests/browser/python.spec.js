// What depends on the browser's engine when a pupil's Python runs. Python is slow to start, so the tests are few and long.
import { readdirSync, readFileSync } from "node:fs";
import { testInEachEngine } from "./engines.js";
import { expect } from "./site.js";

const SLOW = { timeout: 60_000, intervals: [100] };
const VERDICT = '[aria-label="Verdict"]';

/** The pupil types `step` above these. The last line forgets that an index may be negative. */
const HELPERS = `

def fate(alive, n):
    return 1 if n == 3 or (alive and n == 2) else 0

def count(grid, r, c):
    around = [(r + i, c + j) for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j]
    return sum(grid[i][j] for i, j in around if is_inside(grid, i, j))

def is_inside(grid, r, c):
    return r < len(grid) and c < len(grid[0])`;
const STEP = "def step(g):\nreturn [[fate(x, count(g, r, c)) for c, x in enumerate(g[r])] for r in range(len(g))]";

const codeOf = (visitor) => visitor.board.export("py");

async function open(visitor, source) {
  await visitor.board.load(source);
  await expect.poll(() => visitor.textOf(".cm-content")).toContain(source.trim().split("\n")[0]);
}

async function run(visitor, verdict) {
  await visitor.clickOn(".program-bar .primary");
  await expect.poll(() => visitor.textOf(VERDICT), SLOW).toMatch(verdict);
}

testInEachEngine(
  "a pupil writes step, mends the slip that the trace shows, reloads and shares",
  async ({ newVisitor, site }) => {
    const pupil = await newVisitor();
    await pupil.open("#pattern=glider");
    await open(pupil, HELPERS);
    await pupil.clickOn(".cm-content");
    await pupil.pressWithControl("Home");
    await pupil.type(STEP);
    await expect.poll(() => codeOf(pupil)).toContain(STEP.replace("\n", "\n    "));
    expect([...site.served.keys()].filter((name) => name.startsWith("python/"))).toEqual([]);
    await run(pupil, /^Not yet/);

    await pupil.clickOn('[aria-label^="Wrong cell in row"]');
    await expect
      .poll(() => pupil.textOf(".trace-story"), SLOW)
      .toMatch(/^Line 2 writes \d in row \d, column \d. It should be/);
    await expect.poll(() => pupil.textOf(".trace-remarks")).toContain("Index -1 counts from the end");
    await expect.poll(() => pupil.textOf(".trace-grid .far-side sup")).toBe("-1");
    await pupil.click("Previous line");
    await expect.poll(() => pupil.textOf(".code-listing [aria-current] code")).toMatch(/^return 1 if n == 3/);
    await pupil.page.keyboard.press("Escape");
    await expect.poll(() => pupil.textOf(".trace")).toBe("");

    await pupil.clickOn(".cm-scroller");
    await pupil.pressWithControl("End");
    await pupil.type(" and min(r, c) >= 0");
    await run(pupil, /^Right/);

    await pupil.reload();
    await expect.poll(() => pupil.textOf(".cm-content")).toContain("def step(g):");
    await expect.poll(() => codeOf(pupil)).toMatch(/^def step.* and min\(r, c\) >= 0$/s);
    await pupil.click("Share");
    const linkShown = () => pupil.page.evaluate(() => document.querySelector("dialog[open] input")?.value ?? "");
    await expect.poll(linkShown).toContain("#v");
    const link = await linkShown();
    const code = await codeOf(pupil);
    // The link must hold the code by itself, so another board is opened first.
    await pupil.board.load("#pattern=block");
    site.served.clear();
    await pupil.open(link);
    await expect.poll(() => pupil.textOf(".cm-content")).toContain("def step(g):");
    expect(await codeOf(pupil)).toBe(code);
    expect([...site.served.keys()].filter((name) => name.startsWith("python/"))).toEqual([]);
  },
);

/** Tries each way to the tests' own server and to the saves, and gives the names of those that worked. */
async function waysOut(home) {
  const address = (name) => `${home}probe-${name}.js`;
  const ending = (target) => new Promise((onmessage, onerror) => Object.assign(target, { onmessage, onerror }));
  const ways = {
    fetch: () => fetch(address("fetch"), { mode: "no-cors" }),
    request() {
      const request = new XMLHttpRequest();
      request.open("GET", address("request"), false);
      request.send();
    },
    import: () => import(address("import")),
    socket: () => ending(new WebSocket(address("socket").replace("http", "ws"))),
    saves: () => new Promise((onsuccess, onerror) => Object.assign(indexedDB.open("vivarium"), { onsuccess, onerror })),
    // WebKit gives a worker with no origin an empty store of caches, so what counts is whether the page's can be seen.
    caches: async () => (await caches.has("of the page")) || Promise.reject(),
    caching: async () => (await caches.open("of the page")).add(address("caching")),
  };
  const results = await Promise.allSettled(Object.values(ways).map(async (way) => way()));
  return Object.keys(ways).filter((_, index) => results[index].status === "fulfilled");
}

/**
 * Python is given no JavaScript globals, but the wall must hold without that. So the tests' server puts `waysOut` at the
 * top of the worker's script, where it has all of them. It leaves its findings where a program can read them.
 */
function probeInWorker(site) {
  const name = `assets/${readdirSync("dist/assets").find((name) => name.startsWith("python-worker-"))}`;
  site.pages[name] = `{
    const probed = (${waysOut})("${site.home}").then((ways) => { Function.prototype.waysOut = ways.join() || "none"; });
    const post = self.postMessage.bind(self);
    self.postMessage = (message) => probed.then(() => post(message));
  }${readFileSync(`dist/${name}`, "utf8")}`;
}

const reachingOut = (home) => `def step(grid):
    import js, pyodide_js
    from pyodide.http import open_url
    found = [name for name in ("fetch", "indexedDB", "document", "self") if hasattr(js, name)]
    try:
        found.append(open_url("${home}probe-python.js"))
    except Exception:
        pass
    raise Exception(f"{len(found)} in Python, {pyodide_js.runPython.waysOut} in JavaScript")
`;

testInEachEngine(
  "a pupil's code reaches no save and no server, and the limits leave the page intact",
  async ({ newVisitor, site }) => {
    const requests = [];
    site.intercept = (name) => {
      if (!name.startsWith("probe-")) return undefined;
      requests.push(name);
      return {
        status: 200,
        headers: { "content-type": "text/javascript", "access-control-allow-origin": "*" },
        body: ";",
      };
    };
    probeInWorker(site);
    const pupil = await newVisitor();
    await pupil.open("#pattern=glider");
    await pupil.page.evaluate(() => caches.open("of the page").then(() => {}));
    await open(pupil, reachingOut(site.home));
    await run(pupil, /0 in Python, none in JavaScript/);
    expect(requests).toEqual([]);

    // From the page itself the same ways do work, and the server does count them.
    const fromPage = await pupil.page.evaluate(waysOut, site.home);
    expect(fromPage).toEqual(["fetch", "request", "import", "saves", "caches", "caching"]);
    expect(requests).toEqual(expect.arrayContaining(["probe-fetch.js", "probe-request.js", "probe-import.js"]));

    const runaway = "def step(runaway):\n    while True:\n        runaway.append([0] * 100_000)\n";
    await open(pupil, runaway);
    await run(pupil, /^Not yet.*memory/);
    const endless = "def step(endless):\n    while True: pass\n";
    await open(pupil, endless);
    await run(pupil, /^Not yet.*5 seconds/);
    expect(await codeOf(pupil)).toBe(endless);

    // Each call keeps within the limit, so only Stop ends this run soon.
    const slow = "from time import time\ndef step(grid):\n    end = time() + 4\n    while time() < end: pass\n";
    await open(pupil, slow);
    await pupil.clickOn(".program-bar .primary");
    await expect.poll(() => pupil.textOf(".run-progress"), SLOW).toContain("Trying your program");
    await pupil.click("Stop");
    await expect.poll(() => pupil.textOf(".run-progress")).toBe("");
    expect(await codeOf(pupil)).toBe(slow);
    await pupil.board.load("#pattern=glider");
    expect((await pupil.board.step(4)).population).toBe("5");
  },
);
