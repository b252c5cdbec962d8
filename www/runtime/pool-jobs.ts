// Work that starts from bytes, on a board of its own. So it runs alike in a worker of the pool and in place.
import {
  type Command,
  Core,
  type Experiment,
  type Load,
  type PupilFile,
  type Runs,
  type Search,
  type Theme,
} from "../generated/vivarium.js";
import { askActivity } from "./activities.ts";
import { serveBand } from "./band.ts";
import type { Job } from "./scheduler.ts";
import { Session } from "./session.ts";
import { drawThumbnail, type ThumbnailSpec } from "./thumbnail.ts";

/** The board that a job has to itself. */
export interface JobContext {
  session: Session;
  mebibytes: number;
}

/** What a picture shows: a file, a save or a world. */
export type PictureSource = { load: Load } | Extract<Command, { openWorld: unknown }>;

const POOL_JOBS = {
  async identify({ session, mebibytes }: JobContext, { load }: { load: Load }) {
    await session.load(load);
    return session.run({ identify: { mebibytes } });
  },

  async census({ session, mebibytes }: JobContext, { load }: { load: Load }) {
    await session.load(load);
    return session.run({ census: { mebibytes } });
  },

  async picture(
    { session }: JobContext,
    { subject, theme, spec }: { subject: PictureSource; theme: Theme; spec: ThumbnailSpec },
  ) {
    session.command({ setTheme: theme });
    await ("load" in subject ? session.load(subject.load) : session.apply(subject));
    return drawThumbnail(session, spec);
  },

  async describe({ session }: JobContext, { load, experiment }: { load: Load; experiment: Experiment }) {
    await session.load(load);
    return askActivity(session, { description: experiment });
  },

  async runs({ session, mebibytes }: JobContext, { load, starts, steps }: { load: Load } & Omit<Runs, "mebibytes">) {
    await session.load(load);
    return session.run({ runs: { starts, steps, mebibytes } });
  },

  search: ({ session }: JobContext, search: Search) => session.run({ search }),

  examine: ({ session }: JobContext, work: PupilFile) => session.run({ examine: work }),

  band: serveBand,

  async share({ session }: JobContext, { load }: { load: Load }) {
    await session.load(load);
    return session.run({ sharePart: "start" });
  },

  /** A save as a file that opens again just as it is. */
  async export({ session }: JobContext, { load }: { load: Load }) {
    await session.load(load);
    return session.run({ workFile: {} });
  },
};

type AnyName = keyof typeof POOL_JOBS;
/** Those that are jobs of their own. A band is part of a journey. */
export type PoolJobName = Exclude<AnyName, "band">;
export type InputOf<Name extends AnyName> = Parameters<(typeof POOL_JOBS)[Name]>[1];
export type ResultOf<Name extends PoolJobName> = Awaited<ReturnType<(typeof POOL_JOBS)[Name]>>;

export interface PoolJob<Name extends AnyName = AnyName> {
  name: Name;
  input: InputOf<Name>;
  /** Its share of the memory limit. */
  mebibytes: number;
  /** The ports that the input holds. Such a job is of use only in another worker. */
  transfer?: readonly MessagePort[];
}

export interface JobWatcher {
  signal?: AbortSignal;
  onProgress(progress: Job["progress"]): void;
}

export async function runPoolJob(
  { name, input, mebibytes }: PoolJob,
  { signal, onProgress }: JobWatcher,
): Promise<unknown> {
  const session = new Session(new Core());
  const stop = () => session.scheduler.stop(() => true, signal?.reason);
  signal?.addEventListener("abort", stop);
  session.scheduler.onProgress = () => {
    for (const job of session.scheduler.jobs) onProgress(job.progress);
  };
  session.command({ configure: { algorithm: "automatic", mebibytes } });
  let hasTrapped = false;
  try {
    return await POOL_JOBS[name]({ session, mebibytes }, input as never);
  } catch (error) {
    hasTrapped = error instanceof WebAssembly.RuntimeError;
    throw error;
  } finally {
    signal?.removeEventListener("abort", stop);
    if (!hasTrapped) session.dispose();
  }
}
