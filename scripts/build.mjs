// Writes dist/ and lib/. Options: --quick for a faster, less optimised wasm; --page-only to keep the last wasm;
// --no-python to leave Python out of the site.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildPackage } from "./package.mjs";
import { ensurePackages } from "./setup.mjs";
import { root } from "./shell.mjs";
import { buildWasm } from "./wasm.mjs";

const { values } = parseArgs({
  options: {
    quick: { type: "boolean", default: false },
    "page-only": { type: "boolean", default: false },
    "no-python": { type: "boolean", default: false },
  },
});

ensurePackages();
if (!values["page-only"]) buildWasm({ quick: values.quick });
// Imported late, as it needs the packages.
const { buildSite } = await import("./site.mjs");
await buildSite(join(root, "dist"), { hasPython: !values["no-python"] });
await buildPackage();
console.log("Built dist/ and lib/");
