// One piece of work and its save: the bytes as they come from the engine, and how far storage has caught up with them.
import type { SavePart } from "../generated/vivarium.js";
import { joined } from "../runtime/bytes.ts";
import type { Tools } from "../stage/state.ts";
import { isOutOfRoom } from "./database.ts";
import { claimSave, markAsShown } from "./locks.ts";
import { type Marks, newId, type Save, type SaveRecord, stampOf } from "./records.ts";
import { readRecord, writeSave } from "./store.ts";

const CHECKPOINTS_KEPT = 3;

export interface WorkListener {
  /** A write has been stored, or refused. */
  wrote(work: Work): void;
  /** It goes on as a new save. */
  branched(work: Work, oldId: string): void;
}

/** How much of a save's log is in storage. Several parts can be stored as one entry. */
interface StoredLog {
  parts: number;
  entries: number;
}

const NO_LOG: StoredLog = { parts: 0, entries: 0 };

export class Work {
  id = newId();
  /** The engine's number for it, which the parts of its save carry. */
  document: number | undefined;
  /** Undefined until the engine has sent the first part. */
  save: Save | undefined;
  /** Why storage has refused the last write. */
  refusal: { error: unknown } | undefined;
  readonly marks: Marks = { isEdited: false };

  #storedStamp: string | undefined;
  #storedLog = NO_LOG;
  /** The checkpoints that storage lacks, by their places. */
  #newCheckpoints = new Map<number, Uint8Array>();
  #checkpointsTaken = 0;
  #hasRoomForCheckpoints = true;
  /** How many edits have been made, have come from the engine, and are in storage. */
  readonly #edits = { made: 0, taken: 0, stored: 0 };

  #isDue = false;
  #writing: Promise<void> | undefined;
  /** A named save is never written again, and neither is one that another tab has gone on with. */
  #isReadOnly = false;
  /** Aborts when it leaves the board, which frees its locks. */
  #onBoard: AbortController | undefined;
  #claim = Promise.resolve(false);

  /** It needs no save until what it `awaits` has happened: any change, or an edit by hand. */
  constructor(
    private readonly listener: WorkListener,
    public awaits?: "change" | "edit",
  ) {}

  static fromStorage(listener: WorkListener, save: Save): Work {
    const { record, log, checkpoints } = save;
    const work = new Work(listener, "change");
    work.id = record.id;
    work.save = save;
    work.marks.isEdited = record.isEdited;
    work.marks.isScratch = record.isScratch;
    work.marks.tools = record.tools;
    work.marks.knownAs = record.name ?? record.knownAs;
    work.#storedStamp = stampOf(record);
    work.#storedLog = { parts: log.length, entries: log.length };
    work.#checkpointsTaken = checkpoints.length;
    work.#isReadOnly = record.name !== null;
    return work;
  }

  get isEdited(): boolean {
    return this.marks.isEdited;
  }

  get knownAs(): string | undefined {
    return this.marks.knownAs;
  }

  /** Whether closing the page now would lose some of it. */
  get isUnsaved(): boolean {
    return this.refusal !== undefined || this.#edits.stored < this.#edits.made;
  }

  get isWriting(): boolean {
    return this.#writing !== undefined;
  }

  get storedParts(): number {
    return this.#storedLog.parts;
  }

  /** The engine has put it on the board, as this document. */
  enter(document: number): void {
    this.document = document;
    this.#edits.made = this.#edits.taken;
    this.#takeLocks();
    if (!this.save || this.save.log.length < 2) return;
    // The engine counts the log that it has opened as one part.
    const isAllStored = this.#storedLog.parts === this.save.log.length;
    this.save.log = [joined(this.save.log)];
    this.#storedLog = isAllStored ? { ...this.#storedLog, parts: 1 } : NO_LOG;
  }

  leave(): void {
    this.#onBoard?.abort();
    this.#onBoard = undefined;
  }

  noteEdit(): void {
    this.marks.isEdited = true;
    this.#edits.made++;
  }

  setTools(tools: Tools): void {
    const before = this.marks.tools;
    if (before && Object.values(before).join() === Object.values(tools).join()) return;
    this.mark({ tools });
  }

  /** Notes the file that it was opened from. Without a name, it was pasted or typed. */
  setOrigin(fileName: string): void {
    this.mark({ knownAs: fileName.replace(/\.\w+(\.gz)?$/i, "") });
  }

  mark(marks: Partial<Marks>): void {
    Object.assign(this.marks, marks);
    if (this.save) Object.assign(this.save.record, marks);
    this.#write();
  }

  take(part: SavePart): void {
    if (part.kind === "checkpoint") this.#takeCheckpoint(part.bytes);
    else this.#takeChanges(part);
    this.#write();
  }

  /** Tries again what storage has refused. Resolves once it has all that has been taken, or has refused it again. */
  async settle(): Promise<void> {
    if (this.refusal || !this.#hasRoomForCheckpoints) {
      this.#hasRoomForCheckpoints = true;
      this.#write();
    }
    await this.#writing;
  }

  /** Its save may have been cleared with the site's data, or deleted by a tab that could not know that it is shown. */
  async restoreIfDeleted(): Promise<void> {
    if (this.#storedStamp === undefined || (await readRecord(this.id))) return;
    this.awaits = undefined;
    this.#storedLog = NO_LOG;
    this.#write();
  }

  /** Stores a copy under a name, which stays as it is from now on. */
  async copyAs(name: string): Promise<void> {
    const { save } = this;
    if (save?.record.version !== 2) return;
    await writeSave({
      record: { ...save.record, id: newId(), name, savedAt: Date.now(), isEdited: true, stamp: newId() },
      expectedStamp: undefined,
      log: { number: 0, bytes: joined(save.log) },
      checkpoints: new Map(save.checkpoints.entries()),
      isLatest: false,
    });
  }

  #takeCheckpoint(bytes: Uint8Array): void {
    const place = this.#checkpointsTaken % CHECKPOINTS_KEPT;
    this.#checkpointsTaken++;
    this.save?.checkpoints.splice(place, 1, bytes);
    this.#newCheckpoints.set(place, bytes);
  }

  #takeChanges({ place, log, head, facts, isChanged }: Extract<SavePart, { kind: "changes" }>): void {
    this.#edits.taken = this.#edits.made;
    if (this.awaits === "edit" ? this.isEdited : isChanged) this.awaits = undefined;
    const savedAt = this.save && this.awaits ? this.save.record.savedAt : Date.now();
    const record: SaveRecord = {
      version: 2,
      id: this.id,
      name: null,
      stamp: "",
      savedAt,
      head,
      ...facts,
      ...this.marks,
    };
    this.save ??= { record, log: [], checkpoints: [] };
    this.save.record = record;
    // A new array tells a write under way that its parts have been replaced.
    if (place < this.save.log.length) this.save.log = this.save.log.slice(0, place);
    if (place < this.#storedLog.parts) this.#storedLog = NO_LOG;
    if (log) this.save.log.push(log);
  }

  #takeLocks(): void {
    this.leave();
    this.#onBoard = new AbortController();
    markAsShown(this.id, this.#onBoard.signal);
    this.#claim = claimSave(this.id, this.#onBoard.signal);
  }

  async #mayWriteInPlace(): Promise<boolean> {
    if (this.#isReadOnly) return false;
    if (this.#storedStamp === undefined || (await this.#claim)) return true;
    // The tab that had the save may have let go of it by now.
    this.#claim = claimSave(this.id, this.#onBoard?.signal ?? AbortSignal.abort());
    return this.#claim;
  }

  /** Goes on as a new save, and leaves the stored one as it is. */
  #branchOff(): void {
    const oldId = this.id;
    this.id = newId();
    this.#storedStamp = undefined;
    this.#storedLog = NO_LOG;
    this.#isReadOnly = false;
    if (this.save) this.save.record = { ...this.save.record, id: this.id };
    if (this.#onBoard) this.#takeLocks();
    this.listener.branched(this, oldId);
  }

  /** One write at a time. What comes meanwhile goes into the next together. */
  #write(): void {
    this.#isDue = true;
    this.#writing ??= this.#writeWhileDue();
  }

  async #writeWhileDue(): Promise<void> {
    while (this.#isDue) {
      const isInPlace = await this.#mayWriteInPlace();
      this.#isDue = false;
      const { save } = this;
      if (save?.record.version !== 2) continue;
      // Looking at a save moves its view. That is not worth a new save, nor a warning if it cannot be stored.
      if (this.awaits && (!isInPlace || this.#storedLog.parts === 0)) continue;
      if (!isInPlace) this.#branchOff();
      await this.#writeOnce(save, { ...save.record, id: this.id, stamp: newId() });
      this.listener.wrote(this);
    }
    this.#writing = undefined;
  }

  async #writeOnce(save: Save, record: SaveRecord): Promise<void> {
    const { log } = save;
    const before = this.#storedLog;
    const edits = this.#edits.taken;
    const newParts = log.slice(before.parts);
    const entry = newParts.length ? { number: before.entries, bytes: joined(newParts) } : undefined;
    const after = { parts: log.length, entries: before.entries + (entry ? 1 : 0) };
    if (before.parts === 0) this.#newCheckpoints = new Map(save.checkpoints.entries());
    const checkpoints = new Map(this.#hasRoomForCheckpoints ? this.#newCheckpoints : []);
    const isLatest = this.#onBoard !== undefined;
    try {
      const outcome = await writeSave({ record, expectedStamp: this.#storedStamp, log: entry, checkpoints, isLatest });
      if (outcome === "taken") this.#isReadOnly = true;
      if (outcome === "gone") this.#storedLog = NO_LOG;
      if (outcome !== "done") {
        this.#isDue = true;
        return;
      }
    } catch (error) {
      // A checkpoint only saves time, so it must not keep the edits out.
      if (isOutOfRoom(error) && checkpoints.size > 0) {
        this.#hasRoomForCheckpoints = false;
        this.#isDue = true;
      } else if (!this.awaits) {
        this.refusal = { error };
      }
      return;
    }
    this.refusal = undefined;
    this.#storedStamp = record.stamp;
    this.#storedLog = save.log === log ? after : NO_LOG;
    this.#edits.stored = edits;
    for (const [place, bytes] of checkpoints) {
      if (this.#newCheckpoints.get(place) === bytes) this.#newCheckpoints.delete(place);
    }
  }
}
