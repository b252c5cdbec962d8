// Frames a second with and without `willReadFrequently`, in each engine: node scripts/bench/canvas.mjs [ROUNDS].
// It uses the last build.
import { readFileSync } from "node:fs";
import { preview } from "vite";
import { ENGINES, whyMissing } from "../browsers/find.mjs";
import { openBrowser } from "../browsers/open.mjs";
import { root } from "../shell.mjs";
import { playFor } from "./play.mjs";
import { median, table } from "./report.mjs";

const rounds = Number(process.argv[2] ?? 5);
/** At this speed the worker paints each generation, and steps once in each of its frames. */
const PLAY = { speed: 60, milliseconds: 3000 };

/**
 * Put before each script, so that the page's own choice does not count.
 * @param {boolean} willReadFrequently
 */
function forceOption(willReadFrequently) {
  const { getContext } = OffscreenCanvas.prototype;
  Reflect.set(
    OffscreenCanvas.prototype,
    "getContext",
    /** @this {OffscreenCanvas} */ function () {
      return getContext.call(this, "2d", { willReadFrequently });
    },
  );
}

/** @param {boolean} option */
function serveWith(option) {
  /** @type {import("vite").Plugin} */
  const force = {
    name: "force-option",
    configurePreviewServer: ({ middlewares }) =>
      void middlewares.use("/assets", ({ url }, response, next) => {
        if (!url?.endsWith(".js")) return next();
        response.setHeader("content-type", "text/javascript");
        response.end(`(${forceOption})(${option});${readFileSync(`${root}dist/assets${url}`)}`);
      }),
  };
  const settings = { root, preview: { host: "127.0.0.1", port: 0 } };
  return preview({ ...settings, configFile: false, logLevel: "silent", plugins: [force] });
}

/**
 * @param {import("../browsers/open.mjs").Page} page
 * @param {import("vite").PreviewServer} server
 */
async function framesPerSecond(page, server) {
  await page.goto(`${server.resolvedUrls?.local[0]}#pattern=gosper-glider-gun`);
  await page.waitForFunction(() => "vivarium" in window);
  const play = new Function("job", `return (${playFor})(window[Symbol.for("vivarium.stage")], job)`);
  const { generations, time } = await page.evaluate(/** @type {() => unknown} */ (play), PLAY);
  return (generations / time) * 1000;
}

/** @param {number[]} rates */
const summary = (rates) =>
  `${median(rates).toFixed(0)} (${Math.min(...rates).toFixed(0)} to ${Math.max(...rates).toFixed(0)})`;

const servers = [await serveWith(false), await serveWith(true)];
const row = table("Frames a second", ["Engine", "Without the option", "With willReadFrequently"], 24);
for (const engine of ENGINES.filter((engine) => !whyMissing(engine))) {
  const { page, version, close } = await openBrowser(engine);
  /** @type {number[][]} */
  const rates = [[], []];
  for (let round = 0; round < rounds; round++) {
    for (const [index, server] of servers.entries()) rates[index].push(await framesPerSecond(page, server));
  }
  await close();
  row(`${engine} ${version}`, ...rates.map(summary));
}
await Promise.all(servers.map((server) => server.close()));
