// Divides a trace into visits. A visit is the work on one cell: a round of the loop that writes the cell, or that might have.
import { type Cell, countUpTo, groupBy, type History, keyOf, type Slot } from "./history.ts";

export interface Visit extends Slot, Cell {
  grid: number;
  /** Null outside any loop. */
  loop: number | null;
  first: number;
  last: number;
  /** The step that wrote the cell or, if none did, the visit's last. */
  decidedAt: number;
  hasWritten: boolean;
}

/** A round that keeps coordinates, as in `alive.add((r, c))`, is deciding that cell only if it reads a neighbourhood. */
const NEIGHBOURHOOD_READS = 3;

const cellsRead = (history: History, { first, last }: Visit) =>
  new Set(history.readsBetween(first, last).map(keyOf)).size;

/** A visit for each round and each cell that it writes or aims at. */
function candidatesIn(history: History): Visit[] {
  const { changes, aims, rounds } = history.log;
  const found = new Map<string, Visit>();
  const visitOf = (slot: Slot, rowIndex: number | null, round: number | null, step: number): Visit | undefined => {
    const home = history.homeOf(slot.list);
    if (!home) return undefined;
    const [loop = null, first = step, last = step] = (round !== null && rounds[round]) || [];
    // If one list is several rows of a grid, only the index tells which of them was meant.
    const isMeant = rowIndex !== null && history.itemsOf(home.grid, step)[rowIndex] === slot.list;
    const cell = { grid: home.grid, row: isMeant ? rowIndex : home.row, column: slot.index };
    return { ...slot, ...cell, loop, first, last, decidedAt: last, hasWritten: false };
  };
  for (const [list, index, rowIndex, round, isPair] of aims) {
    const visit = visitOf({ list, index }, rowIndex, round, rounds[round]?.[2] ?? 0);
    if (!visit || (isPair && cellsRead(history, visit) < NEIGHBOURHOOD_READS)) continue;
    found.set(`${round} ${keyOf(visit)}`, visit);
  }
  for (const change of changes) {
    if (change.length === 3 || typeof change[3] === "number") continue;
    const [step, list, index, , rowIndex, round] = change;
    const visit = visitOf({ list, index }, rowIndex, round, step);
    if (visit) found.set(`${round ?? `step ${step}`} ${keyOf(visit)}`, { ...visit, decidedAt: step, hasWritten: true });
  }
  return [...found.values()].sort((a, b) => a.last - b.last || b.first - a.first || a.decidedAt - b.decidedAt);
}

/** Loops lie within loops, but each step should belong to the work on one cell. */
function withoutNesting(candidates: Visit[]): Visit[] {
  const visits: Visit[] = [];
  for (const visit of candidates) {
    const isInside = (other?: Visit) => other && other.first >= visit.first && other.loop !== visit.loop;
    // The filling of a scratch grid, such as one of neighbours, is part of the work on this cell.
    while (isInside(visits.at(-1)) && visits.at(-1)?.grid !== visit.grid) visits.pop();
    const previous = visits.at(-1);
    if (previous && keyOf(previous) === keyOf(visit) && previous.row === visit.row) {
      // Several rounds add to one cell, as in `counts[r][c] += ...`.
      previous.first = Math.min(previous.first, visit.first);
      previous.last = visit.last;
      if (visit.hasWritten || !previous.hasWritten) previous.decidedAt = visit.decidedAt;
      previous.hasWritten ||= visit.hasWritten;
    } else if (isInside(previous)) {
      // A loop over rows writes an edge cell of its own, before or after its loop over columns.
      visits.push({ ...visit, first: visit.decidedAt, last: visit.decidedAt });
    } else {
      visits.push(visit);
    }
  }
  return visits.sort((a, b) => a.decidedAt - b.decidedAt);
}

export class Visits {
  /** In the order of `decidedAt`. */
  readonly all: Visit[];
  readonly #bySlot: Map<string, Visit[]>;
  readonly #byCell: Map<string, Visit[]>;
  /** The loops in which some visit reads more than one cell. The others only fill, copy or convert. */
  readonly #decidingLoops = new Set<number | null>();

  constructor(history: History) {
    this.all = withoutNesting(candidatesIn(history));
    this.#bySlot = groupBy(this.all, keyOf);
    this.#byCell = groupBy(this.all, ({ row, column }) => `${row},${column}`);
    for (const visit of this.all) {
      if (!this.#decidingLoops.has(visit.loop) && cellsRead(history, visit) > 1) this.#decidingLoops.add(visit.loop);
    }
  }

  isDeciding(visit: Visit): boolean {
    return this.#decidingLoops.has(visit.loop);
  }

  toSlot(slot: Slot): Visit[] {
    return this.#bySlot.get(keyOf(slot)) ?? [];
  }

  /** The visits to this row and column of any grid. */
  toCell({ row, column }: Cell): Visit[] {
    return this.#byCell.get(`${row},${column}`) ?? [];
  }

  /** The visit that a step is part of. */
  at(step: number): Visit | undefined {
    const next = countUpTo(this.all, step - 1, ({ decidedAt }) => decidedAt);
    return [this.all[next], this.all[next - 1]].find((visit) => visit && visit.first <= step && step <= visit.last);
  }

  before(step: number): Visit | undefined {
    return this.all[countUpTo(this.all, step - 1, ({ decidedAt }) => decidedAt) - 1];
  }

  after(step: number): Visit | undefined {
    return this.all[countUpTo(this.all, step, ({ decidedAt }) => decidedAt)];
  }
}
