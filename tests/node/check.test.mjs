// `vivarium check` and `--format grid`, on what small Life programs print.
import assert from "node:assert/strict";
import { test } from "node:test";
import { framesOf, printed, START } from "../pupil.mjs";
import { vivarium } from "./program.mjs";

const EDGES = ["dead", "wrap", "fixed"];
const SLIPS = {
  inPlace: /in place/,
  countsItself: /the cell itself/,
  missesFirstRow: /never counts the neighbours in the first row\./,
  missesLastColumn: /never updates the last column/,
};

for (const edges of EDGES) {
  test(`a right program passes with ${edges} edges, and with no others`, () => {
    const text = printed(framesOf({ edges }));
    const stdout = `Generations 0 to 6 are right, with ${edges === "wrap" ? "wrapping" : edges} edges.\n`;
    assert.deepEqual(vivarium("check -", text), { status: 0, stdout, stderr: "" });
    for (const other of EDGES) assert.equal(vivarium(`check - --edges ${other}`, text).status, Number(other !== edges));
  });

  // With a fixed ring, a last column that never changes is no slip.
  for (const slip of Object.keys(SLIPS).filter((slip) => edges !== "fixed" || slip !== "missesLastColumn")) {
    test(`${slip} is named with ${edges} edges, with the first wrong cell`, () => {
      const [right, wrong] = [framesOf({ edges }), framesOf({ edges, slip })];
      const at = wrong.flat(2).findIndex((cell, index) => cell !== right.flat(2)[index]);
      const [height, width] = [START.length, START[0].length];
      const place = `generation ${Math.floor(at / width / height)}, row ${(Math.floor(at / width) % height) + 1}, column ${(at % width) + 1}:`;
      for (const option of ["", ` --edges ${edges}`]) {
        const { status, stdout } = vivarium(`check -${option}`, printed(wrong));
        assert.deepEqual([status, stdout.slice(0, place.length)], [1, place]);
        assert.match(stdout, SLIPS[slip]);
      }
    });
  }
}

test("one wrong cell is named with its neighbours, and with no slip", () => {
  const stdout = `generation 2, row 1, column 3: the cell is alive, but should be dead. It was dead with 2 live neighbours.
Wrong cells in that generation, with dead edges: 1.\n`;
  assert.deepEqual(vivarium("check - --edges dead", ".*.\n.*.\n.*.\n\n...\n***\n...\n\n.**\n.*.\n.*.\n"), {
    status: 1,
    stdout,
    stderr: "",
  });
});

test("a printout is read however a program prints it", () => {
  const frames = framesOf({ edges: "wrap" });
  const rule = `+${"-".repeat(START[0].length)}+`;
  const ruled = `${"+---".repeat(START[0].length)}+`;
  for (const style of [
    { characters: " *" },
    { characters: " #", after: " ", heading: (n) => `\nGeneration ${n}:\n` },
    { characters: "01", after: " ", heading: (n) => `${n}\n` },
    { characters: "-X", heading: () => "=====\n" },
    { characters: ".O", heading: () => "\x1b[H\x1b[2J" },
    { characters: ["\x1b[0m.", "\x1b[32m█"], heading: (n) => `\x1bcStep ${n}, press Enter\n\n` },
    { characters: ".*", heading: () => "\f" },
    { characters: "oX", heading: (n) => `*** ${n} ***\n` },
    { characters: " o", row: (cells) => `|${cells}|`, heading: () => `${rule}\n${rule}\n` },
    { characters: ["|   ", "| X "], row: (cells) => `${cells}|\n${ruled}`, heading: () => `\n${ruled}\n` },
    { characters: ["False", "True"], after: ", ", row: (cells) => `[${cells}]` },
  ]) {
    const text = printed(frames, style);
    assert.match(vivarium("check -", text).stdout, /^Generations 0 to 6 are right, with wrapping/, text);
  }
  const fromWindows = Buffer.from(`\ufeff${printed(frames).replaceAll("\n", "\r\n")}`, "utf16le");
  assert.equal(vivarium("check -", fromWindows).status, 0);
});

test("another rule can be checked", () => {
  const text = printed(framesOf({ edges: "dead", birth: [3, 4] }));
  assert.deepEqual(
    ["", " --rule B34/S23"].map((rule) => vivarium(`check -${rule}`, text).status),
    [1, 0],
  );
});

test("what cannot be checked is refused with the cause", () => {
  for (const [line, input, cause] of [
    ["check -", "Segmentation fault", /no rows of cells/],
    ["check -", ".*.\n.*.\n.*.\n", /Only one generation/],
    ["check -", ".*.\n.*.\n.*.\n\n...\n***\n", /Generation 1, from line 5 on, has 2 rows/],
    ["check -", ".*..\n.*..\n.*.\n\n....\n***.\n....\n", /Line 3 has 3 cells/],
    ["check - --rule /2/3", "", /two states/],
    ["check - --edges round", "", /dead, wrap, fixed/],
    ["run - --each", "", /--format grid/],
    ["run - --edges dead --format grid --characters x", ".*\n**", /2 characters/],
  ]) {
    const { status, stdout, stderr } = vivarium(line, input);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, cause);
  }
  assert.match(vivarium("run - --format grid", ".*\n**").stderr, /needs a bounded grid/);
});

test("run prints what a right program would", () => {
  for (const edges of ["dead", "wrap"]) {
    const [frames, command] = [framesOf({ edges }), `run - --edges ${edges} --generations 6 --format grid`];
    const start = printed(frames.slice(0, 1));
    assert.equal(vivarium(`${command} --each --characters 01`, start).stdout, printed(frames, { characters: "01" }));
    assert.equal(vivarium(command, start).stdout, printed(frames.slice(6)));
  }
});
