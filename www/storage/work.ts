// One piece of work and its save: the bytes as they come from the engine, and how far storage has caught up with them.
import type { SavePart } from "../generated/vivarium.js";
import { joined } from "../runtime/bytes.ts";
import type { Tools } from "../stage/state.ts";
import { newId, type Save, type SaveRecord, titleOf } from "./records.ts";
import { readRecord, stampOf, writeSave } from "./store.ts";

const CHECKPOINTS_KEPT = 3;
/** The page that a reload has just ended may not have let go of its lock yet. */
const LOCK_PATIENCE_MS = 300;

interface Listener {
  isOnBoard(work: Work): boolean;
  /** It has been written, perhaps under a new id. */
  stored(work: Work): void;
  failed(error: unknown): void;
}

export class Work {
  id: string;
  isEdited: boolean;
  knownAs: string | undefined;
  /** Undefined until the engine has sent the first part. */
  save: Save | undefined;
  /** How much of the save is in storage under this id. */
  #stored: { stamp?: string; parts: number; writes: number } = { parts: 0, writes: 0 };
  #isNamed: boolean;
  #checkpointsTaken: number;
  /** The places of the checkpoints that storage lacks. */
  readonly #newCheckpoints = new Set<number>();
  #isDue = false;
  #tools: Tools | undefined;
  #writing: Promise<void> | undefined;
  /** Whether this tab may write under this id. A named save is never written again, and neither is another tab's. */
  #isOwn: Promise<boolean> = Promise.resolve(true);
  #letGo = () => {};

  /** It needs no save until what it `awaits` has happened: any change, or an edit by hand. */
  constructor(
    private readonly listener: Listener,
    public awaits?: "change" | "edit",
    save?: Save,
  ) {
    this.id = save?.record.id ?? newId();
    this.isEdited = save?.record.isEdited ?? false;
    this.save = save;
    this.#isNamed = Boolean(save?.record.name);
    this.#checkpointsTaken = save?.checkpoints.length ?? 0;
    if (!save) return;
    this.#stored = { stamp: stampOf(save.record), parts: save.log.length, writes: save.log.length };
    const { record } = save;
    if (record.version === 2) [this.#tools, this.knownAs] = [record.tools, record.knownAs];
    this.knownAs = record.name ?? this.knownAs;
  }

  get title(): string {
    return this.save ? titleOf(this.save.record) : "";
  }

  get tools(): Tools | undefined {
    return this.#tools;
  }

  get bytesHeld(): number {
    const { record, log = [], checkpoints = [] } = this.save ?? {};
    return [...log, ...checkpoints].reduce(
      (sum, part) => sum + part.length,
      record?.version === 1 ? record.bytes.length : 0,
    );
  }

  /** Takes the save's lock while the work is on the board. */
  enter(): void {
    const held = new Promise<void>((letGo) => {
      this.#letGo = letGo;
    });
    this.#isOwn = new Promise((settle) => {
      if (this.#isNamed || !navigator.locks) return settle(!this.#isNamed);
      if (this.#stored.stamp === undefined) settle(true);
      const hold = () => {
        settle(true);
        return held;
      };
      const signal = AbortSignal.timeout(LOCK_PATIENCE_MS);
      // Where locks are refused, the stamp alone guards the save.
      navigator.locks.request(`vivarium-save-${this.id}`, { signal }, hold).catch(() => settle(!signal.aborted));
    });
  }

  leave(): void {
    this.#letGo();
  }

  take(part: SavePart): void {
    if (part.kind === "checkpoint") {
      const place = this.#checkpointsTaken++ % CHECKPOINTS_KEPT;
      this.save?.checkpoints.splice(place, 1, part.bytes);
      this.#newCheckpoints.add(place);
    } else {
      const { isFirst, log, head, facts, isChanged } = part;
      const before = this.save?.record;
      if (this.awaits === "edit" ? this.isEdited : isChanged) this.awaits = undefined;
      const savedAt = before && this.awaits ? before.savedAt : Date.now();
      const record: SaveRecord = {
        version: 2,
        id: this.id,
        name: null,
        isEdited: false,
        stamp: "",
        savedAt,
        ...facts,
        head,
      };
      if (isFirst || !this.save)
        [this.save, this.#stored.parts, this.#stored.writes] = [{ record, log: [], checkpoints: [] }, 0, 0];
      this.save.record = record;
      if (log) this.save.log.push(log);
    }
    this.#write();
  }

  setTools(tools: Tools): void {
    if (this.#tools && `${Object.values(tools)}` === `${Object.values(this.#tools)}`) return;
    this.#tools = tools;
    this.#write();
  }

  /** Notes the file that it was opened from. Without a name, it was pasted or typed. */
  setOrigin(fileName: string): void {
    this.knownAs = fileName.replace(/\.\w+(\.gz)?$/i, "");
    this.#write();
  }

  /** Whether storage holds something newer under its id. */
  async isOvertaken(): Promise<boolean> {
    const stored = await readRecord(this.id).catch(() => undefined);
    return stored !== undefined && stampOf(stored) !== this.#stored.stamp;
  }

  /** Resolves once storage has all that has been taken, or has refused it. */
  async settled(): Promise<void> {
    await this.#writing;
  }

  /** One write at a time. What comes meanwhile goes into the next together. */
  #write(): void {
    this.#isDue = true;
    this.#writing ??= (async () => {
      while (this.#isDue) await this.#writeOnce().catch((error) => this.listener.failed(error));
      this.#writing = undefined;
    })();
  }

  async #writeOnce(): Promise<void> {
    const isOwn = await this.#isOwn;
    this.#isDue = false;
    const { save } = this;
    if (save?.record.version !== 2) return;
    // Looking at a save moves its view, which is not worth a save of its own.
    if (this.awaits && (!isOwn || this.#stored.parts === 0)) return;
    if (!isOwn) this.#branchOff();
    const { stamp: expected, parts, writes } = this.#stored;
    const { length } = save.log;
    const record = {
      ...save.record,
      id: this.id,
      isEdited: this.isEdited,
      tools: this.#tools,
      knownAs: this.knownAs,
      stamp: newId(),
    };
    const log = length > parts ? ([writes, joined(save.log.slice(parts))] as [number, Uint8Array]) : undefined;
    const checkpoints = [...save.checkpoints.entries()].filter(
      ([place]) => parts === 0 || this.#newCheckpoints.has(place),
    );
    this.#newCheckpoints.clear();
    const outcome = await writeSave({ record, expected, log, checkpoints, isLatest: this.listener.isOnBoard(this) });
    if (outcome === "done") {
      this.#stored = { stamp: record.stamp, parts: length, writes: writes + (log ? 1 : 0) };
      return this.listener.stored(this);
    }
    if (outcome === "taken") this.#isOwn = Promise.resolve(false);
    else this.#stored = { parts: 0, writes: 0 };
    this.#isDue = true;
  }

  /** Goes on as a new save, and leaves the stored one as it is. */
  #branchOff(): void {
    [this.id, this.#stored, this.#isOwn] = [newId(), { parts: 0, writes: 0 }, Promise.resolve(true)];
    this.#isNamed = false;
    this.leave();
    if (this.listener.isOnBoard(this)) this.enter();
  }

  /** A copy under a name, which stays as it is from now on. */
  async copyAs(name: string): Promise<void> {
    const { save } = this;
    if (save?.record.version !== 2) return;
    const about = { id: newId(), name, savedAt: Date.now(), isEdited: true, tools: this.#tools, stamp: newId() };
    const [record, checkpoints] = [{ ...save.record, ...about }, [...save.checkpoints.entries()]];
    await writeSave({ record, expected: undefined, log: [0, joined(save.log)], checkpoints, isLatest: false });
  }
}
