// An experiment from a script or a shell: checking what is asked for, and running it on threads.
import type { Plan, Run, SweepValues } from "../generated/vivarium.js";
import { askActivity } from "../runtime/activities.ts";
import { type Batch, runBatches } from "../runtime/batches.ts";
import { bytesOf } from "../runtime/bytes.ts";
import type { Session } from "../runtime/session.ts";
import { createSession } from "./session.ts";
import type { SweepOptions, SweepRow } from "./sweep-types.ts";
import { jobRunner, MEMORY_LIMIT, threadsFor } from "./threads.ts";

type Settings = [key: string, value: string][];

/** The settings of a million runs would take too much memory, so they are fetched this many at a time. */
const RUNS_AT_A_TIME = 50_000;
/** A thread holds the world that it was sent, the one that it runs, and what a step needs. */
const WORLDS_PER_THREAD = 3;

/** Opens a world by its name, or an invention. */
export async function openWorld(session: Session, world: string | Uint8Array, settings: Settings): Promise<void> {
  if (typeof world === "string" && !/\s/.test(world))
    return void (await session.apply({ openWorld: { name: world, settings } }));
  const load = { bytes: bytesOf(world) };
  await session.load(load);
  if (session.query("setup").world !== "invention")
    throw new Error("This is no invention. One begins with a line such as “world Forest fire”.");
  await session.load({ ...load, settings });
}

const valuesOf = (given: SweepOptions["vary"][string]): SweepValues =>
  typeof given === "string" ? { text: given } : { list: given.map(String) };

/** It opens the largest of the worlds, to see what that takes. */
async function threadsThatFit(session: Session, start: Uint8Array, { vary }: Plan): Promise<number> {
  const sides = vary.filter(({ key }) => key === "width" || key === "height");
  const settings: Settings = sides.map(({ key, values }) => [key, `${Math.max(...values.map(Number))}`]);
  if (settings.length > 0) await session.load({ bytes: start, settings });
  return Math.floor((MEMORY_LIMIT * 2 ** 20) / (WORLDS_PER_THREAD * session.query("summary").memory));
}

function rowOf(start: Settings, run: Run, measures: string[]): SweepRow {
  const typed = start.map(([key, value]) => [key, Number.isNaN(Number(value)) ? value : Number(value)]);
  const { seed, ...settings } = Object.fromEntries(typed);
  const values = measures.map((name, place) => [name, run.end[place]]);
  return { settings, seed, generation: run.generation, measures: Object.fromEntries(values) };
}

export interface SweepReader {
  /** Called once all options have been checked, with the varied keys and the names of the measures. */
  begin?(keys: string[], measures: string[]): unknown;
  /** Gets the rows in order. After a stop it also gets those that were finished early. */
  take(rows: SweepRow[]): unknown;
}

export async function runSweep(options: SweepOptions, reader: SweepReader): Promise<void> {
  const { session, module } = await createSession();
  try {
    const fixed: Settings = Object.entries(options.parameters ?? {}).map(([key, value]) => [key, String(value)]);
    await openWorld(session, options.world, fixed);
    const plan = await askActivity(session, {
      sweepPlan: {
        vary: Object.entries(options.vary).map(([key, given]) => [key, valuesOf(given)]),
        fixedKeys: fixed.map(([key]) => key),
        seeds: options.seeds ?? 10,
        steps: options.steps ?? 100,
      },
    });
    const measures = session.query("worldGuide")?.measures.map(({ name }) => name) ?? [];
    const load = { bytes: bytesOf((await session.run({ sharePart: "recipe" })).fragment) };
    const threads = Math.min(threadsFor(options.threads), await threadsThatFit(session, load.bytes, plan));
    const runner = jobRunner(module, threads);
    const keys = plan.vary.map(({ key }) => key);
    await reader.begin?.(keys, measures);

    let finished = 0;
    for (let from = 0; ; from += RUNS_AT_A_TIME) {
      const { settings, total } = await askActivity(session, { runSettings: { plan, from, count: RUNS_AT_A_TIME } });
      if (settings.length === 0) return;
      const startsOf = (batch: Batch) => settings.slice(batch.from, batch.from + batch.count);
      await runBatches({
        from: 0,
        until: settings.length,
        threads: runner.threads,
        firstCount: 1,
        allowsGaps: true,
        signal: options.signal,
        run: (batch, signal) => runner.run("runs", { load, starts: startsOf(batch), steps: plan.steps }, signal),
        take(runs, batch) {
          finished += runs.length;
          options.onProgress?.(finished, total);
          return reader.take(startsOf(batch).map((start, place) => rowOf(start, runs[place], measures)));
        },
      });
    }
  } finally {
    session.dispose();
  }
}
