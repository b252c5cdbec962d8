// Marking a printout: its first wrong step, and the usual slip that would explain all of it.
import type { RuleTable } from "../generated/vivarium.js";
import { t, text, translate } from "../text/index.ts";
import type { Frame } from "./printout.ts";

export const EDGES = ["dead", "wrap", "fixed"] as const;
/** With `fixed`, the outer ring never changes. */
export type Edges = (typeof EDGES)[number];

const SIDES = {
  top: text("the first row"),
  bottom: text("the last row"),
  left: text("the first column"),
  right: text("the last column"),
  "top left": text("the first row and the first column"),
  "bottom right": text("the last row and the last column"),
  "top bottom": text("the first and the last row"),
  "left right": text("the first and the last column"),
  "top bottom left right": text("the outer rows and columns"),
};
export const ALL_SIDES = Object.keys(SIDES) as (keyof typeof SIDES)[];
export const SLIPS = ["inPlace", "countsItself", "unseen", "kept", "cleared"] as const;

export interface Slip {
  kind: (typeof SLIPS)[number];
  /** For the last three kinds: the cells that are not counted as neighbours, never change, or always come out dead. */
  sides?: keyof typeof SIDES;
  edges: Edges;
}

/** Rows and columns count from 0. */
export interface WrongCell {
  row: number;
  column: number;
  /** In the printout. */
  isAlive: boolean;
}

export interface Fault {
  generation: number;
  edges: Edges;
  /** In reading order. */
  cells: WrongCell[];
  slip?: Slip;
}

/** The kinds of edge under which every frame is right, or else the first fault under the likeliest kind. */
export type Marks = { right: Edges[]; fault?: undefined } | { fault: Fault };

const MIDDLE = 16;

function isOn(sides: string, { length, 0: first }: Frame, row: number, column: number): boolean {
  const touched = {
    top: row === 0,
    bottom: row === length - 1,
    left: column === 0,
    right: column === first.length - 1,
  };
  return sides !== "" && Object.entries(touched).some(([side, isTouched]) => isTouched && sides.includes(side));
}

/** The 3 × 3 around a cell, as the bits of a number. */
function arrangement(frame: Frame, row: number, column: number, edges: Edges, unseen = ""): number {
  const [height, width] = [frame.length, frame[0].length];
  let bits = 0;
  for (let place = 0; place < 9; place++) {
    let [y, x] = [row + Math.floor(place / 3) - 1, column + (place % 3) - 1];
    if (edges === "wrap") [y, x] = [(y + height) % height, (x + width) % width];
    bits = 2 * bits + (unseen && place !== 4 && isOn(unseen, frame, y, x) ? 0 : (frame[y]?.[x] ?? 0));
  }
  return bits;
}

/** What a program with this slip, or with none, prints next. */
function next(
  frame: Frame,
  { lives, neighbours }: RuleTable,
  { kind, sides, edges }: Partial<Slip> & { edges: Edges },
): Frame {
  const result = frame.map((row) => [...row]);
  const source = kind === "inPlace" ? result : frame;
  for (const [row, cells] of result.entries()) {
    for (const column of cells.keys()) {
      if (edges === "fixed" && isOn("top bottom left right", frame, row, column)) continue;
      if (sides && kind !== "unseen" && isOn(sides, frame, row, column)) {
        if (kind === "cleared") cells[column] = 0;
        continue;
      }
      const bits = arrangement(source, row, column, edges, kind === "unseen" ? sides : "");
      const vacant = neighbours & ~bits;
      // A cell that counts itself fares as if it had one more neighbour.
      if (kind === "countsItself" && bits & MIDDLE) cells[column] = vacant ? lives[bits | (vacant & -vacant)] : 0;
      else cells[column] = lives[bits];
    }
  }
  return result;
}

function firstFault(frames: Frame[], rule: RuleTable, program: Partial<Slip> & { edges: Edges }): Fault | undefined {
  for (let generation = 1; generation < frames.length; generation++) {
    const expected = next(frames[generation - 1], rule, program);
    const cells = frames[generation].flatMap((cells, row) =>
      cells.flatMap((cell, column) => (cell === expected[row][column] ? [] : { row, column, isAlive: cell === 1 })),
    );
    if (cells.length) return { generation, edges: program.edges, cells };
  }
}

export function mark(frames: Frame[], rule: RuleTable, kinds: readonly Edges[] = EDGES): Marks {
  const faults = kinds.flatMap((edges) => firstFault(frames, rule, { edges }) ?? []);
  const right = kinds.filter((edges) => !faults.some((fault) => fault.edges === edges));
  if (right.length) return { right };
  faults.sort((one, other) => other.generation - one.generation || one.cells.length - other.cells.length);
  const slips = SLIPS.flatMap(
    (kind, index) => (index < 2 ? { kind } : ALL_SIDES.map((sides) => ({ kind, sides }))) as Partial<Slip>[],
  );
  const slip = slips
    .flatMap((slip) => faults.map(({ edges }) => ({ ...slip, edges }) as Slip))
    .find((slip) => !firstFault(frames, rule, slip));
  const fault = faults.find(({ edges, generation }) => edges === slip?.edges && generation === faults[0].generation);
  return { fault: { ...(fault ?? faults[0]), slip } };
}

export function liveNeighbours(frame: Frame, rule: RuleTable, { row, column }: WrongCell, edges: Edges): number {
  return (arrangement(frame, row, column, edges) & rule.neighbours).toString(2).replaceAll("0", "").length;
}

export const edgesInWords = (edges: Edges): string =>
  ({ dead: t("dead edges"), wrap: t("wrapping edges"), fixed: t("fixed edges") })[edges];

export function slipInWords({ kind, sides = "top", edges }: Slip): string {
  const part = translate(SIDES[sides]);
  const slip = {
    inPlace: t("The program updates the board in place, so it counts some cells of the new generation."),
    countsItself: t("The program counts the cell itself as a neighbour."),
    unseen: t("The program misses an edge: it never counts the neighbours in {0}.", part),
    kept: t("The program misses an edge: it never updates {0}.", part),
    cleared: t("The program misses an edge: it leaves {0} empty.", part),
  }[kind];
  return t("One slip explains every generation, with {0}. {1}", edgesInWords(edges), slip);
}
