// `vivarium check` and `--format grid`. The Rust tests hold the checker itself against many styles and slips.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createBoard } from "vivarium-life";
import { framesOf, printed } from "../pupil.mjs";
import { vivarium } from "./program.mjs";

const sample = (name) => `../printouts/${name}.txt`;
const READ = "Read as 7 generations of 7 rows and 9 columns, in which “*” is alive.\n";

test("a right program passes with its own edges, and with no others", () => {
  const text = printed(framesOf({ edges: "wrap" }));
  const stdout = `Generations 0 to 6 are right, with wrapping edges.\n${READ}`;
  assert.deepEqual(vivarium("check -", text), { status: 0, stdout, stderr: "" });
  assert.match(vivarium("check - --edges dead", text).stdout, /^generation 1,.*It would be right with wrapping edges/s);
  const fromWindows = Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
  assert.equal(vivarium("check - --edges wrap", fromWindows).stdout, stdout);
});

test("one wrong cell is named with its neighbours", () => {
  const stdout = `generation 2, row 1, column 3: the cell is alive, but should be dead. It was dead with 2 live neighbours.
Wrong cells in that generation, with dead edges: 1.
Read as 3 generations of 3 rows and 3 columns, in which “*” is alive.\n`;
  const text = ".*.\n.*.\n.*.\n\n...\n***\n...\n\n.**\n.*.\n.*.\n";
  assert.deepEqual(vivarium("check - --edges dead", text), { status: 1, stdout, stderr: "" });
});

test("another rule can be checked", () => {
  const text = printed(framesOf({ edges: "dead", birth: [3, 4] }));
  assert.match(vivarium("check -", text).stdout, /brings a dead cell to life at these counts of neighbours: 4\./);
  assert.equal(vivarium("check - --rule B34/S23", text).status, 0);
});

test("several files get a verdict each, and the worst decides the exit status", () => {
  const files = [sample("weak_glider"), "nowhere.txt", sample("slip_two_slips")];
  const { status, stdout } = vivarium(`check ${files.slice(0, 2).join(" ")}`);
  assert.equal(status, 2);
  assert.match(stdout, /^(..\/printouts\/weak_glider.txt: .*\n)+nowhere.txt: There is no such file.\n$/);
  const csv = vivarium(`check ${files.join(" ")} =1+1 --format csv`);
  assert.equal(csv.status, 1);
  assert.deepEqual(
    csv.stdout.split("\n").map((row) => row.split(",").slice(0, 8).join()),
    [
      "file,verdict,generation,row,column,edges,slips,untested",
      `${files[0]},right,,,,dead wrap fixed,,edges`,
      "nowhere.txt,unreadable,,,,,,",
      `${files[2]},wrong,1,2,2,dead,counts-itself in-place,`,
      "'=1+1,unreadable,,,,,,",
      "",
    ],
  );
});

test("a right program leaves nothing untested from the start that --start prints", () => {
  const rows = vivarium("check --start --size 7x9").stdout.trim().split("\n");
  const start = rows.map((row) => row.split(" ").map(Number));
  const { stdout } = vivarium("check -", printed(framesOf({ edges: "dead" }, start)));
  assert.equal(stdout, `Generations 0 to 6 are right, with dead edges.\n${READ}`);
});

test("what cannot be checked is refused with the cause", () => {
  for (const [line, input, cause] of [
    ["check -", "Segmentation fault", /standard input: There are no rows of cells/],
    ["check -", ".*.\n.*.\n.*.\n", /Only one generation/],
    ["check -", ".*.\n".repeat(2 ** 21 + 1), /limit of 8 MiB/],
    ["check - --rule /2/3", "", /two states/],
    ["check - --edges round", "", /dead, wrap, fixed/],
    ["check --start --size 2x9", "", /from 5 to 200 rows/],
    ["run - --each", "", /--format grid/],
    ["run - --edges dead --format grid --characters x", ".*\n**", /2 characters/],
  ]) {
    const { status, stdout, stderr } = vivarium(line, input);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, cause);
  }
  assert.match(vivarium("run - --format grid", ".*\n**").stderr, /needs a bounded grid/);
});

test("a Board opens a printout just before its first wrong generation", async () => {
  const frames = framesOf({ edges: "wrap" });
  frames[3][2][2] ^= 1;
  const board = await createBoard();
  const { generation, rule, population } = await board.load(printed(frames));
  assert.deepEqual([generation, rule], ["2", "B3/S23:T9,7"]);
  assert.equal(Number(population), frames[2].flat().filter(Boolean).length);
});

test("run prints what a right program would", () => {
  for (const edges of ["dead", "wrap"]) {
    const [frames, command] = [framesOf({ edges }), `run - --edges ${edges} --generations 6 --format grid`];
    const start = printed(frames.slice(0, 1));
    for (const characters of ["01", "·█"]) {
      assert.equal(
        vivarium(`${command} --each --characters ${characters}`, start).stdout,
        printed(frames, { characters }),
      );
    }
    assert.equal(vivarium(command, start).stdout, printed(frames.slice(6)));
  }
});
