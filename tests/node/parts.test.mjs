// What the cards of the parts, syntheses and machines claim, held against plain Life with no engine and no page.
import { test } from "node:test";
import { expect } from "@playwright/test";
import { nextGeneration } from "../browser/model.js";
import { importSource } from "./source.mjs";

const { boxOf, HEADINGS } = await importSource("www/library/entry.ts");
const { PATTERNS } = await importSource("www/library/index.ts");

const placeOf = (cell) => cell.split(",").map(Number);
const ofKind = (kind) => PATTERNS.filter((entry) => entry.kind === kind);

function cellsOf({ cells }) {
  const rows = cells.replace(/(\d+)(\D)/g, (_, count, mark) => mark.repeat(count)).split("$");
  return rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === "o" ? `${x},${y}` : []))).sort();
}

function run(cells, generations) {
  let board = { cells: new Set(cells), rule: "B3/S23" };
  for (let left = generations; left > 0; left--) board = nextGeneration(board);
  return [...board.cells].sort();
}

const inside = (cells, [left, top, width, height]) =>
  cells.filter((cell) =>
    placeOf(cell).every((at, axis) => at >= [left, top][axis] && at < [left + width, top + height][axis]),
  );
const without = (cells, others) => cells.filter((cell) => !others.includes(cell));
const moved = (cells, by) =>
  cells
    .map((cell) =>
      placeOf(cell)
        .map((at, axis) => at + by[axis])
        .join(),
    )
    .sort();

/** The same for all turns and flips of a shape, wherever it stands. */
function shapeOf(cells) {
  const turns = [0, 1, 2, 3, 4, 5, 6, 7].map((turn) => {
    const places = cells
      .map(placeOf)
      .map(([x, y]) => (turn & 4 ? [y, x] : [x, y]).map((at, axis) => (turn & (1 << axis) ? -at : at)));
    return moved(
      places.map(String),
      [0, 1].map((axis) => -Math.min(...places.map((place) => place[axis]))),
    ).join(" ");
  });
  return turns.sort()[0];
}

const named = (name) => cellsOf(PATTERNS.find((entry) => entry.name === name));
const isGlider = (cells, heading) => cells.length === 5 && `${run(cells, 4)}` === `${moved(cells, HEADINGS[heading])}`;

for (const part of ofKind("part")) {
  test(`${part.name} takes and gives what its card says, and is left whole`, () => {
    const { takes, gives, period, repeat } = part;
    const signal = inside(cellsOf(part), boxOf(takes));
    const body = without(cellsOf(part), signal);
    expect(run(body, period)).toEqual(body);
    expect(takes.glider ? isGlider(signal, takes.heading) : shapeOf(signal) === shapeOf(named("Herschel"))).toBe(true);

    const starts = repeat ? [0, repeat] : [0];
    let cells = body;
    for (let now = 0; now < 600; now++) {
      if (starts.includes(now)) cells = [...cells, ...signal];
      for (const { herschel } of gives.filter(({ after }) => starts.includes(now - after))) {
        expect(shapeOf(inside(cells, herschel))).toBe(shapeOf(named("Herschel")));
        cells = without(cells, inside(cells, herschel));
      }
      cells = run(cells, 1);
    }
    expect(without(body, cells)).toEqual([]);
    let rest = without(cells, body);
    for (const { glider, heading } of gives.filter(({ glider }) => glider)) {
      const [dx, dy] = HEADINGS[heading];
      const isOnLane = ([x, y]) =>
        Math.abs((x - glider[0] - 1) * dx - (y - glider[1] - 1) * dy) <= 3 && (x - glider[0]) * dx > 0;
      const stream = rest.filter((cell) => isOnLane(placeOf(cell)));
      expect([stream.length, run(stream, 4)]).toEqual([5 * starts.length, moved(stream, [dx, dy])]);
      rest = without(rest, stream);
    }
    expect(rest).toEqual([]);
  });
}

test("each synthesis is its gliders, and leaves its object alone", () => {
  for (const entry of ofKind("synthesis")) {
    expect([entry.name, run(cellsOf(entry), 4).length]).toEqual([entry.name, 5 * entry.gliders]);
    const phases = [0, 1, 2, 3].map((phase) => shapeOf(run(named(entry.makes), phase)));
    expect(phases).toContain(shapeOf(run(cellsOf(entry), 120)));
  }
});

for (const machine of ofKind("machine")) {
  test(`${machine.name} has its period, and its truth table if it is a gate`, () => {
    const [cells, { period, gate }] = [cellsOf(machine), machine];
    expect(run(cells, period)).toEqual(cells);
    expect(run(cells, period / 2)).not.toEqual(cells);
    for (const erased of gate ? [[], [0], [1], [0, 1]] : []) {
      const later = run(
        without(
          cells,
          erased.flatMap((index) => inside(cells, gate.switches[index])),
        ),
        600,
      );
      expect([inside(later, gate.output).length > 0, run(later, period)]).toEqual([erased.length === 2, later]);
    }
  });
}
