// Writes dist/. Options: --quick for a faster, less optimised wasm; --page-only to keep the last wasm.
import { parseArgs } from "node:util";
import { ensurePackages } from "./setup.mjs";
import { runPackage } from "./shell.mjs";
import { buildWasm } from "./wasm.mjs";

const { values } = parseArgs({
  options: { quick: { type: "boolean", default: false }, "page-only": { type: "boolean", default: false } },
});

ensurePackages();
if (!values["page-only"]) buildWasm({ quick: values.quick });
runPackage("vite", "vite", ["build", "--logLevel", "warn"]);
console.log("Built dist/");
