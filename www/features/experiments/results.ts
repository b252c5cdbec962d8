// The finished runs of the last few experiments, kept so that a reload goes on where it was. Any can be had again by running.
import { createStore, del, entries, get, set } from "idb-keyval";
import type { Run } from "../../generated/vivarium.js";

const MOST_KEPT = 12;

export interface Results {
  /** By the number of the run. */
  runs: (Run | undefined)[];
  isStopped: boolean;
}

const store = createStore("vivarium-experiments", "results");

/** Where storage is blocked, the autosave has said so already. */
const ignore = () => undefined;

export const readResults = async (identity: string): Promise<Results | undefined> => get(identity, store).catch(ignore);

export const writeResults = async (identity: string, results: Results): Promise<void> =>
  set(identity, { ...results, savedAt: Date.now() }, store).catch(ignore);

export async function dropOldResults(): Promise<void> {
  const all = (await entries<string, { savedAt: number }>(store).catch(ignore)) ?? [];
  const old = all.sort(([, one], [, other]) => other.savedAt - one.savedAt).slice(MOST_KEPT);
  await Promise.all(old.map(([identity]) => del(identity, store))).catch(ignore);
}
