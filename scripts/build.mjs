// Writes dist/ and lib/. Options: --quick for a faster, less optimised wasm; --page-only to keep the last wasm.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildPackage } from "./package.mjs";
import { ensurePackages } from "./setup.mjs";
import { root } from "./shell.mjs";
import { buildWasm } from "./wasm.mjs";

const { values } = parseArgs({
  options: { quick: { type: "boolean", default: false }, "page-only": { type: "boolean", default: false } },
});

ensurePackages();
if (!values["page-only"]) buildWasm({ quick: values.quick });
// Imported late, as it needs the packages.
const { buildSite } = await import("./site.mjs");
await buildSite(join(root, "dist"));
await buildPackage();
console.log("Built dist/ and lib/");
