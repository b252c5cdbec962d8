// All the saves that there are: listing them, deleting one, and dropping those that nobody will miss.
import { failure } from "../text/index.ts";
import type { Autosave } from "./autosave.ts";
import { shownSaves } from "./locks.ts";
import { type AnyRecord, isIrreplaceable, type Save } from "./records.ts";
import { deleteSaves, readRecords, readSave } from "./store.ts";

/** How many boards are kept that were only opened and run, and again how many from Random or Clear. */
const REPLACEABLE_KEPT = 20;

const newestFirst = (records: AnyRecord[]) => records.toSorted((one, other) => other.savedAt - one.savedAt);

/** Newest first, with those that storage has refused. */
export async function listSaves(autosave: Autosave): Promise<AnyRecord[]> {
  await autosave.flush();
  // Where storage is blocked, the autosave has said so already.
  const stored = await readRecords().catch(() => []);
  const refused = autosave.refused.map((save) => save.record);
  return newestFirst([...refused, ...stored.filter(({ id }) => !refused.some((record) => record.id === id))]);
}

export async function wholeSave(autosave: Autosave, id: string): Promise<Save> {
  const save = autosave.refused.find(({ record }) => record.id === id) ?? (await readSave(id));
  if (!save) throw failure("That save has been deleted.");
  return save;
}

/** Gives the save, so that it can be put back. */
export async function deleteSave(autosave: Autosave, id: string): Promise<Save> {
  if ((await shownSaves()).includes(id)) throw failure("This save is open in another tab. Close it there first.");
  const save = await wholeSave(autosave, id);
  await deleteSaves([id]);
  autosave.forget(id);
  // There may now be room for what was refused.
  await autosave.flush();
  return save;
}

/** Spares what any tab shows, and what this tab's Undo leads to. */
export async function dropOldSaves(autosave: Autosave): Promise<void> {
  const replaceable = newestFirst(await readRecords()).filter((record) => !isIrreplaceable(record));
  const opened = replaceable.filter((record) => !record.isScratch);
  const scratch = replaceable.filter((record) => record.isScratch);
  const old = [...opened.slice(REPLACEABLE_KEPT), ...scratch.slice(REPLACEABLE_KEPT)];
  const spared = [...(await shownSaves()), ...autosave.trail.ids];
  await deleteSaves(old.map(({ id }) => id).filter((id) => !spared.includes(id)));
}
