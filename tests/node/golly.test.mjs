// Random rules, grids and soups give the same cells as Golly's own program.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { bgolly, gollyFolder, gollyVersion, runGolly } from "../../scripts/golly.mjs";
import { vivarium } from "./program.mjs";
import { dice, EFFORT, FAMILIES, grid, instantiate, NEWER_FAMILIES, SEED, soup } from "./samples.mjs";

const run = await instantiate("golly");
const scratch = mkdtempSync(join(tmpdir(), "vivarium-"));
after(() => rmSync(scratch, { recursive: true }));

/** Golly's RLE does not say where the cells are, so both sides are moved to the origin. */
function shapeOf(csv) {
  const cells = csv
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => line.split(",").map(Number));
  const [left, top] = [0, 1].map((axis) => cells.reduce((least, cell) => Math.min(least, cell[axis]), Infinity));
  return cells.map(([x, y, state]) => [x - left, y - top, state].join()).join(" ");
}

function inGolly(file, generations, { algorithm, ruleFile }, extension = "rle") {
  const input = join(scratch, `in.${extension}`);
  const output = join(scratch, "out.rle");
  rmSync(output, { force: true });
  writeFileSync(input, file);
  writeFileSync(join(scratch, "Sample.rule"), ruleFile ?? "");
  const rules = ruleFile ? scratch : join(gollyFolder(), "Rules");
  runGolly(["-q", "-q", "-s", `${rules}/`, "-a", algorithm, "-m", generations, "-o", output, input]);
  // On the unbounded plane, so that reading it back cannot clip or place anything.
  return readFileSync(output, "utf8").replace(/rule = .*/, "rule = //256");
}

const families = { ...FAMILIES, ...(bgolly && gollyVersion() >= 5 && NEWER_FAMILIES) };

for (const [name, family] of Object.entries(families)) {
  test(`${name} rules give Golly's cells`, { skip: !bgolly && "bgolly is not installed" }, () => {
    const roll = dice(SEED + name.length);
    let lively = 0;
    for (let count = 0; count < 12 * EFFORT; count++) {
      const sample = family(roll);
      const file = soup(roll, sample.rule + (count % 2 ? grid(roll, sample.grids) : ""), sample.states);
      const generations = roll.between(1, 48);
      const expected = shapeOf(run([inGolly(file, generations, sample)], [0], "tiles")[0]);
      for (const engine of ["tiles", "hashlife"]) {
        const cells = shapeOf(run([sample.ruleFile, file].filter(Boolean), [generations], engine)[0]);
        assert.ok(cells === expected, `${generations} generations on ${engine} of\n${file}${sample.ruleFile ?? ""}`);
      }
      lively += Number(expected !== "");
    }
    assert.ok(lively >= 4, "too few soups survived to prove anything");
  });
}

const EXTENSIONS = { rle: "rle", macrocell: "mc", plaintext: "cells", life106: "lif" };

for (const [rule, algorithms, generation = 0] of [
  ["B3/S23", ["HashLife"]],
  ["B36/S23", ["HashLife"]],
  ["B3/S23:P7,7", ["HashLife"]],
  ["B3/S23:K8*,7", ["HashLife"]],
  ["B013/S23", ["QuickLife", "HashLife"]],
  ["B013/S23", ["QuickLife", "HashLife"], 1],
  ["B0123478/S0134678", ["HashLife"]],
  ["345/2/4", ["Generations"]],
  ["R2,C0,M1,S5..8,B5..6,NM", ["Larger than Life"]],
]) {
  const title = `the program warns of just those files that Golly gets wrong, under ${rule} at generation ${generation}`;
  test(title, { skip: !bgolly && "bgolly is not installed" }, () => {
    const pattern = `#CXRLE Pos=-3,-2 Gen=${generation}\nx = 5, y = 5, rule = ${rule}\n2obo$bob2o$3o$o2b2o$b3o!`;
    const expected = shapeOf(run([pattern], [6], "tiles")[0]);
    for (const [format, extension] of Object.entries(EXTENSIONS)) {
      const { stdout: file, stderr: warning } = vivarium(`run - --format ${format}`, pattern);
      const startsAt = /Gen=|#G /.test(file) ? generation : 0;
      const isRight = algorithms.some((algorithm) => {
        try {
          const result = inGolly(file, startsAt + 6, { algorithm }, extension);
          return shapeOf(run([result], [0], "tiles")[0]) === expected;
        } catch {
          return false;
        }
      });
      assert.equal(warning === "", isRight, `${file}${warning}`);
    }
  });
}
