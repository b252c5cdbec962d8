// Builds the site: the page, then the element, then the service worker, which must know the page's files.
import { createHash } from "node:crypto";
import { appendFileSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { editorFiles, includePython, pythonLicenses } from "./python.mjs";
import { root } from "./shell.mjs";
import { catalogueOf, TRANSLATIONS } from "./texts.mjs";
import { uplotLocale } from "./uplot-locale.mjs";

/** Besides assets/ and the page itself. */
const OFFLINE_FILES = ["icon.svg", "icon-192.png", "icon-512.png", "manifest.webmanifest"];
/** A server that renders an app imports the element too, and there it must do nothing. */
const ONLY_IN_A_PAGE = 'if (typeof document === "undefined" || typeof customElements === "undefined") return;';

/**
 * One classic script with everything in it.
 * @param {string} outDir
 * @param {string} entry
 * @param {string} fileName
 * @param {Record<string, unknown>} constants
 * @param {string} [intro] Code that runs before any module's, and may return.
 */
function buildScript(outDir, entry, fileName, constants, intro) {
  return build({
    configFile: false,
    root: join(root, "www"),
    publicDir: false,
    plugins: [uplotLocale],
    logLevel: "warn",
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
    build: {
      outDir,
      emptyOutDir: false,
      target: "es2022",
      lib: { entry, name: "Vivarium", formats: ["iife"], fileName: () => fileName, cssFileName: "unused" },
      rolldownOptions: { output: { intro } },
    },
  });
}

/** @param {string} outDir */
async function buildElement(outDir) {
  const wasm = readFileSync(join(root, "www", "generated", "vivarium_bg.wasm"));
  const packed = (/** @type {Buffer | string} */ content) => gzipSync(content, { level: 9 }).toString("base64");
  const catalogues = TRANSLATIONS.map((tag) => [tag, packed(JSON.stringify(catalogueOf(tag)))]);
  const constants = { PACKED_WASM: packed(wasm), PACKED_CATALOGUES: Object.fromEntries(catalogues) };
  await buildScript(outDir, "element/main.tsx", "vivarium-board.js", constants, ONLY_IN_A_PAGE);
  // The styles that its modules import are in its own sheet as well.
  rmSync(join(outDir, "unused.css"));
}

/**
 * @param {string} outDir
 * @param {string[]} editor The assets that only someone who writes a program needs.
 */
function buildServiceWorker(outDir, editor) {
  const filesIn = (/** @type {string} */ folder) =>
    existsSync(join(outDir, folder)) ? readdirSync(join(outDir, folder)).map((name) => `${folder}/${name}`) : [];
  const assets = filesIn("assets");
  const languages = Object.fromEntries(
    TRANSLATIONS.map((tag) => [tag, assets.find((file) => file.startsWith(`assets/${tag}-`))]),
  );
  const extras = [...Object.values(languages), ...editor];
  const files = [...assets.filter((file) => !extras.includes(file)), ...OFFLINE_FILES];
  const python = filesIn("python");
  const hash = createHash("sha256").update([...assets, ...python].join());
  for (const file of ["index.html", ...OFFLINE_FILES]) hash.update(readFileSync(join(outDir, file)));
  const entry = /<script [^>]*src="\.\/(.+?)"/.exec(readFileSync(join(outDir, "index.html"), "utf8"))?.[1];
  const RELEASE = { id: hash.digest("hex").slice(0, 12), entry, files, languages, editor, python };
  return buildScript(outDir, "service-worker.ts", "service-worker.js", { BUILT_RELEASE: RELEASE });
}

/**
 * @param {string} outDir
 * @param {{ hasPython?: boolean, plugins?: import("vite").Plugin[] }} [options] The plugins are for the page's build.
 */
export async function buildSite(outDir, { hasPython = true, plugins = [] } = {}) {
  const page = await build({
    configFile: join(root, "vite.config.js"),
    logLevel: "warn",
    build: { outDir },
    plugins: [includePython(hasPython), ...plugins],
  });
  appendFileSync(join(outDir, "licenses.txt"), readFileSync(join(root, "www", "generated", "licenses.txt")));
  if (hasPython) appendFileSync(join(outDir, "licenses.txt"), pythonLicenses());
  await buildElement(outDir);
  await buildServiceWorker(outDir, editorFiles(/** @type {import("vite").Rolldown.RolldownOutput} */ (page).output));
}
