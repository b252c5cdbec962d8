import assert from "node:assert/strict";
import { test } from "node:test";
import { catalogueOf, findTexts, TRANSLATIONS } from "../../scripts/texts.mjs";

const { texts, opaque } = findTexts();
const marksOf = (template) => [...new Set(template.match(/\{\d\}/g))].sort();

test("texts are found in TypeScript and in Rust, and each is a literal", () => {
  assert.ok(texts.includes("Play"));
  assert.ok(texts.includes("That is past the limit of 2^1000 generations."));
  assert.deepEqual(opaque, []);
  assert.deepEqual(TRANSLATIONS, ["vi", "zh-Hant"]);
});

for (const tag of TRANSLATIONS) {
  test(`${tag} has every text and no other, with the same placeholders (see "npm run texts -- ${tag}")`, () => {
    const catalogue = catalogueOf(tag);
    const missing = texts.filter((text) => !catalogue[text]);
    assert.deepEqual(missing, []);
    const unused = Object.keys(catalogue).filter((text) => !texts.includes(text));
    assert.deepEqual(unused, []);
    for (const text of texts) assert.deepEqual(marksOf(catalogue[text]), marksOf(text), text);
  });
}

test("the Chinese texts use only traditional characters, which are those of Big5", () => {
  const pairs = [];
  for (let lead = 0xa4; lead <= 0xf9; lead++) {
    for (let trail = 0x40; trail <= 0xfe; trail++) pairs.push(lead, trail, 0x20);
  }
  const traditional = new Set(new TextDecoder("big5").decode(Uint8Array.from(pairs)));
  const isSimplified = (text) => text.match(/\p{Script=Han}/gu)?.some((character) => !traditional.has(character));
  assert.ok(isSimplified("请读取"));
  assert.deepEqual(Object.values(catalogueOf("zh-Hant")).filter(isSimplified), []);
});
