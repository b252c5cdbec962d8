// Keeps each piece of work in a save of its own, and brings earlier ones back to the board.
//
// Whatever is opened, cleared or scattered begins a new piece of work, so nothing ever overwrites an earlier one.
import { computed, signal } from "@preact/signals";
import type { Event as BoardEvent, Cause, Load } from "../generated/vivarium.js";
import type { Stage } from "../stage/stage.ts";
import { toolsOf } from "../stage/state.ts";
import { isOutOfRoom } from "./database.ts";
import { type AnyRecord, isIrreplaceable, loadOf, type Save } from "./records.ts";
import { RuleFiles } from "./rule-files.ts";
import { markLatest, readLatest, readRecord, readRuleFiles, readSave } from "./store.ts";
import { Trail } from "./trail.ts";
import { Work, type WorkListener } from "./work.ts";

/** Storage that never answers must not keep the page from starting. */
const STORAGE_PATIENCE_MS = 10_000;
/** How often a refused write is tried again. Room may have been made in another tab, or on the disk. */
const RETRY_MS = 5000;
/** Of the works that storage has refused, this many stay in memory though they could be had again. */
const MOST_REPLACEABLE_HELD = 10;

/** A work that the engine is opening. */
interface Arrival {
  work: Work;
  cause: Cause;
  /** Gives it its place on the trail. */
  place(): void;
}

export class Autosave {
  readonly trail = new Trail();
  /** Why storage refuses, until it has all that it lacked. */
  readonly failure = signal<"full" | "blocked" | undefined>(undefined);

  readonly #current = signal<Work | undefined>(undefined);
  /** The work on the board, and those that have left it and are not yet wholly in storage. Oldest first. */
  readonly #held = new Set<Work>();
  readonly #ruleFiles: RuleFiles;
  #arrival: Arrival | undefined;
  #flushTimer: ReturnType<typeof setTimeout> | undefined;

  readonly #listener: WorkListener = {
    wrote: (work) => this.#afterWrite(work),
    branched: (work, oldId) => this.trail.replace(oldId, work.id),
  };

  constructor(private readonly stage: Stage) {
    this.#ruleFiles = new RuleFiles(stage, () => this.#updateFailure());
    stage.on("board", (event) => this.#takeIn(event));
    stage.on("savePart", (part) => [...this.#held].find((work) => work.document === part.document)?.take(part));
    computed(() => toolsOf(stage.state)).subscribe((tools) => {
      if (!stage.state.isPractice) this.current?.setTools(tools);
    });
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) void this.flush();
    });
    addEventListener("focus", () => this.current?.restoreIfDeleted().catch(() => {}));
    addEventListener("beforeunload", (event) => {
      if (this.#hasUnsavedWork()) event.preventDefault();
    });
  }

  /** The work on the board. This and the next two are read from signals. */
  get current(): Work | undefined {
    return this.#current.value;
  }

  get hasEarlier(): boolean {
    return this.trail.earlier.value.length > 0 && !this.stage.state.isPractice;
  }

  get hasLater(): boolean {
    return this.trail.later.value.length > 0 && !this.stage.state.isPractice;
  }

  /** The saves that are only in memory, as storage has refused them. */
  get refused(): Save[] {
    return [...this.#held].flatMap((work) => (work.refusal && work.save) || []);
  }

  /** The record of the work that the present one has taken the place of. */
  async previous(): Promise<AnyRecord | undefined> {
    const id = this.trail.earlier.value.at(-1);
    if (id === undefined) return undefined;
    await this.#heldWork(id)?.settle();
    return this.#heldWork(id)?.save?.record ?? readRecord(id);
  }

  /** Resolves once the board as it is now is in storage, or has been refused. What was refused before is tried again. */
  async flush(): Promise<void> {
    const left = [...this.#held].filter((work) => work !== this.current);
    // A worker that has died is reported on its own.
    await this.stage.host.flush().catch(() => {});
    await Promise.all([...this.#held].map((work) => work.settle()));
    await this.#ruleFiles.write();
    // The engine has now sent all that it had of these.
    this.#release(left);
  }

  /** Gives a new engine the person's rule files. */
  async restoreRuleFiles(started: Promise<unknown>): Promise<void> {
    const [stored = []] = await Promise.all([this.#patiently(readRuleFiles()), started]);
    await this.#ruleFiles.restore(stored);
  }

  /** The preferred save if there is one, or what this tab last had on the board, or else what any tab had. */
  lastWork(preferredId?: string): Promise<Work | undefined> {
    const find = async () =>
      (await this.#find(preferredId)) ?? (await this.#find(this.trail.present.value)) ?? this.#find(await readLatest());
    return this.#patiently(find());
  }

  /** Opens a board that is not worth a save until it is edited. It takes the place of another such board. */
  openProvisional(bytes: Uint8Array): Promise<void> {
    const work = new Work(this.#listener, "edit");
    return this.#load({ bytes }, { work, cause: "file", place: () => this.trail.add(undefined) });
  }

  /** Opens a work with its Undo, and goes to its place on the trail. */
  resume(work: Work): Promise<void> {
    return this.#open(work, () => this.trail.moveTo(work.id));
  }

  /** Goes back or on to a save, as the browser's Back and Forward do. Tells whether there is such a save. */
  async returnTo(id: string): Promise<boolean> {
    await this.flush();
    const work = await this.#find(id);
    if (work && work !== this.current) await this.resume(work);
    return work !== undefined;
  }

  /** Opens a save as the newest on the trail. Tells whether there is such a save. */
  async reopen(id: string): Promise<boolean> {
    await this.flush();
    const work = await this.#find(id);
    if (work && work !== this.current) await this.#open(work, () => this.trail.add(work.id));
    return work !== undefined;
  }

  /** Undo or Redo, from one work to the next. A save that has been deleted is passed over. */
  async cross(direction: "undo" | "redo", isWanted = (_work: Work) => true): Promise<boolean> {
    await this.flush();
    const ids = direction === "undo" ? this.trail.earlier.value : this.trail.later.value;
    for (const id of ids.toReversed()) {
      const work = await this.#find(id);
      if (!work) {
        this.forget(id);
      } else if (isWanted(work)) {
        await this.resume(work);
        return true;
      }
    }
    return false;
  }

  /** Lets go of a save that has been deleted. */
  forget(id: string): void {
    const work = this.#heldWork(id);
    if (work) this.#held.delete(work);
    this.trail.replace(id);
    if (work?.refusal) this.#updateFailure();
  }

  /** A new worker numbers its documents anew. */
  forgetDocuments(): void {
    for (const work of this.#held) work.document = undefined;
  }

  #heldWork(id: string): Work | undefined {
    return [...this.#held].find((work) => work.id === id);
  }

  /** A save that is wholly stored is read again, since another tab may have changed or deleted it. */
  async #find(id: string | undefined): Promise<Work | undefined> {
    if (id === undefined) return undefined;
    const held = this.#heldWork(id);
    if (held?.save) return held;
    const save = await readSave(id);
    return save && Work.fromStorage(this.#listener, save);
  }

  /** Gives nothing if storage refuses, or never answers. */
  async #patiently<Value>(reading: Promise<Value>): Promise<Value | undefined> {
    const silence = new Promise<never>((_, reject) => setTimeout(reject, STORAGE_PATIENCE_MS));
    try {
      return await Promise.race([reading, silence]);
    } catch (error) {
      this.#fail(error);
      return undefined;
    }
  }

  async #open(work: Work, place: () => void): Promise<void> {
    if (!work.save) return;
    await this.#load(loadOf(work.save, "save"), { work, cause: "save", place });
    // If this fails, a new tab merely opens another save first.
    markLatest(work.id).catch(() => {});
  }

  async #load(load: Load, arrival: Arrival): Promise<void> {
    this.#arrival = arrival;
    try {
      await this.stage.host.load(load);
    } finally {
      if (this.#arrival === arrival) this.#arrival = undefined;
    }
  }

  #takeIn(event: BoardEvent): void {
    // A practice board is never saved.
    if (this.stage.state.isPractice) return;
    if (event.kind === "opened" && event.cause === "return") this.#restoreTools();
    else if (event.kind === "opened") this.#begin(event.document, event.cause);
    else if (event.kind === "edited" || event.kind === "annotated") this.#noteChange({ isEdit: true });
    else if (event.kind === "moved") this.#noteChange({ isEdit: false });
  }

  /** An edit puts a provisional board on the trail, and any change ends what could be redone. */
  #noteChange({ isEdit }: { isEdit: boolean }): void {
    const { current, trail } = this;
    if (!current) return;
    if (isEdit) current.noteEdit();
    const isProvisional = current.awaits === "edit" && !current.isEdited;
    const id = isProvisional ? undefined : current.id;
    if (id !== trail.present.value || trail.later.value.length > 0) trail.add(id);
  }

  /** A work that has no speed and brush of its own takes those in use. */
  #restoreTools(): void {
    const tools = this.current?.marks.tools;
    if (tools) this.stage.setTools(tools);
    else this.current?.setTools(toolsOf(this.stage.state));
  }

  #begin(document: number, cause: Cause): void {
    const arrival = this.#arrival?.cause === cause ? this.#arrival : undefined;
    const work = arrival?.work ?? new Work(this.#listener);
    if (arrival) arrival.place();
    else this.trail.add(work.id);
    if (cause === "random" || cause === "clear") work.marks.isScratch = true;
    this.current?.leave();
    this.#current.value = work;
    this.#held.add(work);
    work.enter(document);
    this.#restoreTools();
    if (this.#held.size > 1) this.#flushLater();
  }

  /** Frees the memory of works that have left the board, unless it has the only copy. */
  #release(left: Work[]): void {
    const idle = left.filter((work) => work !== this.current && !work.isWriting);
    const stored = idle.filter((work) => !work.refusal);
    const replaceable = idle.filter((work) => work.refusal && work.save && !isIrreplaceable(work.save.record));
    for (const work of [...stored, ...replaceable.slice(0, -MOST_REPLACEABLE_HELD)]) this.#held.delete(work);
  }

  #afterWrite(work: Work): void {
    this.#updateFailure();
    const { document, refusal, storedParts } = work;
    if (document !== undefined && isOutOfRoom(refusal?.error)) {
      this.stage.apply({ shedUndone: { document, storedParts } }).catch(() => {});
    }
  }

  #updateFailure(): void {
    const refusal = [...this.#held].find((work) => work.refusal)?.refusal ?? this.#ruleFiles.refusal;
    if (refusal) this.#fail(refusal.error);
    else this.failure.value = undefined;
  }

  #fail(error: unknown): void {
    this.failure.value = isOutOfRoom(error) ? "full" : "blocked";
    this.#flushLater();
  }

  #flushLater(): void {
    this.#flushTimer ??= setTimeout(() => {
      this.#flushTimer = undefined;
      void this.flush();
    }, RETRY_MS);
  }

  /** A board that was only opened and then left is not worth a question. */
  #hasUnsavedWork(): boolean {
    const matters = (work: Work) =>
      work === this.current || work.isEdited || (work.save && isIrreplaceable(work.save.record));
    return this.#ruleFiles.refusal !== undefined || [...this.#held].some((work) => work.isUnsaved && matters(work));
  }
}
