// Indexes a trace, so that the lists, the variables and the reads of any step can be had at once.
import type { TraceLog, Value } from "./log.ts";

/** One item of one list. */
export interface Slot {
  list: number;
  index: number;
}

export interface Read extends Slot {
  step: number;
  value: string;
  /** As the program wrote them, so they may be negative. The row's is null if it is not known. */
  writtenIndex: number;
  rowIndex: number | null;
}

export interface Cell {
  row: number;
  column: number;
}

/** The grid that a list is a row of, at some time in the call. */
export interface Home {
  grid: number;
  row: number;
}

type Change = TraceLog["changes"][number];

export const keyOf = ({ list, index }: Slot) => `${list},${index}`;

/** How many of the items, which are in the order of their steps, are at or before this step. */
export function countUpTo<Item>(items: Item[], step: number, stepOf: (item: Item) => number): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (stepOf(items[middle]) <= step) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function groupBy<Key, Item>(items: Iterable<Item>, keyOfItem: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOfItem(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

const stepOfEntry = (entry: [number, ...unknown[]]) => entry[0];

export class History {
  readonly log: TraceLog;
  readonly lastStep: number;
  readonly #changes: Map<number, Change[]>;
  readonly #variables: Map<number, TraceLog["variables"]>;
  readonly #variablesByName = new Map<number, Map<string, TraceLog["variables"]>>();
  readonly #homes = new Map<number, Home>();
  /** The lists that hold lists and nothing else. */
  readonly #grids = new Set<number>();

  constructor(log: TraceLog) {
    this.log = log;
    this.lastStep = log.steps.length - 1;
    this.#changes = groupBy(log.changes, ([, list]) => list);
    this.#variables = groupBy(log.variables, ([, scope]) => scope);
    // A row may be in several grids. Its place in the result matters most, and then its place in the given grid.
    for (const list of [log.result, log.given, ...this.#changes.keys()]) {
      if (list !== null) this.#findRows(list);
    }
  }

  #findRows(grid: number): void {
    const changes = this.#changes.get(grid) ?? [];
    const itemsOf = (change: Change): [number, Value][] =>
      change.length === 3 ? [...change[2].entries()] : [[change[2], change[3]]];
    const rows = changes.flatMap(itemsOf).filter(([, item]) => typeof item === "number");
    if (rows.length === 0) return;
    this.#grids.add(grid);
    for (const [row, list] of rows) {
      if (!this.#homes.has(list as number)) this.#homes.set(list as number, { grid, row });
    }
  }

  /** Whether a list holds other lists at any time. So a grid is one already while it is empty. */
  isGrid(list: number): boolean {
    return this.#grids.has(list);
  }

  homeOf(list: number): Home | undefined {
    return this.#homes.get(list);
  }

  #changesUpTo(list: number, step: number): Change[] {
    const changes = this.#changes.get(list) ?? [];
    return changes.slice(0, countUpTo(changes, step, stepOfEntry));
  }

  /** A list's items after a step. */
  itemsOf(list: number, step: number): Value[] {
    let items: Value[] = [];
    for (const change of this.#changesUpTo(list, step)) {
      if (change.length === 3) items = [...change[2]];
      else items[change[2]] = change[3];
    }
    return items;
  }

  /** The step in which a list was last made or changed as a whole, up to the given one. */
  filledAt(list: number, step: number): number {
    return this.#changesUpTo(list, step).findLast((change) => change.length === 3)?.[0] ?? 0;
  }

  /** A scope's variables after a step, in the order in which they first appeared. */
  variablesOf(scope: number, step: number): { name: string; value: Value; isNew: boolean }[] {
    let byName = this.#variablesByName.get(scope);
    if (!byName) {
      byName = groupBy(this.#variables.get(scope) ?? [], ([, , name]) => name);
      this.#variablesByName.set(scope, byName);
    }
    return [...byName].flatMap(([name, entries]) => {
      const [since, , , value = null] = entries[countUpTo(entries, step, stepOfEntry) - 1] ?? [];
      return value === null ? [] : [{ name, value, isNew: since === step }];
    });
  }

  /** The reads of cells of any grid, from the first step to the last. */
  readsBetween(first: number, last: number): Read[] {
    const { reads } = this.log;
    return reads
      .slice(countUpTo(reads, first - 1, stepOfEntry), countUpTo(reads, last, stepOfEntry))
      .filter(([, list]) => this.#homes.has(list))
      .map(([step, list, index, writtenIndex, value, rowIndex]) => ({
        step,
        list,
        index,
        writtenIndex,
        value,
        rowIndex,
      }));
  }
}
