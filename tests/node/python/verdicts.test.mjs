// Pupils' programs, run in real Python and judged by the built wasm.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { Core, initSync } from "../../../www/generated/vivarium.js";
import { importSource } from "../source.mjs";
import { startPythonInNode } from "./start.mjs";

initSync({ module: readFileSync("www/generated/vivarium_bg.wasm") });
const { Session } = await importSource("www/runtime/session.ts");
const { judgeProgram } = await importSource("www/python/judge.ts");
const { PATH } = await importSource("www/features/program/path.ts");
const { translate } = await importSource("www/text/index.ts");
const session = new Session(new Core());
const python = await startPythonInNode();
after(() => python.stop());

/** @param {string} name */
const sample = (name) => readFileSync(`tests/functions/${name}`, "utf8");
const PLAIN = sample("plain_loops.py");

/** @param {string} source */
async function judged(source, step = 0, rule = "B3/S23") {
  const verdict = await judgeProgram(session, python, { source, step, rule });
  return { ...verdict, words: [verdict.summary, ...verdict.details].map(translate).join(" ") };
}

/** The source with each of some texts replaced by the one after it. @param {string} source @param {string[]} pairs */
function changed(source, ...pairs) {
  if (pairs.length === 0) return source;
  const [old, replacement, ...rest] = pairs;
  assert.ok(source.includes(old), old);
  return changed(source.replace(old, replacement), ...rest);
}

/** @param {[name: string, source: string, isRight: boolean, words: RegExp, slips?: string[]][]} cases */
function expectVerdicts(cases, step = 0) {
  for (const [name, source, isRight, words, slips] of cases) {
    test(name, async () => {
      const verdict = await judged(source, step);
      assert.equal(verdict.isRight, isRight, verdict.words);
      assert.match(verdict.words, words);
      if (slips) assert.deepEqual(verdict.slips, slips);
    });
  }
}

const SAMPLE_WORDS = {
  "plain_loops.py": /dead edges/,
  "wrapping.py": /wrapping edges/,
  "same_row.py": /all one list/,
  "square_only.py": /only on square boards/,
  "endless.py": /^Line [34]: .*5 seconds/,
  "no_colon.py": /^Line 1: A colon is missing/,
};
expectVerdicts(
  JSON.parse(sample("expected.json")).map(({ file, verdict, slips }) => {
    return [file, sample(file), verdict === "right", SAMPLE_WORDS[file] ?? /./, slips];
  }),
);

const SIZE = "    rows, cols = len(grid), len(grid[0])\n";
const NEW = "[[0] * cols for _ in range(rows)]";
const COPY = "[row[:] for row in grid]";
const ON_BOARD = "0 <= r + dr < rows and 0 <= c + dc < cols";
const READ = "grid[r + dr][c + dc]";
const INNER = ["r in range(rows)", "r in range(1, rows - 1)", "c in range(cols)", "c in range(1, cols - 1)"];
/** @param {string} value */
const returning = (value) => changed(PLAIN, "return new", `return ${value}`);
const IN_PLACE = changed(PLAIN, NEW, "grid");
const CLAMPED = "grid[min(max(r + dr, 0), rows - 1)][min(max(c + dc, 0), cols - 1)]";

expectVerdicts([
  ["a ring that never changes", changed(PLAIN, NEW, COPY, ...INNER), true, /fixed edges/],
  ["a change in place", changed(PLAIN, "return new", "grid[:] = new"), true, /dead edges/],
  ["a change in place that returns a count", changed(PLAIN, "return new", "grid[:] = new\n    return 7"), true, /dead/],
  ["tuples of floats", returning("tuple(tuple(map(float, row)) for row in new)"), true, /dead edges/],
  ["a ring that is left empty", changed(PLAIN, ...INNER), false, /leaves the outer rows/, ["missed-edge"]],
  ["> for >=", changed(PLAIN, "0 <= r", "0 < r"), false, /never counts .* first row/, ["missed-edge"]],
  ["no second board", IN_PLACE, false, /in place/, ["in-place"]],
  ["the cell itself", changed(PLAIN, "continue", "pass"), false, /cell itself/, ["counts-itself"]],
  ["range(-1, 1)", changed(PLAIN, "dc in (-1, 0, 1)", "dc in range(-1, 1)"), false, /↗, →, ↘/, ["missing-neighbours"]],
  ["min and max", changed(PLAIN, ON_BOARD, "True", READ, CLAMPED), false, /again/, ["clamped"]],
  ["swapped indexes", changed(PLAIN, READ, "grid[c + dc][r + dr]"), false, /swaps rows/, ["transposed"]],
  ["two slips", changed(sample("minus_one.py"), NEW, "grid"), false, /-1.*in place/, ["negative-index", "in-place"]],
  ["one length for both", changed(PLAIN, "len(grid[0])", "len(grid)"), false, /only on square/],
  ["a slip on large boards only", changed(PLAIN, "n == 3", "r < 30 and n == 3"), false, /cells come out wrong/],
  ["right, but slow on a large board", changed(PLAIN, SIZE, `${SIZE}    while rows > 40: pass\n`), true, /cannot play/],
  ["== for =", changed(PLAIN, "new[r][c] = 1", "new[r][c] == 1"), false, /always empty/, []],
  ["no return", changed(PLAIN, "return new", ""), false, /returns nothing/, ["never-changes"]],
  ["a return inside the loop", changed(PLAIN, "    return new", "        return new"), false, /cells come out wrong/],
  ["no test at the edges", changed(PLAIN, ON_BOARD, "True"), false, /^Line 12: This reads past the end/],
  ["a misspelt name", returning("neww"), false, /^Line 14: .*“neww”/],
  ["a flat list", returning("sum(new, [])"), false, /one list of 20 numbers/],
  ["rows as texts", returning("[str(row) for row in new]"), false, /Row 0 .* should be a list/],
  ["cells as texts", returning("[list(map(str, row)) for row in new]"), false, /is the text/],
  ["a cell of 2", returning("[[2 * cell for cell in row] for row in new]"), false, /is “2”/],
  ["a cell of None", returning("[[cell or None for cell in row] for row in new]"), false, /is None/],
  ["ragged rows", returning("new[:-1] + [[0]]"), false, /differ in length/],
  ["a row too few", returning("new[1:]"), false, /given 4 rows of 5 cells, but returns 3 rows/],
  ["a board and a count", returning("new, 0"), false, /board alone/],
  ["a generator", returning("(row for row in new)"), false, /<generator>/],
  ["numpy", `import numpy\n${PLAIN}`, false, /^Line 1: The module “numpy”/],
  ["nothing at all", "", false, /def step\(grid\):/],
]);

const KEPT = `kept = {}\n${changed(PLAIN, NEW, `kept.setdefault((rows, cols), ${NEW})`)}`;
const SWAPPED = changed(KEPT, "return new", "kept[rows, cols] = grid\n    return new");
const FROZEN = changed(PLAIN, NEW, COPY, "return new", "return tuple(map(tuple, new))");

expectVerdicts([
  ["one new board for every call", KEPT, false, /own result\. Make a new board in each call/],
  ["a board that may be left out", changed(PLAIN, "def step(grid)", "def step(grid=None)"), true, /dead edges/],
  ["two boards that change places", SWAPPED, true, /dead edges/],
  ["a result that the function cannot take", FROZEN, false, /own result\. Line 13/],
]);

test("a batch of vast results ends early, and the verdict still names their size", async () => {
  const verdict = await judged(changed(PLAIN, NEW, "[[0] * 400 for _ in range(400)]"));
  assert.match(verdict.words, /returns 400 rows of 400/);
  const calls = await python.call("step", Array(100).fill([[[0]]]));
  assert.deepEqual([calls.length, calls.at(-1).error.kind], [13, "memory"]);
});

test("a forged batch that ends with a right answer and an error is not right", async () => {
  const call = {
    returned: 0,
    arguments: [],
    printed: "",
    error: { kind: "time", name: "", message: "", line: 1, column: 1 },
  };
  const forger = `import harness.main, json\nharness.main.call = lambda *_: json.loads('${JSON.stringify([call])}')\n`;
  const own = await startPythonInNode();
  const submission = { source: `${forger}def fate(alive, neighbours): pass\n`, step: 2, rule: "B3/S23" };
  const verdict = await judgeProgram(session, own, submission).finally(() => own.stop());
  assert.deepEqual(verdict.causes, ["never finishing"]);
});

const FIXED = `rows, cols = 12, 20\n${changed(PLAIN, SIZE, "")}`;
const LITERAL = changed(PLAIN, SIZE, "    rows = cols = 5\n", NEW, COPY);
const GRID =
  "board = [[0] * 8 for _ in range(6)]\nboard[1][2] = board[2][3] = board[3][1] = board[3][2] = board[3][3] = 1\n";
const SHOW = `    print("\\n".join("".join(".#"[cell] for cell in row) for row in board) + "\\n")\n`;
/** @param {string} line */
const demonstration = (line) => `import time\n${GRID}while True:\n${SHOW}    ${line}\n    time.sleep(1)\n`;
/** @param {string} source */
const renamed = (source) => changed(source, "def step", "def next_generation");
/** @param {string} source */
const whole = (source) => changed(source, "step(grid)", "go(grid, unused)") + demonstration("board = go(board, 0)");

expectVerdicts([
  ["a fixed global size", FIXED, true, /12 rows and 20 columns/],
  ["a fixed size with a slip", changed(FIXED, NEW, "grid"), false, /12 rows/, ["in-place"]],
  ["a fixed size smaller than the boards", LITERAL, true, /5 rows and 5 columns/],
  [
    "a global grid",
    GRID + changed(PLAIN, SIZE, "    rows, cols = 6, 8\n", READ, "board[r + dr][c + dc]"),
    false,
    /“board”/,
  ],
  [
    "a board that is written out",
    changed(PLAIN, NEW, JSON.stringify(Array(4).fill([0, 0, 0, 0]))),
    true,
    /4 rows and 4/,
  ],
  ["an endless demonstration", PLAIN + demonstration("board = step(board)"), true, /dead edges\.$/],
  ["an error beside step", `${PLAIN}print(board)\n`, true, /Line 15: .*“board”/],
  ["another name", renamed(PLAIN), true, /“next_generation” was tried/],
  ["another name and a slip", renamed(IN_PLACE), false, /“next_generation”/, ["in-place"]],
  ["a helper that is no step", "def copy(grid):\n    return [row[:] for row in grid]\n", false, /def step/, []],
  ["a whole program", whole(PLAIN), true, /what it prints was checked/],
  ["a whole program with a slip", whole(IN_PLACE), false, /^Generation 1 /, ["in-place"]],
  [
    "a right function whose result is dropped",
    renamed(PLAIN) + demonstration("next_generation(board)"),
    false,
    /never/,
  ],
]);

/** For each step of the path: what fills its gaps rightly, and wrongly, and what is then said. */
const FILLINGS = [
  [1, ["r != row or c != column"], ["r != row and c != column"], /only the four diagonal/],
  [2, ["2 <= neighbours <= 3", "neighbours == 3"], ["(neighbours == 2 or 3)", "neighbours == 3"], /0, 1, 4, 5/],
  [3, ["[[0] * columns for r in range(rows)]"], ["grid[:]"], /in place/],
  [4, ["0 <= r < rows and 0 <= c < columns"], ["r < rows and c < columns"], /index of -1/],
  [5, ["neighbours in (3, 6)"], ["neighbours == 3"], /dead cell dead at these counts of neighbours: 6/],
];

for (const [step, right, wrong, words] of FILLINGS) {
  test(`step ${step} of the path is checked by itself`, async () => {
    const filled = (texts) => judged(changed(PATH[step].lines, ...texts.flatMap((text) => ["___", text])), step);
    assert.match((await filled([])).words, /^Line \d: There is still a gap/);
    const [good, bad] = [await filled(right), await filled(wrong)];
    assert.deepEqual([good.isRight, bad.isRight], [true, false], good.words);
    assert.match(bad.words, words);
  });
}

test("a slip in a condition is named, where Python says only that it cannot read the line", async () => {
  for (const [condition, words] of [
    ["neighbours = 2", /^Line 2: To compare two values, write ==/],
    ["neighbours =< 3", /^Line 2: Python’s comparisons/],
    ["neighbours =! 1", /^Line 2: Python’s comparisons/],
    ["neighbours > 1 && neighbours < 4", /^Line 2: Join two conditions/],
    ["neighbours > 1 AND neighbours < 4", /^Line 2: Join two conditions/],
    ["neighbours == 2 or == 3", /^Line 2: Python cannot read this line/],
  ]) {
    assert.match((await judged(changed(PATH[2].lines, "___", condition), 2)).words, words);
  }
});

test("the last step offers any other rule but Life, which it never judges against", async () => {
  const offered = async (births) =>
    (await judged(changed(PATH[5].lines, "___", `neighbours in ${births}`), 5)).otherRule;
  assert.deepEqual([await offered("[3]"), await offered("[3, 4]")], [null, "B34/S23"]);
});

test("one list for every row is named where the edges are not judged yet", async () => {
  const verdict = await judged(changed(PATH[3].lines, "___", "[[0] * columns] * rows"), 3);
  assert.match(verdict.words, /all one list/);
});

test("what the failing call printed is kept", async () => {
  const verdict = await judged(`print("top")\n${changed(IN_PLACE, SIZE, `${SIZE}    print(grid)\n`)}`);
  const [top, board] = verdict.printed.split("\n");
  assert.deepEqual([top, JSON.parse(board)], ["top", verdict.example.before]);
});
