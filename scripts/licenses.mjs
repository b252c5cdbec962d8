// The licences of the crates in the wasm, laid out as Vite lays out those of the JavaScript libraries.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { WASM_TARGET } from "./setup.mjs";
import { outputOf, stop } from "./shell.mjs";

/** @typedef {{ name: string, version: string, license: string, source: string | null, manifest_path: string }} Crate */

const STANDARD_LIBRARY = `
## The Rust standard library (MIT OR Apache-2.0)

Copyright (c) The Rust Project Contributors. Both licences are given in full above.
`;

/** @param {string[]} parameters */
const cargo = (...parameters) => outputOf("cargo", parameters) ?? stop(`Failed: cargo ${parameters.join(" ")}`);

/** @returns {Crate[]} Without macros and build scripts, which leave no code of their own in the wasm. */
function linkedCrates() {
  const tree = cargo("tree", "--target", WASM_TARGET, "--edges", "normal,no-proc-macro", "--prefix", "none");
  const linked = new Set(tree.match(/^\S+ v\S+/gm));
  /** @type {{ packages: Crate[] }} */
  const { packages } = JSON.parse(cargo("metadata", "--format-version", "1", "--filter-platform", WASM_TARGET));
  return packages.filter(({ name, version, source }) => source && linked.has(`${name} v${version}`));
}

/** @param {Crate} crate */
function noticeOf({ name, version, license, manifest_path }) {
  const folder = dirname(manifest_path);
  const all = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = all.filter(
    (file) => /^(licen[cs]e|copying|copyright|notice)/i.test(file) && statSync(join(folder, file)).isFile(),
  );
  const texts = files.map((file) => `\n${readFileSync(join(folder, file), "utf8").trim()}\n`);
  return `\n## ${name} - ${version} (${license})\n${texts.join("")}`;
}

export const crateLicenses = () =>
  `\n# Rust crates in the WebAssembly\n${linkedCrates().map(noticeOf).join("")}${STANDARD_LIBRARY}`;
