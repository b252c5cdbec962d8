// The classes that a teacher has collected, in a database of their own. They hold what came in, and never a verdict.
import { del, get, update, values } from "idb-keyval";
import type { PupilFile } from "../generated/vivarium.js";
import { openStore } from "./database.ts";

export interface StoredWork extends PupilFile {
  id: string;
}

export interface ClassRecord {
  version: 1;
  id: string;
  /** Empty unless the teacher has given it one. It is then known by the title of its task. */
  title: string;
  taskTitle?: string;
  madeAt: number;
  /** The key of the task that the teacher has chosen, or an empty text. */
  chosenTask: string;
  works: StoredWork[];
}

const store = openStore("vivarium-classes", "classes");

/** The newest first. */
export async function listClasses(): Promise<ClassRecord[]> {
  const all = await values<ClassRecord>(store);
  return all.filter(({ version }) => version === 1).sort((one, other) => other.madeAt - one.madeAt);
}

export const readClass = (id: string): Promise<ClassRecord | undefined> => get(id, store);

/** Changes the class as it is stored, to which another tab may have added, and gives the result. */
export async function changeClass(known: ClassRecord, change: (old: ClassRecord) => ClassRecord): Promise<ClassRecord> {
  let changed = known;
  await update<ClassRecord>(
    known.id,
    (stored) => {
      changed = change(stored ?? known);
      return changed;
    },
    store,
  );
  return changed;
}

export const deleteClass = (id: string): Promise<void> => del(id, store);
