// Installs the package outside the checkout as a user would, and uses it: npm run try-installs [-- tarball|git].
// The install from git takes the last commit, and compiles it.
import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { build, preview } from "vite";
import { findChromium } from "./browsers/find.mjs";
import { EXECUTABLE_SUFFIX, root, runPackage, stop } from "./shell.mjs";

const R_PENTOMINO = "b2o$2o$bo!";
const PROGRAM = `import { createBoard } from "vivarium-life";
const board = await createBoard();
await board.load("${R_PENTOMINO}");
const status = await board.step(1103);`;

const scratch = mkdtempSync(join(tmpdir(), "vivarium-install-"));
const pathWithoutRust = (process.env.PATH ?? "")
  .split(delimiter)
  .filter((folder) => !existsSync(join(folder, `cargo${EXECUTABLE_SUFFIX}`)) || existsSync(join(folder, "npm")))
  .join(delimiter);

/** @type {(command: string, options: import("node:child_process").ExecSyncOptions) => string} */
const shell = (command, options) =>
  String(execSync(command, { stdio: ["pipe", "pipe", "inherit"], ...options })).trim();

/** @type {Record<string, () => { source: string, env: NodeJS.ProcessEnv }>} */
const SOURCES = {
  tarball: () => ({
    source: join(scratch, shell(`npm pack --silent --pack-destination "${scratch}"`, { cwd: root })),
    env: { PATH: pathWithoutRust },
  }),
  git: () => ({
    source: `git+${pathToFileURL(root)}`,
    // Spares compiling the dependencies again.
    env: { CARGO_TARGET_DIR: process.env.CARGO_TARGET_DIR ?? join(root, "target") },
  }),
};

/**
 * Opens an address in Chromium and gives what `probe` finds there.
 * @param {string} address
 * @param {string} probe An expression that is falsy until the page is ready.
 */
async function inBrowser(address, probe) {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage();
    await page.goto(address);
    await page.waitForFunction(() => "vivarium" in window);
    return await page.evaluate(probe);
  } finally {
    await browser.close();
  }
}

/** @param {string} cwd */
async function tryServe(cwd) {
  const program = join(cwd, "node_modules", "vivarium-life", "lib", "vivarium.js");
  const server = spawn(process.execPath, [program, "serve", "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  try {
    const [address] = /http\S+/.exec(String(await once(server.stdout, "data"))) ?? [""];
    const probe = "vivarium.step(1103).then((status) => status.population)";
    assert.equal(await inBrowser(`${address}#rle=${R_PENTOMINO}`, probe), "116");
  } finally {
    server.kill();
  }
}

/** @param {string} cwd */
function tryTypes(cwd) {
  const misuse = '// @ts-expect-error\nawait board.export("bitmap");';
  const element = 'import "vivarium-life/element";\nawait document.createElement("vivarium-board").step(1);';
  writeFileSync(
    join(cwd, "typed.ts"),
    `${element}\n${PROGRAM}\nexport const population: string = status.population;\n${misuse}`,
  );
  const compilerOptions = { strict: true, noEmit: true, module: "nodenext", target: "es2022", types: [] };
  writeFileSync(join(cwd, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["typed.ts"] }));
  runPackage("typescript", "tsc", ["--project", cwd]);
}

/** @param {string} cwd */
async function tryBundled(cwd) {
  writeFileSync(
    join(cwd, "app.js"),
    `import "vivarium-life/element";\n${PROGRAM}
const element = document.body.appendChild(document.createElement("vivarium-board"));
await element.load(await board.export("rle"));
window.vivarium = await element.status();`,
  );
  writeFileSync(join(cwd, "index.html"), '<!doctype html><body><script type="module" src="app.js"></script>');
  /** @type {import("vite").InlineConfig} */
  const config = { root: cwd, configFile: false, logLevel: "error", preview: { host: "127.0.0.1", port: 0 } };
  await build(config);
  const server = await preview(config);
  try {
    assert.equal(await inBrowser(server.resolvedUrls?.local[0] ?? "", "vivarium.population"), "116");
  } finally {
    await server.close();
  }
}

try {
  for (const kind of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SOURCES)) {
    const { source, env } = (SOURCES[kind] ?? stop("Name an install: tarball or git."))();
    const cwd = join(scratch, kind);
    const options = { cwd, env: { ...process.env, ...env } };
    mkdirSync(cwd);
    writeFileSync(join(cwd, "package.json"), '{ "private": true, "type": "module" }');
    shell(`npm install --no-audit --no-fund "${source}"`, options);

    assert.match(shell("npx --no -- vivarium --help", options), /vivarium run/);
    const result = shell("npx --no -- vivarium run - --generations 1103 --format json", {
      ...options,
      input: R_PENTOMINO,
    });
    assert.equal(JSON.parse(result).population, "116");
    const rowsOf = (/** @type {string} */ command) => shell(`npx --no -- vivarium ${command}`, options).split("\n");
    const [last] = rowsOf("world forest-fire --steps 5 --seed 2 --set cover=0.6").slice(-1);
    assert.equal(rowsOf("sweep forest-fire --vary cover=0.5,0.6 --seeds 2 --steps 5").at(-1), `0.6,2,${last}`);
    assert.match(rowsOf("search --soups 500")[1], /^xs4_33,\d+,block,/i);
    writeFileSync(join(cwd, "start.txt"), rowsOf("check --start").join("\n"));
    const printout = rowsOf("run start.txt --edges dead --generations 3 --format grid --each");
    writeFileSync(join(cwd, "printout.txt"), printout.join("\n"));
    assert.match(rowsOf("check printout.txt --format csv")[1], /^printout.txt,right,/);
    writeFileSync(join(cwd, "program.js"), `${PROGRAM}\nconsole.log(status.population);`);
    assert.equal(shell("node program.js", options), "116");
    tryTypes(cwd);
    await tryServe(cwd);
    await tryBundled(cwd);
    console.log(
      `${kind}: run, check, world, sweep, search, the page, createBoard, its types and a bundled app all work`,
    );
  }
} finally {
  rmSync(scratch, { recursive: true });
}
