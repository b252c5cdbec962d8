// A store for what can be worked out again, such as the runs of an experiment. It keeps only the newest few.
import { delMany, entries, get, set } from "idb-keyval";
import { openStore } from "./database.ts";

/** Where storage is blocked, the autosave has said so already. */
const ignore = () => undefined;

export function recentStore<Value extends object>(database: string, name: string, mostKept: number) {
  const store = openStore(database, name);
  return {
    read: async (key: string): Promise<Value | undefined> => get(key, store).catch(ignore),

    write: async (key: string, value: Value): Promise<void> =>
      set(key, { ...value, savedAt: Date.now() }, store).catch(ignore),

    /** Drops the oldest, and gives the others with their keys, newest first. */
    async prune(): Promise<[string, Value][]> {
      const all = (await entries<string, Value & { savedAt: number }>(store).catch(ignore)) ?? [];
      all.sort(([, one], [, other]) => other.savedAt - one.savedAt);
      const dropped = all.splice(mostKept).map(([key]) => key);
      await delMany(dropped, store).catch(ignore);
      return all;
    },
  };
}
