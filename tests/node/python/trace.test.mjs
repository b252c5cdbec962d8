// Traces of real Python: they change nothing, and they lead from a cell to the line that decided it.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import { importSource } from "../source.mjs";
import { startPythonInNode } from "./start.mjs";

const python = await startPythonInNode();
after(() => python.stop());
const { Trace } = await importSource("www/python/trace/index.ts");

const GRID = [
  [0, 1, 0, 0, 1],
  [0, 1, 1, 0, 0],
  [1, 0, 1, 0, 1],
  [0, 0, 0, 1, 1],
];
const CELLS = GRID.flatMap((cells, row) => cells.map((_, column) => ({ row, column })));

const filesIn = (folder) => readdirSync(`tests/functions/${folder}`).filter((name) => name.endsWith(".py"));
const sourceOf = (file) => readFileSync(`tests/functions/${file}`, "utf8");
const traceOf = async (source, grid = GRID) => new Trace(await python.trace(source, "step", [grid]));
const decisionIn = (trace, row, column) => trace.momentAt(trace.decisionOf({ row, column }).step);
const variablesOf = ({ frames }) => Object.fromEntries(frames[0].variables.map(({ name, text }) => [name, text]));

/** The cells of a drawn grid that pass a test, as "row,column". */
const cellsWhere = (grid, passes) =>
  grid.rows.flatMap(({ cells }, row) => cells.flatMap((cell, column) => (passes(cell) ? `${row},${column}` : [])));

test("a traced call gives the same result or error as a plain one, and the trace ends with that result", async () => {
  const files = [...filesIn(""), ...filesIn("styles").map((name) => `styles/${name}`)];
  for (const file of files.filter((file) => !["endless.py", "no_colon.py"].includes(file))) {
    await python.load(sourceOf(file));
    const [plain] = await python.call("step", [[GRID]]);
    const { history, lastStep } = await traceOf(sourceOf(file));
    assert.deepEqual([history.log.returned, history.log.error], [plain.returned, plain.error], file);
    if (plain.error) continue;
    const logged = history.itemsOf(history.log.result, lastStep).map((row) => history.itemsOf(row, lastStep));
    const inPython = (value) => (typeof value === "boolean" ? (value ? "True" : "False") : String(value));
    assert.deepEqual(
      logged,
      (plain.returned ?? plain.arguments[0]).map((row) => row.map(inPython)),
      file,
    );
  }
});

test("every step can be shown, and a grid that is being made has its full size from its first row on", async () => {
  for (const file of ["counter_of_sets.py", "styles/appending.py"]) {
    const trace = await traceOf(sourceOf(file));
    const grids = Array.from({ length: trace.lastStep + 1 }, (_, step) => trace.momentAt(step).grids).flat();
    assert.deepEqual(new Set(grids.map(({ rows }) => `${rows.length} × ${rows[0].cells.length}`)), new Set(["4 × 5"]));
  }
});

test("the globals that a function uses are shown, and a global grid is drawn", async () => {
  const source = `ROWS, UNUSED = 4, 0
new = [[0] * 5 for _ in range(ROWS)]
def step(grid):
    for r in range(ROWS):
        new[r][0] = grid[r][0] + grid[r][1]
    return new`;
  const { frames, grids } = decisionIn(await traceOf(source), 2, 0);
  assert.deepEqual(
    frames.at(-1).variables.map(({ name }) => name),
    ["ROWS"],
  );
  assert.deepEqual(
    grids.map(({ names }) => names),
    [["grid"], ["new"]],
  );
});

test("tracing keeps the types, identities, order of evaluation and side effects of a program", async () => {
  const source = `
from collections import defaultdict
order = []
def noted(value):
    order.append(value)
    return value
def step(grid: list[list[int]]):
    "A docstring."
    global total
    total = 0
    seen = defaultdict(lambda: defaultdict(int))
    rows = [[0] * 2] * 2
    rows[noted(0)][noted(1)] += noted(2)
    for r in range(3):
        if r == 1:
            seen[r][r] += 1
    else:
        total += 1
    while (total := total + 1) < 4:
        continue
    else:
        del grid[0][1:], grid[-1]
    grid[1][::2], (first, *rest) = [7, 8, 9], grid[0]
    lazy = (noted(n) for n in range(5, 9))
    found = any(n == 6 for n in lazy)
    for place, n in enumerate(order, start=1):
        if place == 1:
            order.append(sum(rows, rows[0]))
    filter = lambda first, second: second is rows
    order.append([filter(None, rows), list(zip(*rows, strict=True)), type(enumerate(rows)).__name__])
    return [type(grid[0]) is list, rows[0] is rows[1], rows, order, list(seen), total, found, list(lazy), grid,
            step.__doc__, sorted(locals()), [late() for late in [lambda: n for n in range(2)]], f"{grid[0]=}"]
`;
  await python.load(source);
  const [plain] = await python.call("step", [[GRID]]);
  assert.equal(plain.error, undefined);
  assert.deepEqual((await traceOf(source)).history.log.returned, plain.returned);
});

for (const file of filesIn("styles")) {
  test(`in ${file}, each cell leads to the line that decided it, with its neighbours read`, async () => {
    const source = sourceOf(`styles/${file}`);
    const trace = await traceOf(source);
    const ring = file === "padded.py" ? 1 : 0;
    for (const { row, column } of CELLS) {
      const moment = decisionIn(trace, row, column);
      const where = `row ${row}, column ${column}, line ${moment.firstLine}`;
      assert.match(source.split("\n")[moment.firstLine - 1], /# decides$/, where);
      const { r, c } = variablesOf(moment);
      assert.deepEqual([r, c], [`${row + ring}`, `${column + ring}`], where);
      const read = moment.grids.flatMap((grid) => cellsWhere(grid, ({ reads }) => reads > 0));
      const distanceOf = (cell) => Math.max(Math.abs(cell.row - row), Math.abs(cell.column - column));
      for (const cell of CELLS.filter((cell) => distanceOf(cell) > 0)) {
        assert.equal(read.includes(`${cell.row + ring},${cell.column + ring}`), distanceOf(cell) === 1, where);
      }
      assert.equal(moment.grids.flatMap((grid) => cellsWhere(grid, ({ isCurrent }) => isCurrent)).length, 1, where);
    }
  });
}

test("a read through index -1 lands on the far side", async () => {
  const moment = decisionIn(await traceOf(sourceOf("minus_one.py")), 0, 0);
  assert.equal(moment.firstLine, 13);
  assert.equal(variablesOf(moment).n, "4");
  assert.deepEqual(
    cellsWhere(moment.grids[0], ({ negativeRow }) => negativeRow === -1),
    ["3,0", "3,1", "3,4"],
  );
  assert.deepEqual(
    cellsWhere(moment.grids[0], ({ negativeColumn }) => negativeColumn === -1),
    ["0,4", "1,4", "3,4"],
  );
});

test("so does a row that was taken through -1 and given a name", async () => {
  const source = `def step(grid):
    for r, row in enumerate(grid):
        above = grid[r - 1]
        grid[r][0] = above[1] + row[1]`;
  const trace = await traceOf(source);
  const farSide = (row) => cellsWhere(decisionIn(trace, row, 0).grids[0], ({ negativeRow }) => negativeRow === -1);
  assert.deepEqual([farSide(0), farSide(3)], [["3,1"], []]);
});

test("what zip, enumerate, map and sum read is marked for the cell that it was read for", async () => {
  const readFor = async (body, row, column) => {
    const source = `def step(grid):
    new = [[0] * 5 for r in range(4)]
    for r in range(3):
        above = grid[r - 1]
${body}
    return new`;
    const [grid] = decisionIn(await traceOf(source), row, column).grids;
    return [cellsWhere(grid, ({ reads }) => reads > 0), cellsWhere(grid, ({ negativeRow }) => negativeRow === -1)];
  };
  const zipped = `        for c, column in enumerate(zip(above, grid[r], map(int, grid[r + 1]))):
            new[r][c] = sum(column)`;
  assert.deepEqual(await readFor(zipped, 1, 2), [["0,2", "1,2", "2,2"], []]);
  assert.deepEqual(await readFor(zipped, 0, 0), [["0,0", "1,0", "3,0"], ["3,0"]]);
  const summed = `        for c in range(5):
            new[r][c] = sum(grid[r]) + any(above)`;
  // The search of any() ends at the first live cell.
  assert.deepEqual(await readFor(summed, 1, 3), [["0,0", "0,1", "1,0", "1,1", "1,2", "1,3", "1,4"], []]);
});

test("a shallow copy is one grid with two names, and its overwritten cells show what they were", async () => {
  const { grids } = decisionIn(await traceOf(sourceOf("shallow_copy.py")), 1, 1);
  assert.deepEqual(
    grids.map(({ twoNames }) => twoNames),
    [["grid", "new"]],
  );
  assert.deepEqual(
    cellsWhere(grids[0], ({ was }) => was !== undefined),
    ["0,2", "1,0"],
  );
  assert.deepEqual([grids[0].rows[0].cells[2].was, grids[0].rows[0].cells[2].value], ["0", "1"]);
  const right = decisionIn(await traceOf(sourceOf("plain_loops.py")), 1, 1);
  assert.deepEqual(
    right.grids.map(({ names }) => names),
    [["grid"], ["new"]],
  );
  assert.deepEqual(
    cellsWhere(right.grids[0], ({ was }) => was !== undefined),
    [],
  );
});

test("where all rows are one list, a cell leads to the last row's write", async () => {
  const { visit, grids } = decisionIn(await traceOf(sourceOf("same_row.py")), 0, 2);
  assert.deepEqual([visit.row, visit.column, grids[1].sameRows], [3, 2, [0, 1]]);
  assert.deepEqual(
    cellsWhere(grids[1], ({ isCurrent }) => isCurrent),
    ["3,2"],
  );
});

test("a cell of an old grid that is returned leads to the return", async () => {
  const trace = await traceOf(sourceOf("returns_the_old.py"));
  assert.deepEqual(trace.decisionOf({ row: 1, column: 0 }), { step: trace.lastStep });
  assert.deepEqual(trace.momentAt(trace.lastStep).grids[0].names, ["grid", "<returned>"]);
});

test("moving by cell goes through the cells in the program's order, and back", async () => {
  for (const file of ["plain_loops.py", "counter_of_sets.py"]) {
    const { visits } = await traceOf(sourceOf(file));
    const passed = [];
    for (let visit = visits.after(0); visit; visit = visits.after(visit.decidedAt)) passed.push(visit);
    assert.deepEqual(
      passed.map(({ row, column }) => ({ row, column })),
      CELLS,
      file,
    );
    assert.equal(visits.before(passed[7].decidedAt), passed[6]);
  }
});

test("a trace ends at an error's line, with the variables that caused it", async () => {
  const trace = await traceOf(sourceOf("square_only.py"));
  const moment = trace.momentAt(trace.lastStep);
  assert.deepEqual([trace.history.log.error.name, moment.firstLine, variablesOf(moment).c], ["IndexError", 13, "4"]);
});

test("an endless loop gives a trace of over 100,000 lines", async () => {
  const trace = await traceOf(sourceOf("endless.py"));
  assert.ok(trace.lastStep > 100_000, `${trace.lastStep} steps`);
  assert.equal(variablesOf(trace.momentAt(100_000)).r, "0");
});

test("the trace of a runaway list gives its memory back", async () => {
  const { history } = await traceOf("def step(grid):\n    while True:\n        grid.append([0] * 100_000)");
  assert.equal(history.log.error.kind, "memory");
  await python.load("def step():\n    return len([0] * 10_000_000)");
  assert.equal((await python.call("step", [[]]))[0].returned, 10_000_000);
});

test("a count of neighbours ends with every cell marked that it has read", async () => {
  const diagonals = `def count(grid, row, column):
    total = 0
    for r in (row - 1, row + 1):
        for c in (column - 1, column + 1):
            total += grid[r][c]
    return total
`;
  const trace = new Trace(await python.trace(diagonals, "count", [GRID, 1, 2]));
  const [grid] = trace.momentAt(trace.lastStep).grids;
  assert.deepEqual(
    cellsWhere(grid, ({ reads }) => reads > 0),
    ["0,1", "0,3", "2,1", "2,3"],
  );
});
