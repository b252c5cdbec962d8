// Puts Pyodide into the site's folder python/, from which the page fetches it when someone first runs a program.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { root } from "./shell.mjs";

const PYODIDE_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
const EDITOR_MODULE = /www.(features.program|python)[\\/]/;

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
export function includePython(isIncluded) {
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

/**
 * The page's files that are reached only through an `import()` of the editor or of Python.
 * @param {import("vite").Rolldown.RolldownOutput["output"]} output
 */
export function editorFiles(output) {
  const chunks = new Map(output.flatMap((file) => (file.type === "chunk" ? [[file.fileName, file]] : [])));
  const isEditor = (/** @type {string} */ name) => chunks.get(name)?.moduleIds.some((id) => EDITOR_MODULE.test(id));
  // A set's loop also visits what is added during it.
  const needed = new Set([...chunks.values()].filter(({ isEntry }) => isEntry));
  for (const { imports, dynamicImports } of needed) {
    for (const name of [...imports, ...dynamicImports.filter((name) => !isEditor(name))]) {
      const chunk = chunks.get(name);
      if (chunk) needed.add(chunk);
    }
  }
  const filesOf = (/** @type {Iterable<import("vite").Rolldown.OutputChunk>} */ some) =>
    [...some].flatMap(({ fileName, viteMetadata }) => [fileName, ...(viteMetadata?.importedCss ?? [])]);
  const neededFiles = filesOf(needed);
  const worker = output.map(({ fileName }) => fileName).filter((name) => name.startsWith("assets/python-worker-"));
  return [...new Set(filesOf(chunks.values())), ...worker].filter((name) => !neededFiles.includes(name));
}

/** Pyodide's npm package has no licence texts, so this says what is in it and where those are. */
export function pythonLicenses() {
  const { version, license } = JSON.parse(readFileSync(join(root, "node_modules", "pyodide", "package.json"), "utf8"));
  return `
# Python, in the folder python/

## pyodide - ${version} (${license})

The files are Pyodide's, unchanged. Its source and its licence are at https://github.com/pyodide/pyodide/tree/${version},
and the Mozilla Public License 2.0 is at https://mozilla.org/MPL/2.0/. It contains the following.

## CPython (PSF-2.0)

Copyright (c) 2001 Python Software Foundation. All Rights Reserved. Pyodide's source has its changes to CPython. The
licence, with those of the software that CPython incorporates, is at https://docs.python.org/3/license.html.

## Libraries linked into CPython

zlib (Zlib), bzip2 (bzip2-1.0.6), XZ Utils (0BSD), Zstandard (BSD-3-Clause), SQLite (public domain), Expat (MIT),
mpdecimal (BSD-2-Clause), HACL* (MIT) and libffi (MIT). Pyodide's source names the version and the origin of each.

## Emscripten's runtime (MIT OR NCSA), with musl (MIT)

Copyright (c) the Emscripten authors, and Rich Felker and others. The licences are at
https://github.com/emscripten-core/emscripten/blob/main/LICENSE and https://musl.libc.org/.
`;
}
