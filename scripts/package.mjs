// Writes lib/: the npm package's module, its types and the `vivarium` program.
import { chmodSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { root, runPackage } from "./shell.mjs";

const lib = join(root, "lib");
/** The declarations that users need. tsc also writes one for every private module that these import. */
const PUBLIC_TYPES = [
  "package/index.d.ts",
  "package/sweep-types.d.ts",
  "package/search-types.d.ts",
  "element/types.d.ts",
  "runtime/board.d.ts",
];

export async function buildPackage() {
  // Imported late, as the packages may only just have been installed.
  const { build } = await import("vite");
  const common = /** @type {const} */ ({ configFile: false, root, logLevel: "warn", publicDir: false });
  const [thread] = /** @type {import("vite").Rolldown.RolldownOutput[]} */ (
    await build({
      ...common,
      build: {
        write: false,
        target: "es2022",
        lib: { entry: "www/package/thread.ts", name: "Thread", formats: ["iife"] },
      },
    })
  );
  await build({
    ...common,
    define: { THREAD_SCRIPT: JSON.stringify(thread.output[0].code) },
    build: {
      outDir: lib,
      target: "es2022",
      minify: false,
      lib: { entry: { index: "www/package/index.ts", vivarium: "www/package/cli/main.ts" }, formats: ["es"] },
      rolldownOptions: { external: /^node:/, output: { chunkFileNames: "[name].js" } },
    },
  });
  chmodSync(join(lib, "vivarium.js"), 0o755);

  runPackage("typescript", "tsc", ["--project", "www/package/tsconfig.types.json"]);
  const types = join(lib, "types");
  const kept = PUBLIC_TYPES.map((file) => join(file));
  for (const entry of readdirSync(types, { recursive: true, encoding: "utf8" })) {
    if (!kept.some((file) => file.startsWith(entry))) rmSync(join(types, entry), { recursive: true, force: true });
  }
}
