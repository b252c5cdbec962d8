// Compiles the crate into www/generated/: the wasm, its glue, types and licences.
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { crateLicenses } from "./licenses.mjs";
import { ensureGenerator, ensureRust, WASM_TARGET } from "./setup.mjs";
import { root, run, runPackage } from "./shell.mjs";

const output = join(root, "www", "generated");

/** @param {{ quick: boolean }} options A quick build skips link-time optimisation and wasm-opt. */
export function buildWasm({ quick }) {
  ensureRust();
  const generator = ensureGenerator();
  const profile = quick ? "quick" : "release";
  // Cargo skips link-time optimisation for a crate whose manifest names an rlib beside the cdylib.
  run("cargo", ["rustc", "-p", "vivarium", "--crate-type", "cdylib", "--target", WASM_TARGET, "--profile", profile]);

  const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
  run(generator, [join(target, WASM_TARGET, profile, "vivarium.wasm"), output]);
  writeFileSync(join(output, "licenses.txt"), crateLicenses());
  if (!quick) optimise(join(output, "vivarium_bg.wasm"));
}

/** @param {string} wasm */
function optimise(wasm) {
  // Functions with like names have like code, which compresses better side by side.
  // Hot loops stay in small functions of their own, which browsers optimise sooner.
  const passes = ["-O2", "-O2", "--one-caller-inline-max-function-size=60", "--reorder-functions-by-name"];
  // The lowest kilobyte is the far end of the stack, so small offsets can be folded into loads.
  const assumptions = ["--low-memory-unused", "--zero-filled-memory"];
  runPackage("binaryen", "wasm-opt", [wasm, ...assumptions, ...passes, "--strip-debug", "--output", wasm]);
}
