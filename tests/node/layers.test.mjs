// No Rust module leads back to itself, and the page's lower layers know nothing of the higher ones.
// Biome's `noImportCycles` does the first of these for the page.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";

/** Each file's code without its comments, by its path from `top`. */
function sourcesIn(top, extension) {
  const paths = readdirSync(top, { recursive: true }).map((path) => path.replaceAll("\\", "/"));
  const codeOf = (path) => readFileSync(`${top}/${path}`, "utf8").replace(/^\s*\/\/.*$/gm, "");
  return new Map(paths.filter((path) => extension.test(path)).map((path) => [path, codeOf(path)]));
}

/** Spells out the braces of `a::{b, c::{d, e}}`, innermost first. */
function pathsIn(code) {
  const innermost = /((?:\w+::)+)\{([^{}]*)\}/;
  let flat = code;
  while (innermost.test(flat)) {
    flat = flat.replace(innermost, (_, prefix, names) => names.replace(/(?<![\w:]|as )[\w:*]+/g, `${prefix}$&`));
  }
  return (flat.match(/(?<![\w:$])\w+(::\w+)+/g) ?? []).map((path) => path.split("::"));
}

/** For each module, those beside it that it or its children use. */
function usesBetweenSiblings(sources) {
  const moduleOf = (file) =>
    file
      .replace(/(^lib|\/mod)?\.rs$/, "")
      .split("/")
      .filter(Boolean);
  const modules = new Map([...sources].map(([file, code]) => [moduleOf(file).join("::"), code]));
  /** The module that defines what a path names, through any `pub use`. */
  const resolve = (from, [first, ...rest]) => {
    if (first === undefined) return from;
    if (first === "crate" || first === "super") return resolve(first === "crate" ? [] : from.slice(0, -1), rest);
    if (modules.has([...from, first].join("::"))) return resolve([...from, first], rest);
    const exported = pathsIn(
      modules
        .get(from.join("::"))
        ?.match(/^pub\S* use [^;]*;/gm)
        ?.join() ?? "",
    );
    const source = exported.find((path) => path.at(-1) === first);
    return source ? resolve(from, source) : from;
  };
  const uses = new Map();
  for (const [file, code] of sources) {
    const user = moduleOf(file);
    for (const path of pathsIn(code).filter(([first]) => first === "crate" || first === "super")) {
      const used = resolve(user, path);
      const depth = user.findIndex((name, index) => name !== used[index]);
      if (depth < 0 || depth >= used.length) continue;
      const [from, to] = [user, used].map((module) => module.slice(0, depth + 1).join("::"));
      uses.set(from, new Set(uses.get(from)).add(to));
    }
  }
  return uses;
}

/** The shortest way from each module back to itself, where there is one. */
function circlesIn(uses) {
  return [...uses.keys()].flatMap((start) => {
    const ways = new Map([...uses.get(start)].map((next) => [next, `${start} → ${next}`]));
    for (const [module, way] of ways) {
      for (const next of uses.get(module) ?? []) if (!ways.has(next)) ways.set(next, `${way} → ${next}`);
    }
    return ways.get(start) ?? [];
  });
}

test("the search for circles sees through braces, parents and exports", () => {
  const sources = new Map([
    ["a/mod.rs", "pub use one::One;"],
    ["a/one.rs", "use super::{two::{Other, Two as Second}};"],
    ["a/two.rs", "fn make() -> crate::a::One {}"],
    ["b.rs", "use crate::a::One;"],
  ]);
  assert.deepEqual(circlesIn(usesBetweenSiblings(sources)), ["a::one → a::two → a::one", "a::two → a::one → a::two"]);
});

test("the crates have no circles", () => {
  const main = [...sourcesIn("src", /\.rs$/)].filter(([path]) => !path.startsWith("cells/"));
  for (const sources of [new Map(main), sourcesIn("src/cells", /\.rs$/)]) {
    assert.deepEqual(circlesIn(usesBetweenSiblings(sources)), []);
  }
});

/** A folder may import from those before it. */
const LAYERS = [
  "generated",
  "text",
  "library",
  "runtime",
  "python",
  "worker",
  "ui",
  "world",
  "stage",
  "storage",
  "state",
  "widgets",
  "shell",
  "features",
];

test("no layer of the page imports from a higher one", () => {
  const upwards = [...sourcesIn("www", /\.tsx?$/)].flatMap(([file, code]) => {
    const heightOf = (path) => LAYERS.indexOf(path.split("/")[0]);
    const imports = [...code.matchAll(/(?:from |import\()"(\.[^"]+)"/g)];
    const paths = imports.map(([, path]) => posix.join(posix.dirname(file), path));
    return paths
      .filter((path) => heightOf(file) >= 0 && heightOf(path) > heightOf(file))
      .map((path) => `${file}: ${path}`);
  });
  assert.deepEqual(upwards, []);
});
