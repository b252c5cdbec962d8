// Puts Pyodide into the site's folder python/, from which the page fetches it when someone first runs a program.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { root } from "./shell.mjs";

const PYODIDE_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];

/**
 * A file for python/, with a hash of its content in its name.
 * @param {string} file
 */
function siteFile(file) {
  const content = readFileSync(file);
  const name = basename(file);
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 8);
  // Some hosts refuse to serve .mjs, which they do not know.
  const path = `python/${name.replace(/\.\w+$/, `-${hash}$&`).replace(/\.mjs$/, ".js")}`;
  return { name, path, content };
}

/**
 * @param {boolean} isIncluded Without it, the page says that it cannot run programs.
 * @returns {import("vite").Plugin}
 */
export function python(isIncluded) {
  if (!isIncluded) return { name: "python", config: () => ({ define: { PYTHON_FILES: "null" } }) };
  const wall = siteFile(join(root, "www", "python", "wall.html"));
  const pyodide = PYODIDE_FILES.map((name) => siteFile(join(root, "node_modules", "pyodide", name)));
  const listed = pyodide.map(({ name, path, content }) => ({ name, path, bytes: content.length }));
  return {
    name: "python",
    config: () => ({ define: { PYTHON_FILES: JSON.stringify({ wall: wall.path, pyodide: listed }) } }),
    generateBundle() {
      for (const { path, content } of [wall, ...pyodide]) {
        this.emitFile({ type: "asset", fileName: path, source: content });
      }
    },
  };
}
