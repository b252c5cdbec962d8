// All that the view shows of one step: the lines, the variables, and the grids with the cells that were read.
import { type Cell, groupBy, type History, keyOf, type Read } from "./history.ts";
import type { Value } from "./log.ts";
import type { Visit, Visits } from "./visits.ts";

/** The harness gives these names to what a function returns, and to a list that a comprehension is making. */
export const RETURNED = "<returned>";
export const DRAFT = "<draft>";

/** A grid is drawn up to this size, which holds the classroom board with a ring around it. */
const MAX_ROWS = 40;
const MAX_COLUMNS = 64;
const MAX_GRIDS = 8;
const MAX_FRAMES = 8;
const MAX_SHOWN_ITEMS = 16;

export interface CellView {
  /** Missing where the grid has no cell yet. */
  value?: string;
  /** The cell that is being worked on. */
  isCurrent: boolean;
  /** It is in the same row and column as that cell, in another grid of the same size. */
  isTwin: boolean;
  /** How often it has been read during the work on the current cell. */
  reads: number;
  /** The index by which it was read, if that was negative. */
  negativeRow?: number;
  negativeColumn?: number;
  /** Its old value, if it was read after it had been overwritten. */
  was?: string;
}

export interface GridView {
  list: number;
  /** Empty for the given grid, once no variable holds it. */
  names: string[];
  /** Two variables of one function hold these rows. A parameter and its argument are not remarked on. */
  twoNames?: [string, string];
  /** The first two rows that are one and the same list. */
  sameRows?: [number, number];
  /** The name of an earlier grid with which it has some rows in common, but not all. */
  sharesRowsWith?: string;
  rows: { list?: number; cells: CellView[] }[];
  isCropped: boolean;
}

export interface Frame {
  /** The function's name. It is empty for the globals. */
  name: string;
  /** All but the grids. */
  variables: { name: string; text: string; isNew: boolean }[];
}

export interface Moment {
  firstLine: number;
  lastLine: number;
  /** The running function comes first, then its callers, and the globals last. */
  frames: Frame[];
  grids: GridView[];
  visit?: Visit;
}

type Variables = { name: string; variables: ReturnType<History["variablesOf"]> }[];

/** True is as good as 1. */
export const asCell = (value: string) => ({ True: "1", False: "0" })[value as "True" | "False"] ?? value;

/** The scopes in use at a step. A generator expression or a lambda counts as part of the function around it. */
function variablesAt(history: History, step: number): Variables {
  const frames: Variables = [];
  let inner: Variables[number]["variables"] = [];
  let scope: number | null = history.log.steps[step][2];
  for (let depth = 0; scope !== null && depth < MAX_FRAMES; depth++) {
    const [name, caller]: [string, number | null] = history.log.scopes[scope] ?? ["", null];
    const own = history.variablesOf(scope, step);
    // Python counts the outer variables that an inner function uses among its own.
    const isInherited = ({ name, value }: (typeof own)[number]) =>
      own.some((v) => v.name === name && v.value === value);
    inner = inner.filter((variable) => !isInherited(variable));
    inner = [...own.filter(({ name }) => !inner.some((variable) => variable.name === name)), ...inner];
    if (!name.startsWith("<") || caller === null) {
      frames.push({ name, variables: inner });
      inner = [];
    }
    scope = caller;
  }
  return [...frames, { name: "", variables: history.variablesOf(0, step) }];
}

function textOf(history: History, value: Value, step: number): string {
  if (typeof value === "string") return value;
  const items = history.itemsOf(value, step);
  const shown = items.slice(0, MAX_SHOWN_ITEMS).map((item) => (typeof item === "string" ? item : "[…]"));
  return `[${[...shown, ...(items.length > shown.length ? ["…"] : [])].join(", ")}]`;
}

/** The value that a cell had before this pass over the board changed it, if that differs from what was read. */
function overwrittenValue(history: History, visits: Visits, read: Read, visit?: Visit): string | undefined {
  if (!visit || !visits.isDeciding(visit)) return undefined;
  const { given } = history.log;
  const isGiven = given !== null && history.itemsOf(given, 0).includes(read.list);
  const overwriting = visits
    .toSlot(read)
    .find((other) => other.hasWritten && other.last < visit.first && (isGiven || other.loop === visit.loop));
  const old = overwriting && history.itemsOf(read.list, overwriting.first - 1)[read.index];
  return typeof old === "string" && asCell(old) !== asCell(read.value) ? old : undefined;
}

/** What has been read for the present cell. If its count comes from a grid of counts, so does what was read for that. */
function readsAt(history: History, visits: Visits, step: number): Read[] {
  const visit = visits.at(step);
  // A call that gives a number, such as a count of neighbours, is all the work on one cell.
  const isForOneCell = typeof history.log.returned === "number";
  const reads = history.readsBetween(visit?.first ?? (isForOneCell ? 0 : step), step);
  if (!visit) return reads;
  const readSlots = new Set(reads.map(keyOf));
  const counting = visits
    .toCell(visit)
    .findLast((other) => other.last < visit.first && other.grid !== visit.grid && readSlots.has(keyOf(other)));
  return counting && visits.isDeciding(counting)
    ? [...history.readsBetween(counting.first, counting.last), ...reads]
    : reads;
}

/** The cells that were read lie in the old grid, so that needs a mark for the cell that they are the neighbours of. */
function markTwins(grids: GridView[], visit?: Visit): void {
  const cellIn = ({ rows }: GridView) => visit && rows[visit.row]?.cells[visit.column];
  const sizeOf = ({ rows }: GridView) => `${rows.length} × ${rows[0]?.cells.length}`;
  const current = grids.find((grid) => cellIn(grid)?.isCurrent);
  for (const grid of grids) {
    const cell = cellIn(grid);
    if (cell && current && grid !== current && sizeOf(grid) === sizeOf(current)) cell.isTwin = true;
  }
}

export function momentAt(history: History, visits: Visits, step: number): Moment {
  const [firstLine, lastLine] = history.log.steps[step];
  const frames = variablesAt(history, step);
  const visit = visits.at(step);
  const reads = groupBy(readsAt(history, visits, step), keyOf);
  const heldLists = frames.flatMap(({ variables }) => variables.map(({ value }) => value));
  const isGrid = (value: Value): value is number => typeof value === "number" && history.isGrid(value);

  /** A grid's rows. A row that is still being filled is drawn in the place that it will get. */
  function rowsOf(grid: number): Value[] {
    const rows = history.itemsOf(grid, step);
    for (const list of heldLists) {
      const home = typeof list === "number" ? history.homeOf(list) : undefined;
      if (home?.grid === grid && home.row === rows.length && !rows.includes(list)) return [...rows, list];
    }
    return rows;
  }

  function cellOf(rows: Value[], { row, column }: Cell, value: Value | undefined): CellView {
    const list = rows[row];
    const isRepeated = rows.indexOf(list) !== rows.lastIndexOf(list);
    const isThisRow = (rowIndex: number | null) =>
      !isRepeated || rowIndex === null || (rowIndex + rows.length) % rows.length === row;
    const own = (reads.get(`${list},${column}`) ?? []).filter(({ rowIndex }) => isThisRow(rowIndex));
    const negative = (indices: (number | null)[]) => indices.find((index) => index !== null && index < 0) ?? undefined;
    return {
      value: typeof value === "number" ? "[…]" : value,
      isCurrent: visit !== undefined && visit.list === list && visit.index === column && isThisRow(visit.row),
      isTwin: false,
      reads: own.length,
      negativeRow: negative(own.map(({ rowIndex }) => rowIndex)),
      negativeColumn: negative(own.map(({ writtenIndex }) => writtenIndex)),
      was: own[0] && overwrittenValue(history, visits, own[0], visit),
    };
  }

  /** A grid is drawn at the size that it will have, so that nothing moves while it grows. */
  function draw(grid: number, rows: Value[]) {
    const finalRows = history.itemsOf(grid, history.lastStep);
    const itemsIn = (row: Value | undefined, at: number) => (typeof row === "number" ? history.itemsOf(row, at) : []);
    const height = Math.max(rows.length, finalRows.length);
    const drawnRows = Array.from({ length: Math.min(height, MAX_ROWS) }, (_, row) => row);
    const items = drawnRows.map((row) => itemsIn(rows[row], step));
    const lengths = drawnRows.map((row) =>
      Math.max(items[row].length, itemsIn(finalRows[row], history.lastStep).length),
    );
    const width = Math.max(0, ...lengths);
    return {
      rows: drawnRows.map((row) => ({
        list: typeof rows[row] === "number" ? rows[row] : undefined,
        cells: Array.from({ length: Math.min(width, MAX_COLUMNS) }, (_, column) =>
          cellOf(rows, { row, column }, items[row][column]),
        ),
      })),
      isCropped: height > MAX_ROWS || width > MAX_COLUMNS,
    };
  }

  const holders = frames
    .toReversed()
    .flatMap(({ variables }, frame) =>
      variables.flatMap(({ name, value }) =>
        isGrid(value) ? [{ name, frame, list: value, rows: rowsOf(value) }] : [],
      ),
    );
  const { given } = history.log;
  if (given !== null && isGrid(given)) holders.unshift({ name: "", frame: -1, list: given, rows: rowsOf(given) });
  // Grids with the same rows are one grid, even if one is a shallow copy of the other.
  const groups = [...groupBy(holders, ({ list, rows }) => rows.join() || `empty ${list}`).values()].slice(0, MAX_GRIDS);
  const namesIn = (group: typeof holders) => [...new Set(group.map(({ name }) => name))].filter(Boolean);
  const grids = groups.map((group, place): GridView => {
    const [{ list, rows }] = group;
    const named = group.filter(({ name }) => name && !name.startsWith("<"));
    const pair = [...groupBy(named, ({ frame }) => frame).values()].find(({ length }) => length > 1);
    const repeated = rows.findIndex((row, index) => typeof row === "number" && rows.indexOf(row) < index);
    const overlaps = (other: typeof group) =>
      other[0].rows.some((row) => typeof row === "number" && rows.includes(row));
    return {
      list,
      names: namesIn(group),
      twoNames: pair && [pair[0].name, pair[1].name],
      sameRows: repeated < 0 ? undefined : [rows.indexOf(rows[repeated]), repeated],
      sharesRowsWith: namesIn(groups.slice(0, place).find(overlaps) ?? [])[0],
      ...draw(list, rows),
    };
  });

  markTwins(grids, visit);

  const isDrawnDraft = (name: string, value: Value) =>
    name.startsWith(DRAFT) && grids.some(({ rows }) => rows.some(({ list }) => list === value));
  return {
    firstLine,
    lastLine,
    frames: frames.map(({ name, variables }) => ({
      name,
      variables: variables
        .filter(({ name, value }) => !isGrid(value) && !isDrawnDraft(name, value))
        .map(({ name, value, isNew }) => ({ name, isNew, text: textOf(history, value, step) })),
    })),
    grids,
    visit,
  };
}
