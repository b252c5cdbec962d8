// Saved boards in IndexedDB: those that a person named, and those that the page kept by itself.
import { createStore, del, delMany, get, set, setMany, values } from "idb-keyval";
import type { Snapshot } from "../worker/protocol.ts";

export const SAVE_VERSION = 1;

export interface Save extends Omit<Snapshot, "revision"> {
  version: typeof SAVE_VERSION;
  id: string;
  /** Null for an autosave. */
  name: string | null;
  savedAt: number;
  /** Whether it holds work done by hand, which is never dropped to make room. */
  isEdited: boolean;
}

const LATEST = "latest";
/** How many boards are kept that were only opened and run. */
const UNEDITED_KEPT = 20;

const store = createStore("vivarium", "saves");

const isSave = (value: unknown): value is Save => (value as Save | undefined)?.version === SAVE_VERSION;

export const newId = (): string => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`;

export function saveOf({ revision: _, ...snapshot }: Snapshot, about: Pick<Save, "id" | "name" | "isEdited">): Save {
  return { version: SAVE_VERSION, ...snapshot, ...about, savedAt: Date.now() };
}

export async function writeSave(save: Save): Promise<void> {
  const entries: [string, unknown][] = [[save.id, save]];
  if (save.name === null) entries.push([LATEST, save.id]);
  await setMany(entries, store);
}

export const markLatest = async (id: string): Promise<void> => set(LATEST, id, store);

/** The save with this id or, failing that, the one last worked on. */
export async function readSave(id: string | undefined): Promise<Save | undefined> {
  const wanted = id && (await get(id, store));
  const save = wanted || (await get((await get(LATEST, store)) ?? LATEST, store));
  return isSave(save) ? save : undefined;
}

/** Newest first. */
export async function listSaves(): Promise<Save[]> {
  return (await values(store)).filter(isSave).sort((a, b) => b.savedAt - a.savedAt);
}

export const deleteSave = async (id: string): Promise<void> => del(id, store);

export async function dropOldUnedited(): Promise<void> {
  const unedited = (await listSaves()).filter((save) => save.name === null && !save.isEdited);
  await delMany(
    unedited.slice(UNEDITED_KEPT).map((save) => save.id),
    store,
  );
}
