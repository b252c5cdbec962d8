// What a stored save is. `docs/storage.md` describes each version.

import type { Load, SaveFacts, Source } from "../generated/vivarium.js";
import { joined } from "../runtime/bytes.ts";
import type { Tools } from "../stage/state.ts";

/** What the page notes about a piece of work, beside what the engine knows. */
export interface Marks {
  /** Whether it holds work done by hand. */
  isEdited: boolean;
  /** Whether Random or Clear began it. */
  isScratch?: boolean;
  /** The name of the file that it came from, or of the named save. It is empty if it was pasted or typed. */
  knownAs?: string;
  tools?: Tools;
}

interface Described extends SaveFacts, Marks {
  id: string;
  /** Null for a save that the page keeps by itself. */
  name: string | null;
  savedAt: number;
}

/** One whole snapshot, with the board as it was last edited if it has run on since. It is only read. */
export interface FirstRecord extends Described {
  version: 1;
  bytes: Uint8Array;
  origin?: Uint8Array;
}

/** Its log and its checkpoints are stored beside it, in the same transaction. */
export interface SaveRecord extends Described {
  version: 2;
  head: Uint8Array;
  /** Differs with each write, which tells a tab that another has been at the save. */
  stamp: string;
}

export type AnyRecord = FirstRecord | SaveRecord;

/** A record with all of its bytes. */
export interface Save {
  record: AnyRecord;
  log: Uint8Array[];
  checkpoints: Uint8Array[];
}

export const isRecord = (value: unknown): value is AnyRecord =>
  [1, 2].includes((value as AnyRecord | undefined)?.version ?? 0);

/** Empty if it has no name of any kind. */
export const titleOf = (record: AnyRecord): string => record.name ?? (record.title || record.knownAs || "");

export const stampOf = (record: AnyRecord): string => (record.version === 1 ? `${record.savedAt}` : record.stamp);

/** Whether this may be the only copy of something that a person made. The page never drops such a save by itself. */
export const isIrreplaceable = (record: AnyRecord): boolean =>
  record.name !== null || record.isEdited || record.knownAs === "";

export const newId = (): string => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`;

/** What the engine needs in order to open a save. */
export const loadOf = ({ record, log, checkpoints }: Save, source: Source): Load =>
  record.version === 1
    ? { bytes: record.bytes, origin: record.origin, source }
    : { bytes: joined([...log, ...checkpoints, record.head]), source };
