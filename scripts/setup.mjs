// Installs whatever a build or a test run lacks. It may import no package, as it runs before any is there.
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { findChromium } from "./browsers/find.mjs";
import { attempt, EXECUTABLE_SUFFIX, onPath, outputOf, root, run, runPackage, stop } from "./shell.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";
const RUSTUP_PATIENCE_MS = 180_000;

/** Large tools live outside the checkout, so that clones share them. */
const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "vivarium");

/** @param {string} path */
const readText = (path) => readFileSync(join(root, path), "utf8");

export function ensurePackages() {
  /** @type {Record<string, { version: string, optional?: boolean }>} */
  const locked = JSON.parse(readText("package-lock.json")).packages;
  const inPlace = Object.entries(locked).every(([folder, { version, optional }]) => {
    const manifest = join(folder, "package.json");
    return optional || (existsSync(join(root, manifest)) && JSON.parse(readText(manifest)).version === version);
  });
  if (inPlace) return;
  console.log("Installing npm packages…");
  run("npm", ["ci", "--include=dev", "--ignore-scripts"], { shell: process.platform === "win32" });
}

function hasWasmTarget() {
  const libraries = outputOf("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  return libraries !== undefined && existsSync(libraries);
}

/** Puts a Rust that can build wasm first on this process's PATH. */
export function ensureRust() {
  if (hasWasmTarget()) return;
  const condaRust = join(cache, `rust-${CONDA_RUST}`);
  const isInCache = () => existsSync(join(condaRust, "lib", "rustlib", WASM_TARGET));
  if (!isInCache() && onPath("micromamba")) {
    console.log(`Installing Rust ${CONDA_RUST} with its wasm target into ${condaRust}…`);
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
    attempt("micromamba", ["create", "--yes", "--quiet", "--prefix", condaRust, "-c", "conda-forge", ...packages]);
  }
  if (isInCache()) {
    process.env.PATH = join(condaRust, "bin") + delimiter + process.env.PATH;
  } else if (onPath("rustup")) {
    console.log("Adding Rust's wasm target…");
    attempt("rustup", ["target", "add", WASM_TARGET], { timeout: RUSTUP_PATIENCE_MS });
  }
  if (!hasWasmTarget()) {
    stop(`Vivarium needs Rust 1.95 or later with its wasm target.
Install Rust from https://rustup.rs, run "rustup target add ${WASM_TARGET}", and try again.`);
  }
}

/** The path of wasm-bindgen's generator, built once for each version of wasm-bindgen and of its own source. */
export function ensureGenerator() {
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(readText("Cargo.lock"))?.[1];
  const digest = createHash("sha256").update(readText("scripts/bindgen/main.rs")).digest("hex").slice(0, 8);
  const generator = join(cache, `bindgen-${version}-${digest}${EXECUTABLE_SUFFIX}`);
  if (existsSync(generator)) return generator;
  console.log(`Building the generator of wasm-bindgen ${version}. This happens once and takes about a minute…`);
  const target = join(cache, "bindgen-build");
  const unoptimised = ["--config", "profile.dev.opt-level=0", "--config", "profile.dev.debug=false"];
  run("cargo", ["build", "--package", "vivarium-bindgen", "--target-dir", target, ...unoptimised]);
  mkdirSync(cache, { recursive: true });
  // Renamed into place, so that a build in another clone never runs half a file.
  const partial = `${generator}.${process.pid}`;
  copyFileSync(join(target, "debug", `vivarium-bindgen${EXECUTABLE_SUFFIX}`), partial);
  renameSync(partial, generator);
  return generator;
}

export function ensureChromium() {
  if (!findChromium()) runPackage("playwright-core", "playwright-core", ["install", "chromium"]);
}
