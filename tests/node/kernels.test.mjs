// Kernels are compiled at run time only in wasm. The interpreter, which the Rust tests hold against the oracle, checks them.
import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { dice, EFFORT, FAMILIES, grid, instantiate, NEWER_FAMILIES, SEED, soup } from "./samples.mjs";

const [compiled, interpreted] = [await instantiate("compiled"), await instantiate("interpreted")];

function withModules(implementation, run) {
  const modules = mock.method(WebAssembly, "Module", implementation);
  const result = run();
  const count = modules.mock.callCount();
  modules.mock.restore();
  return { result, count };
}

function refuse() {
  throw new WebAssembly.CompileError("refused");
}

test("compiled tiles wake in time for a signal at the speed of light, from every side and in every phase", () => {
  // Under Seeds, a domino sends a front each way at a cell a generation.
  for (let offset = 0; offset < 4; offset++) {
    for (const [size, cells] of [
      ["x = 2, y = 1", "2o"],
      ["x = 1, y = 2", "o$o"],
    ]) {
      const files = [`#CXRLE Pos=${14 + offset},${14 + offset}\n${size}, rule = B2/S\n${cells}!`];
      assert.deepEqual(compiled(files, [24, 36], "tiles"), compiled(files, [24, 36], "hashlife"), files[0]);
    }
  }
});

const { Super, Investigator } = NEWER_FAMILIES;

for (const [name, family] of Object.entries({ ...FAMILIES, Super, Investigator }).filter(
  ([name]) => !["table", "Larger than Life"].includes(name),
)) {
  test(`compiled ${name} kernels agree with the interpreter, which takes over where compiling is refused`, () => {
    const roll = dice(SEED + name.length);
    for (let count = 0; count < 6 * EFFORT; count++) {
      const { rule, states } = family(roll);
      const files = [soup(roll, rule + (count % 3 === 2 ? grid(roll) : ""), states)];
      const steps = [1, roll.between(2, 9), 32, roll.between(10, 40)];
      const expected = withModules(refuse, () => interpreted(files, steps, "tiles"));
      const tiles = withModules(undefined, () => compiled(files, steps, "tiles"));
      if (count === 0) assert.deepEqual([expected.count, tiles.count], [1, 1]);
      assert.deepEqual(tiles.result, expected.result, files[0]);
      assert.deepEqual(compiled(files, steps, "hashlife"), expected.result, files[0]);
    }
  });
}
