// Node 20 cannot import TypeScript, so Vite does it for the tests.
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

/** The exports of a file, named from the project's root. */
export async function importSource(path) {
  const { module } = await runnerImport(fileURLToPath(new URL(`../../${path}`, import.meta.url)));
  return module;
}
