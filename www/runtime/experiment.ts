// The runs of an experiment, and doing them side by side. The page and the program share it.
import type { Run, WorldRange } from "../generated/vivarium.js";

/** A batch of runs grows until it takes about this long, which hides the cost of sending it. */
const BATCH_MS = 250;
const LARGEST_BATCH = 1000;

export interface Plan {
  /** Each value as a person would type it. */
  vary: { key: string; values: string[] }[];
  seeds: number;
  steps: number;
}

export type Settings = [string, string][];

export const countOf = ({ vary, seeds }: Plan): number =>
  vary.reduce((count, { values }) => count * values.length, seeds);

/** Runs are numbered with the seed, which comes last, changing fastest. */
export function settingsOf({ vary, seeds }: Plan, run: number): Settings {
  let rest = Math.floor(run / seeds);
  const varied = vary.toReversed().map(({ key, values }): [string, string] => {
    const value = values[rest % values.length];
    rest = Math.floor(rest / values.length);
    return [key, value];
  });
  return [...varied.reverse(), ["seed", `${(run % seeds) + 1}`]];
}

/** Evenly spaced values, which are whole if the range's step is. Those that then coincide are given once. */
export function spaced(from: number, to: number, count: number, { step }: Pick<WorldRange, "step">): string[] {
  const value = (at: number) => from + ((to - from) * at) / Math.max(count - 1, 1);
  return [...new Set(Array.from({ length: count }, (_, at) => `${Number(value(at).toFixed(step >= 1 ? 0 : 6))}`))];
}

interface Work {
  /** The numbers of the runs to do. */
  runs: Iterator<number>;
  threads: number;
  signal?: AbortSignal;
  send(starts: Settings[], signal: AbortSignal): Promise<Run[]>;
  /** It may make the thread wait, as for a slow reader. */
  take(numbers: number[], runs: Run[]): unknown;
}

/** The first failure stops all the threads. */
export async function runAll(plan: Plan, { runs, threads, signal, send, take }: Work): Promise<void> {
  const life = new AbortController();
  const stop = () => life.abort(signal?.reason);
  signal?.throwIfAborted();
  signal?.addEventListener("abort", stop);
  const thread = async () => {
    for (let size = 1; ; ) {
      const numbers: number[] = [];
      for (let next = runs.next(); !next.done; next = runs.next()) if (numbers.push(next.value) === size) break;
      if (numbers.length === 0) return;
      const start = performance.now();
      const results = await send(
        numbers.map((run) => settingsOf(plan, run)),
        life.signal,
      );
      const fitting = Math.ceil((size * BATCH_MS) / (performance.now() - start));
      size = Math.min(fitting, 2 * size, LARGEST_BATCH);
      await take(numbers, results);
    }
  };
  await Promise.all(Array.from({ length: threads }, thread)).finally(() => {
    signal?.removeEventListener("abort", stop);
    life.abort();
  });
}
