// Random rules, grids and soups give the same cells as Golly's own program.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { bgolly, gollyFolder, gollyVersion, runGolly } from "../../scripts/golly.mjs";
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

function inGolly(file, generations, { algorithm, ruleFile }) {
  const [input, output] = [join(scratch, "in.rle"), join(scratch, "out.rle")];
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
