// Every check of the project, on a fresh build.
import { spawn } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ENGINES, whyMissing } from "./browsers/find.mjs";
import { ensureChromium, ensureRust, WASM_TARGET } from "./setup.mjs";
import { root, run, runPackage, stop } from "./shell.mjs";

const missing = ENGINES.flatMap((engine) => whyMissing(engine) ?? []).join("\n");
if (missing && process.env.CI) stop(`${missing}\nIn CI, every browser must be tested.`);
const warnOfMissing = () =>
  missing && console.warn(`\n${missing}\nThe tests that need a missing browser are skipped.\n`);
warnOfMissing();

ensureRust();
// Much of the build uses one core, so the Rust tests compile meanwhile. `cargo test` below reports any failure.
spawn("cargo", ["test", "--no-run"], { cwd: root, stdio: "ignore" }).unref();
await import("./build.mjs");
ensureChromium();

runPackage("@biomejs/biome", "biome", ["check", "--error-on-warnings"]);
runPackage("typescript", "tsc", []);
run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["clippy", "--all-targets", "--", "-D", "warnings"]);
run("cargo", ["clippy", "--target", WASM_TARGET, "--", "-D", "warnings"]);

run("cargo", ["test"]);
const nodeTests = readdirSync(join(root, "tests", "node")).filter((name) => /\.test\.m?js$/.test(name));
run(process.execPath, ["--test", ...nodeTests.map((name) => join("tests", "node", name))]);
runPackage("@playwright/test", "playwright", ["test"]);
warnOfMissing();
