// Saves and rule files in IndexedDB. Each write is one transaction, so a crash leaves a save as it was or as it is now.
//
// A record's key is its id. Its parts have the keys [id, "log", n] and [id, "checkpoint", n]. A rule file has
// ["rule", name], and one of "My pieces" has ["piece", id]. Arrays sort after all strings, so the records can be listed
// without reading any part.
import { promisifyRequest } from "idb-keyval";
import { openStore } from "./database.ts";
import { type AnyRecord, isRecord, type Save, type SaveRecord, stampOf } from "./records.ts";

const LATEST = "latest";

export const transact = openStore("vivarium", "saves");

export const startingWith = (...prefix: string[]) => IDBKeyRange.bound(prefix, [...prefix, []]);

const read = <Value>(key: IDBValidKey): Promise<Value | undefined> =>
  transact("readonly", (store) => promisifyRequest(store.get(key)));

export const readAll = <Value>(keys: IDBKeyRange): Promise<Value[]> =>
  transact("readonly", (store) => promisifyRequest(store.getAll(keys)));

async function write(key: IDBValidKey, value: unknown): Promise<void> {
  await transact("readwrite", (store) => store.put(value, key));
}

/** What a write changes. The rest of the save stays. */
export interface Write {
  record: SaveRecord;
  /** The stamp that the stored record must still have, unless there is none yet. */
  expectedStamp: string | undefined;
  /** A part of the log. Number 0 takes the place of the whole save. */
  log: { number: number; bytes: Uint8Array } | undefined;
  /** By their places. */
  checkpoints: Map<number, Uint8Array>;
  isLatest: boolean;
}

/** Writes nothing, and says why, if the stored save is not the one that this write builds on. */
export function writeSave(change: Write): Promise<"done" | "gone" | "taken"> {
  const { record, expectedStamp, log, checkpoints, isLatest } = change;
  const { id } = record;
  const isWhole = log?.number === 0;
  return transact("readwrite", async (store) => {
    const stored = await promisifyRequest<AnyRecord | undefined>(store.get(id));
    if (!stored && !isWhole) return "gone";
    if (stored && stampOf(stored) !== expectedStamp) return "taken";
    if (isWhole) store.delete(startingWith(id));
    if (log) store.put(log.bytes, [id, "log", log.number]);
    for (const [place, bytes] of checkpoints) store.put(bytes, [id, "checkpoint", place]);
    store.put(record, id);
    if (isLatest) store.put(id, LATEST);
    // Without this it would wait for the page, which a reload may have ended.
    store.transaction.commit();
    return "done";
  });
}

/** Puts back a save that has just been deleted. */
export function restoreSave({ record, log, checkpoints }: Save): Promise<void> {
  return transact("readwrite", (store) => {
    for (const [number, bytes] of log.entries()) store.put(bytes, [record.id, "log", number]);
    for (const [place, bytes] of checkpoints.entries()) store.put(bytes, [record.id, "checkpoint", place]);
    store.put(record, record.id);
  });
}

export function readSave(id: string): Promise<Save | undefined> {
  return transact("readonly", async (store) => {
    const [record, log, checkpoints] = await Promise.all([
      promisifyRequest(store.get(id)),
      promisifyRequest(store.getAll(startingWith(id, "log"))),
      promisifyRequest(store.getAll(startingWith(id, "checkpoint"))),
    ]);
    return isRecord(record) ? { record, log, checkpoints } : undefined;
  });
}

/** Without the save's parts, which may be large. */
export const readRecord = (id: string) => read<AnyRecord>(id);

export async function readRecords(): Promise<AnyRecord[]> {
  const values = await readAll(IDBKeyRange.upperBound([], true));
  return values.filter(isRecord);
}

/** The id of the save that was last worked on in any tab. */
export const readLatest = () => read<string>(LATEST);

export const markLatest = (id: string) => write(LATEST, id);

export function deleteSaves(ids: string[]): Promise<void> {
  return transact("readwrite", (store) => {
    for (const id of ids) {
      store.delete(id);
      store.delete(startingWith(id));
    }
  });
}

/** Keeps a save from ever being dropped to make room. */
export function spareSave(id: string): Promise<void> {
  return transact("readwrite", async (store) => {
    const record = await promisifyRequest(store.get(id));
    if (record) store.put({ ...record, isEdited: true }, id);
  });
}

export const writeRuleFile = (name: string, source: string) => write(["rule", name], source);

export const readRuleFiles = () => readAll<string>(startingWith("rule"));
