// Work that starts from bytes, on a board of its own. So it runs alike in a worker of the pool and in place.
import {
  type Command,
  Core,
  type Experiment,
  type Load,
  type Runs,
  type Search,
  type Theme,
} from "../generated/vivarium.js";
import { askActivity } from "./activities.ts";
import { serveBand } from "./band.ts";
import { type Shot, shoot } from "./reels.ts";
import type { Job } from "./scheduler.ts";
import { Session } from "./session.ts";

/** The board that an errand has to itself. */
export interface Desk {
  session: Session;
  mebibytes: number;
}

/** What a picture shows: a file, a save or a world. */
export type Subject = { load: Load } | Extract<Command, { openWorld: unknown }>;

const ERRANDS = {
  async identify({ session, mebibytes }: Desk, { load }: { load: Load }) {
    await session.load(load);
    return session.run({ identify: { mebibytes } });
  },

  async census({ session, mebibytes }: Desk, { load }: { load: Load }) {
    await session.load(load);
    return session.run({ census: { mebibytes } });
  },

  async picture({ session }: Desk, { subject, theme, shot }: { subject: Subject; theme: Theme; shot: Shot }) {
    session.command({ setTheme: theme });
    await ("load" in subject ? session.load(subject.load) : session.apply(subject));
    return shoot(session, shot);
  },

  async describe({ session }: Desk, { load, experiment }: { load: Load; experiment: Experiment }) {
    await session.load(load);
    return askActivity(session, { description: experiment });
  },

  async runs({ session, mebibytes }: Desk, { load, starts, steps }: { load: Load } & Omit<Runs, "mebibytes">) {
    await session.load(load);
    return session.run({ runs: { starts, steps, mebibytes } });
  },

  search: ({ session }: Desk, search: Search) => session.run({ search }),

  band: serveBand,

  async share({ session }: Desk, { load }: { load: Load }) {
    await session.load(load);
    return session.run({ sharePart: "start" });
  },

  /** A save as a file that opens again just as it is. */
  async export({ session }: Desk, { load }: { load: Load }) {
    await session.load(load);
    return session.run({ workFile: {} });
  },
};

type AnyName = keyof typeof ERRANDS;
/** Those that are jobs of their own. A band is part of a journey. */
export type ErrandName = Exclude<AnyName, "band">;
export type InputOf<Name extends AnyName> = Parameters<(typeof ERRANDS)[Name]>[1];
export type ResultOf<Name extends ErrandName> = Awaited<ReturnType<(typeof ERRANDS)[Name]>>;

export interface Errand<Name extends AnyName = AnyName> {
  name: Name;
  input: InputOf<Name>;
  /** Its share of the memory limit. */
  mebibytes: number;
  /** The ports that the input holds. Such an errand is of use only in another worker. */
  transfer?: readonly MessagePort[];
}

export interface Watch {
  signal?: AbortSignal;
  onProgress(progress: Job["progress"]): void;
}

export async function runErrand({ name, input, mebibytes }: Errand, { signal, onProgress }: Watch): Promise<unknown> {
  const session = new Session(new Core());
  const stop = () => session.scheduler.stop(() => true, signal?.reason);
  signal?.addEventListener("abort", stop);
  session.scheduler.onProgress = () => {
    for (const job of session.scheduler.jobs) onProgress(job.progress);
  };
  session.command({ configure: { algorithm: "automatic", mebibytes } });
  let hasTrapped = false;
  try {
    return await ERRANDS[name]({ session, mebibytes }, input as never);
  } catch (error) {
    hasTrapped = error instanceof WebAssembly.RuntimeError;
    throw error;
  } finally {
    signal?.removeEventListener("abort", stop);
    if (!hasTrapped) session.dispose();
  }
}
