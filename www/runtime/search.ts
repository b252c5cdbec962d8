// A soup search in batches, side by side. The page and the program share it.
import type { Find, Finds, LongLived, Soups } from "../generated/vivarium.js";
import { failure } from "../text/index.ts";

/** A batch grows until it takes about this long, which hides the cost of sending it. */
const BATCH_MS = 200;
/** A rule is explosive if so many of the first so many soups never come to rest. */
const EXPLODED = 6;
export const FIRST_SOUPS = 8;
const MOST_SOUPS_KEPT = 5;
/** Some rules make new objects without end. Past this many kinds a search stops, so that its memory is bounded. */
const MOST_KINDS = 100_000;

export interface Subject extends Soups {
  rule: string;
}

/** All that the first `soups` soups have left. */
export interface Tally {
  soups: number;
  finds: Map<string, Find>;
  longest: LongLived[];
}

export const emptyTally = (): Tally => ({ soups: 0, finds: new Map(), longest: [] });

/** The batch must be the next after the tally's soups. */
function add(tally: Tally, { finds, longest }: Finds, soups: number): void {
  for (const find of finds) {
    const known = tally.finds.get(find.apgcode);
    if (known)
      Object.assign(known, {
        count: known.count + find.count,
        soups: [...known.soups, ...find.soups].slice(0, MOST_SOUPS_KEPT),
      });
    else tally.finds.set(find.apgcode, find);
  }
  tally.longest = [...tally.longest, ...longest]
    .sort((a, b) => b.generations - a.generations)
    .slice(0, MOST_SOUPS_KEPT);
  tally.soups += soups;
}

export const commonestFirst = ({ finds }: Tally): Find[] =>
  [...finds.values()].sort((a, b) => b.count - a.count || (a.apgcode < b.apgcode ? -1 : 1));

/** The rows of a CSV file, after its header. */
export const rowsOf = (tally: Tally, nameOf: (apgcode: string) => string | undefined) =>
  commonestFirst(tally).map(({ apgcode, count, soups }) => ({
    apgcode,
    count,
    name: nameOf(apgcode) ?? "",
    soup: soups[0],
  }));

interface Work {
  until: number;
  threads: number;
  signal?: AbortSignal;
  send(from: number, count: number, signal: AbortSignal): Promise<Finds>;
  /** A thread waits for this before each batch. */
  turnOf?(thread: number, signal: AbortSignal): Promise<unknown> | undefined;
  onProgress?(): void;
}

/** Goes on from where the tally stands. However it ends, the tally is that of all soups up to some number. */
export async function runSearch(
  tally: Tally,
  { until, threads, signal, send, turnOf, onProgress }: Work,
): Promise<void> {
  const life = new AbortController();
  const stop = () => life.abort(signal?.reason);
  signal?.throwIfAborted();
  signal?.addEventListener("abort", stop);
  const early = new Map<number, [Finds, number]>();
  let next = tally.soups;
  const batch = async (size: number) => {
    const [from, count] = [next, Math.min(size, until - next)];
    next += count;
    early.set(from, [await send(from, count, life.signal), count]);
    life.signal.throwIfAborted();
    for (let due = early.get(tally.soups); due; due = early.get(tally.soups)) {
      early.delete(tally.soups);
      add(tally, ...due);
    }
    onProgress?.();
    if (tally.finds.size > MOST_KINDS)
      throw failure("The search has stopped at its limit of {0} kinds of object.", String(MOST_KINDS));
  };
  const thread = async (_: unknown, index: number) => {
    for (let size = FIRST_SOUPS; ; ) {
      await turnOf?.(index, life.signal);
      if (next >= until) return;
      const start = performance.now();
      await batch(Math.min(size, Math.ceil((until - next) / threads)));
      size = Math.min(Math.ceil((size * BATCH_MS) / (performance.now() - start)), 4 * size);
    }
  };
  try {
    if (next === 0) await batch(FIRST_SOUPS);
    if (next === FIRST_SOUPS) checkCalm(tally);
    await Promise.all(Array.from({ length: threads }, thread));
  } finally {
    signal?.removeEventListener("abort", stop);
    life.abort();
  }
}

function checkCalm({ finds }: Tally): void {
  const wild = ["zz_EXPLOSIVE", "zz_LINEAR", "PATHOLOGICAL"].reduce(
    (sum, code) => sum + (finds.get(code)?.count ?? 0),
    0,
  );
  if (wild < EXPLODED) return;
  throw failure(
    "This rule is explosive: {0} of the first {1} soups kept growing or never came to rest, so they left no objects to count.",
    String(wild),
    String(FIRST_SOUPS),
  );
}
