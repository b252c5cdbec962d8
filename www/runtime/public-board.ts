// The public `Board` over a session. Its calls run in the order in which they were made.
import { failure } from "../text/index.ts";
import type { Board, Identity } from "./board.ts";
import { bytesOf } from "./bytes.ts";
import type { Session } from "./session.ts";
import type { Sidework } from "./sidework.ts";

/** `address` is the page that links point to. */
export function publicBoard(session: Session, sidework: Sidework, address: string): Board {
  const { scheduler } = session;
  /** Gives the status that the change leaves, before any later call begins. */
  const change = (action: () => Promise<unknown>, signal?: AbortSignal) =>
    scheduler.inTurn(() => action().then(() => session.query("status")), signal);
  return {
    async load(source, options) {
      const load = { bytes: bytesOf(source), rule: options?.rule };
      return change(() => session.load(load, options?.signal), options?.signal);
    },
    async step(count, options) {
      const step = { generations: decimal(count), continues: false };
      return change(() => session.apply({ step }, { signal: options?.signal, isAllOrNothing: true }), options?.signal);
    },
    async openWorld(name, options) {
      const given = Object.entries({ ...options?.parameters, ...(options?.seed != null && { seed: options.seed }) });
      const settings = given.map(([key, value]): [string, string] => [key, String(value)]);
      return change(() => session.apply({ openWorld: { name: String(name), settings } }));
    },
    status: async () => session.query("status"),
    export: (format) =>
      scheduler.inTurn(async () => (await session.run({ export: { format: String(format), isChecked: false } })).text),
    link: () => scheduler.inTurn(async () => `${address}#${(await session.run("share")).fragment}`),
    async identify(options) {
      const found = await scheduler.inTurn(
        () => sidework.inspect("identify", "present", options?.signal),
        options?.signal,
      );
      return Object.fromEntries(Object.entries(found.identity).filter(([, value]) => value !== null)) as Identity;
    },
  };
}

function decimal(generations: unknown): string {
  if (typeof generations === "number" && Number.isInteger(generations) && !Number.isSafeInteger(generations)) {
    throw failure("A number as large as {0} is not exact. Give it as a string or a bigint.", String(generations));
  }
  return String(generations);
}
