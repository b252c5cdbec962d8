// An experiment from a script or a shell: checking what is asked for, and running it on threads.
import type { WorldGuide } from "../generated/vivarium.js";
import { bytesOf } from "../runtime/bytes.ts";
import { countOf, type Plan, runAll, type Settings, settingsOf, spaced } from "../runtime/experiment.ts";
import type { Session } from "../runtime/session.ts";
import { createSession } from "./session.ts";
import type { SweepOptions, SweepRow } from "./sweep-types.ts";
import { checked, errandRunner, MEMORY_LIMIT, threadsFor } from "./threads.ts";

const MOST_RUNS = 1_000_000;
const MOST_STEPS = 1_000_000_000;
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

function valuesOf(session: Session, guide: WorldGuide, key: string, given: SweepOptions["vary"][string]): string[] {
  const canonical = (value: unknown) => session.query({ setting: [key, String(value)] });
  if (typeof given !== "string") return given.map(canonical);
  if (!given.includes("..")) return given.split(",").map(canonical);
  const [, from, to, count] = /^(.+?)\.\.(.+)\/\s*(\d+)\s*$/.exec(given) ?? [];
  if (!count) throw new Error(`“${given}” is no range. Write FROM..TO/COUNT, as in ${key}=0..1/11.`);
  const ends = [from, to].map(canonical).map(Number);
  const range = guide.parameters.find((parameter) => parameter.key === key)?.range;
  if (!range) throw new Error(`“${key}” is no number, so it takes a list and not a range.`);
  const values = spaced(ends[0], ends[1], checked(`the count of ${key}`, Number(count), 2, MOST_RUNS), range);
  if (values.length < Number(count))
    throw new Error(`“${key}” has no ${count} different values from ${from} to ${to}.`);
  return values;
}

/** It opens the largest of the worlds, to see what that takes. */
async function threadsThatFit(session: Session, start: string, { vary }: Plan): Promise<number> {
  const sides = vary.filter(({ key }) => key === "width" || key === "height");
  const settings: Settings = sides.map(({ key, values }) => [key, `${Math.max(...values.map(Number))}`]);
  if (settings.length > 0) await session.load({ bytes: bytesOf(start), settings });
  return Math.floor((MEMORY_LIMIT * 2 ** 20) / (WORLDS_PER_THREAD * session.query("summary").memory));
}

/** Checks everything, and gives the columns and the way to run it. Rows are handed over in order, and the rest on a stop. */
export async function prepareSweep(options: SweepOptions) {
  const { session, module } = await createSession();
  try {
    const fixed = Object.entries(options.parameters ?? {}).map(([key, value]): [string, string] => [
      key,
      String(value),
    ]);
    const twice = fixed.find(([key]) => key === "seed" || Object.hasOwn(options.vary, key));
    if (twice) throw new Error(`“${twice[0]}” differs from run to run, so it cannot be set as well.`);
    await openWorld(session, options.world, fixed);
    const guide = session.query("worldGuide") as WorldGuide;
    if (guide.isClassic) throw new Error(`“${guide.name}” is a classic board, which has nothing to vary. Try “life”.`);
    const vary = Object.entries(options.vary).map(([key, given]) => ({
      key,
      values: valuesOf(session, guide, key, given),
    }));
    const plan = {
      vary,
      seeds: checked("seeds", options.seeds ?? 10, 1, MOST_RUNS),
      steps: checked("steps", options.steps ?? 100, 0, MOST_STEPS),
    };
    if (vary.length === 0 || countOf(plan) === 0) throw new Error("Name a parameter to vary, and its values.");
    if (countOf(plan) > MOST_RUNS)
      throw new Error(`That makes ${countOf(plan)} runs, which is past the limit of ${MOST_RUNS}.`);
    const start = (await session.run({ sharePart: "recipe" })).fragment;
    const threads = Math.min(threadsFor(options.threads), await threadsThatFit(session, start, plan));
    const measures = guide.measures.map(({ name }) => name);
    const run = (take: (rows: SweepRow[]) => unknown, signal = options.signal) =>
      runSweep({ plan, start, measures, threads, module }, { ...options, signal }, take);
    return { keys: vary.map(({ key }) => key), measures, run };
  } finally {
    session.dispose();
  }
}

interface Prepared {
  plan: Plan;
  start: string;
  measures: string[];
  threads: number;
  module: WebAssembly.Module;
}

async function runSweep(
  { plan, start, measures, threads, module }: Prepared,
  options: SweepOptions,
  take: (rows: SweepRow[]) => unknown,
) {
  const [runner, total, early] = [errandRunner(module, threads), countOf(plan), new Map<number, SweepRow>()];
  let [next, finished] = [0, 0];
  const handOver = (numbers: number[]) => take(numbers.map((number) => early.get(number) as SweepRow));
  try {
    await runAll(plan, {
      runs: Array(total).keys(),
      threads: runner.threads,
      signal: options.signal,
      send: (starts, signal) =>
        runner.run("runs", { load: { bytes: bytesOf(start) }, starts, steps: plan.steps }, signal) as never,
      take(numbers, runs) {
        for (const [at, { generation, end }] of runs.entries()) {
          const typed = settingsOf(plan, numbers[at]).map(([key, value]) => [
            key,
            Number.isNaN(+value) ? value : +value,
          ]);
          const { seed, ...settings } = Object.fromEntries(typed);
          early.set(numbers[at], {
            settings,
            seed,
            generation,
            measures: Object.fromEntries(measures.map((name, place) => [name, end[place]])),
          });
        }
        finished += runs.length;
        options.onProgress?.(finished, total);
        const due: number[] = [];
        while (early.has(next)) due.push(next++);
        const taken = handOver(due);
        for (const number of due) early.delete(number);
        return taken;
      },
    });
  } finally {
    await handOver([...early.keys()].sort((one, other) => one - other));
  }
}
