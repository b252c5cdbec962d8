// The native tests hold the same links to the same measures, so the two builds agree to the last bit.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createBoard } from "vivarium-life";
import { vivarium } from "./program.mjs";

test("frozen world links have the same future in wasm as natively", async () => {
  const board = await createBoard();
  const lines = readFileSync(new URL("../frozen/worlds.txt", import.meta.url), "utf8")
    .trim()
    .split("\n");
  assert.ok(lines.length >= 15);
  for (const [link, measures] of lines.map((line) => line.split(" "))) {
    const { rule } = await board.load(`#${link}`);
    assert.deepEqual(Object.values((await board.step(100)).measures), measures.split(",").map(Number), rule);
  }
});

test("going back in a world and on again gives the same run", async () => {
  const board = await createBoard();
  for (const name of ["habitat", "predators", "evolution", "pollution", "rumour"]) {
    await board.openWorld(name, { seed: 3, parameters: { width: 40, height: 30 } });
    const [early, late] = [await board.step(7), await board.step(60)];
    assert.notDeepEqual(early.measures, late.measures);
    assert.deepEqual(await board.step(-60), early);
    assert.deepEqual(await board.step(60), late);
  }
});

test("the program gives no two columns the same heading", () => {
  const invention = "world W\nsize 8 by 8\nkind ground #000000\nkind generation #111111\nkind seed #222222";
  const headings = (line) => vivarium(line, invention).stdout.split("\n")[0];
  assert.equal(headings("world - --steps 1"), "generation,ground,generation (2),seed");
  assert.equal(headings("sweep - --vary width=8 --seeds 1"), "width,seed,generation,ground,generation (2),seed (2)");
});

test("a starter with layers gives the same measures to a script, a typed link and the program", async () => {
  const board = await createBoard();
  await board.openWorld("natural-selection", { seed: 4, parameters: { soot: 0.9 } });
  const { measures } = await board.step(20);
  await board.load("#world=natural-selection&seed=4&soot=0.9");
  assert.deepEqual((await board.step(20)).measures, measures);
  const rows = vivarium("world natural-selection --seed 4 --set soot=0.9 --steps 20").stdout.trim().split("\n");
  assert.equal(rows[0], "generation,nothing,moth,pale-bark,dark-bark,moth.darkness");
  const printed = rows[21].split(",").slice(1).map(Number);
  assert.deepEqual(printed, Object.values(measures));
  assert.equal(measures["dark-bark"], 0.9 * 80 * 60);
});
