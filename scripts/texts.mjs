// Finds every text that people see, in TypeScript, in Rust and in the starter inventions.
// `npm run texts -- vi` puts each missing one into that catalogue, with an empty translation, and drops unused ones.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { root, stop } from "./shell.mjs";

const folder = join(root, "www", "text");
const STARTERS = join(root, "src", "world", "invention", "starters");

export const TRANSLATIONS = readdirSync(folder).flatMap((name) => (name.endsWith(".json") ? [name.slice(0, -5)] : []));

/**
 * @param {string} tag
 * @returns {Record<string, string>}
 */
export const catalogueOf = (tag) => JSON.parse(readFileSync(join(folder, `${tag}.json`), "utf8"));

const LITERAL = String.raw`\(\s*("(?:[^"\\]|\\[^])*"|'(?:[^'\\]|\\[^])*')?`;
const SOURCES = [
  { top: "www", name: /\.tsx?$/, call: new RegExp(String.raw`(?<![\w.])(?:t|text|failure)${LITERAL}`, "g") },
  { top: "src", name: /\.rs$/, call: new RegExp(String.raw`\b(?:message|error|text)!${LITERAL}`, "g") },
];
/** The mechanism itself passes on templates that are not literals. */
const MECHANISM = ["www/text/index.ts", "src/cells/message.rs"];

/** @param {string} literal */
function unquoted(literal) {
  return literal.slice(1, -1).replace(/\\(\n\s*|u\{(\w+)\}|u(\w{4})|.)/g, (_, escaped, braced, plain) => {
    if (braced ?? plain) return String.fromCodePoint(Number.parseInt(braced ?? plain, 16));
    return escaped[0] === "\n" ? "" : ({ n: "\n", t: "\t" }[/** @type {"n" | "t"} */ (escaped)] ?? escaped);
  });
}

/** `texts` are in the order of the sources. `opaque` names each call whose text is not a literal. */
export function findTexts() {
  /** @type {Set<string>} */
  const texts = new Set();
  const opaque = [];
  for (const { top, name: sourceName, call } of SOURCES) {
    const names = readdirSync(join(root, top), { recursive: true, encoding: "utf8" });
    for (const path of names.map((name) => `${top}/${name.replaceAll(sep, "/")}`).sort()) {
      if (!sourceName.test(path) || path.includes("/generated/")) continue;
      const code = readFileSync(join(root, path), "utf8").replace(/^\s*(\/\/|\/?\*[ *]).*$/gm, "");
      for (const { 1: literal, index } of code.matchAll(call)) {
        if (literal) texts.add(unquoted(literal));
        else if (!MECHANISM.includes(path)) opaque.push(`${path}: ${code.slice(index, index + 40)}`);
      }
    }
  }
  // The page offers each starter in the reader's language, and # marks a name.
  for (const name of readdirSync(STARTERS).sort()) {
    const starter = readFileSync(join(STARTERS, name), "utf8");
    for (const [, prose, word] of starter.matchAll(/^(?:world|about) (.+)|^(?:kind|land|amount|trait|setting) (\S+)/gm))
      texts.add(prose ?? `#${word}`);
  }
  return { texts: [...texts], opaque };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const tag = process.argv[2] ?? "";
  if (!/^[a-z]{2,3}(-\w+)?$/.test(tag)) stop(`Name a language by its tag, such as ${TRANSLATIONS.join(" or ")}.`);
  const known = new Map(Object.entries(TRANSLATIONS.includes(tag) ? catalogueOf(tag) : {}));
  const entries = findTexts().texts.map((text) => [text, known.get(text) ?? ""]);
  writeFileSync(join(folder, `${tag}.json`), `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`);
  console.log(
    `www/text/${tag}.json: ${entries.filter(([, words]) => !words).length} of ${entries.length} to translate`,
  );
}
