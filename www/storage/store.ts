// Saves and rule files in IndexedDB. Each write is one transaction, so a crash leaves a save as it was or as it is now.
//
// A record's key is its id. Its parts have the keys [id, "log", n] and [id, "checkpoint", n], and a rule file has
// ["rule", name], and one of "My pieces" ["piece", id]. Arrays sort after all strings, so the records can be listed without reading any part.
import { createStore, get, promisifyRequest, set, update } from "idb-keyval";
import { type AnyRecord, isRecord, type Save, type SaveRecord } from "./records.ts";

const LATEST = "latest";
/** How many boards are kept that were only opened and run. */
const UNEDITED_KEPT = 20;

export const store = createStore("vivarium", "saves");

export const startingWith = (...prefix: string[]) => IDBKeyRange.bound(prefix, [...prefix, []]);

/** What a write changes. The rest of the save stays. */
export interface Write {
  record: SaveRecord;
  /** The stamp that the stored record must still have, unless there is none yet. */
  expected: string | undefined;
  /** A part of the log, and its number. Number 0 takes the place of the whole save. */
  log?: [number, Uint8Array];
  /** Each with its place. */
  checkpoints: [number, Uint8Array][];
  isLatest: boolean;
}

/** Writes nothing, and says why, if the stored save is not the one that this write builds on. */
export function writeSave({ record, expected, log, checkpoints, isLatest }: Write): Promise<"done" | "gone" | "taken"> {
  const { id } = record;
  return store("readwrite", async (saves) => {
    const stored: AnyRecord | undefined = await promisifyRequest(saves.get(id));
    if (!stored && log?.[0] !== 0) return "gone";
    if (stored && stampOf(stored) !== expected) return "taken";
    const finished = promisifyRequest(saves.transaction);
    try {
      if (log?.[0] === 0) saves.delete(startingWith(id));
      if (log) saves.put(log[1], [id, "log", log[0]]);
      for (const [index, bytes] of checkpoints) saves.put(bytes, [id, "checkpoint", index]);
      saves.put(record, id);
      if (isLatest) saves.put(id, LATEST);
    } catch (error) {
      finished.catch(() => {});
      saves.transaction.abort();
      throw error;
    }
    // Without this it would wait for the page, which a reload may have ended.
    saves.transaction.commit();
    return finished.then(() => "done" as const);
  });
}

export const stampOf = (record: AnyRecord): string => (record.version === 1 ? `${record.savedAt}` : record.stamp);

/** Puts back a save that has just been deleted. */
export function restoreSave({ record, log, checkpoints }: Save): Promise<void> {
  return store("readwrite", (saves) => {
    for (const [index, bytes] of log.entries()) saves.put(bytes, [record.id, "log", index]);
    for (const [index, bytes] of checkpoints.entries()) saves.put(bytes, [record.id, "checkpoint", index]);
    saves.put(record, record.id);
    return promisifyRequest(saves.transaction);
  });
}

export function readSave(id: string): Promise<Save | undefined> {
  return store("readonly", async (saves) => {
    const parts = (kind: string) => promisifyRequest<Uint8Array[]>(saves.getAll(startingWith(id, kind)));
    const [record, log, checkpoints] = await Promise.all([
      promisifyRequest(saves.get(id)),
      parts("log"),
      parts("checkpoint"),
    ]);
    return isRecord(record) ? { record, log, checkpoints } : undefined;
  });
}

/** Without the save's parts, which may be large. */
export const readRecord = async (id: string): Promise<AnyRecord | undefined> => get(id, store);

/** The id of the save that was last worked on in any tab. */
export const readLatest = async (): Promise<string | undefined> => get(LATEST, store);

export const markLatest = async (id: string): Promise<void> => set(LATEST, id, store);

/** Newest first. */
export async function listSaves(): Promise<AnyRecord[]> {
  const values = await store("readonly", (saves) => promisifyRequest(saves.getAll(IDBKeyRange.upperBound([], true))));
  return values.filter(isRecord).sort((a, b) => b.savedAt - a.savedAt);
}

export function deleteSaves(ids: string[]): Promise<void> {
  return store("readwrite", (saves) => {
    for (const id of ids) for (const key of [id, startingWith(id)]) saves.delete(key);
    return promisifyRequest(saves.transaction);
  });
}

/** Keeps a save from ever being dropped to make room. */
export const spareSave = async (id: string): Promise<void> =>
  update(id, (record) => record && { ...record, isEdited: true }, store);

/** `spared` are the saves that this tab still needs. */
export async function dropOldUnedited(spared: string[]): Promise<void> {
  const unedited = (await listSaves()).filter((save) => save.name === null && !save.isEdited);
  await deleteSaves(unedited.slice(UNEDITED_KEPT).flatMap(({ id }) => (spared.includes(id) ? [] : id)));
}

export const writeRuleFile = async (name: string, source: string): Promise<void> => set(["rule", name], source, store);

export const readRuleFiles = async (): Promise<string[]> =>
  store("readonly", (saves) => promisifyRequest(saves.getAll(startingWith("rule"))));
