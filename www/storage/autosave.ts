// Keeps each piece of work in a save of its own, and the trail of them that Undo and Redo follow.
//
// Whatever is opened, cleared or scattered begins a new piece of work, so nothing ever overwrites an earlier one.
import type { Event as BoardEvent, Cause, Load, Source } from "../generated/vivarium.js";
import { Channel } from "../stage/channel.ts";
import type { Stage } from "../stage/stage.ts";
import { toolsOf } from "../stage/state.ts";
import { loadOf } from "./records.ts";
import { markLatest, readLatest, readSave, writeRuleFile } from "./store.ts";
import { tab } from "./tab.ts";
import { Work } from "./work.ts";

const LONGEST_TRAIL = 50;
/** Of the works along the trail, the nearest stay in memory, so that Undo reaches them even without storage. */
const MOST_BYTES_HELD = 32 * 2 ** 20;
/** Storage that never answers must not keep the page from starting. */
const STORAGE_PATIENCE_MS = 10_000;

/** A work in memory, or the id of one in storage. */
type Stop = Work | string;
const idOf = (stop: Stop) => (typeof stop === "string" ? stop : stop.id);

export class Autosave {
  /** Storage has begun to refuse. */
  readonly failed = new Channel();
  /** Why, until it works again. */
  failure: { error: unknown } | undefined;
  /** The work on the board is another, or has gone into another save. */
  readonly moved = new Channel();
  current: Work | undefined;
  #earlier: Stop[];
  #later: Stop[];
  /** The save that this tab showed before it was reloaded. */
  readonly #tabSave: string | undefined;
  readonly #byDocument = new Map<number, Work>();
  /** What the next document that opens is, where that is known before it does. */
  #expected: { work: Work; cause: Cause; arrive(): void } | undefined;

  readonly #listener = {
    isOnBoard: (work: Work) => work === this.current,
    stored: (work: Work) => {
      this.failure = undefined;
      if (work === this.current && work.id !== this.#notedId) this.#note();
    },
    failed: (error: unknown) => this.#fail(error),
  };
  #notedId: string | undefined;

  constructor(private readonly stage: Stage) {
    ({ id: this.#tabSave, earlier: this.#earlier = [], later: this.#later = [] } = tab.read());
    stage.happened.listen((event) => this.#takeIn(event));
    stage.saved.listen((part) => this.#byDocument.get(part.document)?.take(part));
    stage.toolsChanged.listen(() => stage.state.isPractice || this.current?.setTools(toolsOf(stage.state)));
    document.addEventListener("visibilitychange", () => document.hidden && this.flush());
  }

  get hasEarlier(): boolean {
    return this.#earlier.length > 0 && !this.stage.state.isPractice;
  }

  get hasLater(): boolean {
    return this.#later.length > 0 && !this.stage.state.isPractice;
  }

  /** The saves that this tab still leads to. */
  get ids(): string[] {
    return [...this.#earlier, ...this.#later, ...(this.current ? [this.current] : [])].map(idOf);
  }

  /** The work that the present one has taken the place of. */
  previous(): Promise<Work | undefined> {
    return this.#find(this.#earlier.at(-1));
  }

  /** Resolves once the board as it is now is in storage, or has been refused. */
  async flush(): Promise<void> {
    // A worker that has died is reported on its own.
    await this.stage.host.flush().catch(() => {});
    await Promise.all([...this.#byDocument.values()].map((work) => work.settled()));
  }

  /** What this tab, or else any tab, last had on the board. */
  lastWork(): Promise<Work | undefined> {
    return this.patiently(this.#find(this.#tabSave).then(async (work) => work ?? this.#find(await readLatest())));
  }

  /** Gives nothing if storage refuses, or never answers. */
  patiently<Value>(reading: Promise<Value>): Promise<Value | undefined> {
    const silence = new Promise<never>((_, reject) => setTimeout(reject, STORAGE_PATIENCE_MS));
    return Promise.race([reading, silence]).catch((error) => this.#fail(error));
  }

  /** Puts a work at the end of the trail without opening it, as when a link is opened in its place. */
  putBehind(work: Work): void {
    [this.#earlier, this.#later] = [[...this.#earlier, work], []];
  }

  /** Opens a board that is not worth a save until it is edited. It takes the place of another such board. */
  openProvisional(bytes: Uint8Array): Promise<void> {
    return this.#load(new Work(this.#listener, "edit"), { bytes }, () => this.#pushCurrent());
  }

  /** Opens a work with its Undo, in the place of the present one: after a reload, or for a new worker. */
  resume(work: Work): Promise<void> {
    return this.#open(work, "resumed", () => {});
  }

  /** Opens a save, which Undo takes back. Tells whether there is such a save. */
  async reopen(id: string): Promise<boolean> {
    await this.flush();
    const known = [this.current, ...this.#earlier, ...this.#later].find((stop) => stop && idOf(stop) === id);
    // Another tab may have gone on with it.
    const isStale = known instanceof Work && known !== this.current && (await known.isOvertaken());
    const work = await this.#find(known && !isStale ? known : id);
    if (work && work !== this.current) await this.#open(work, "save", () => this.#pushCurrent());
    return work !== undefined;
  }

  /** Undo or Redo, from one work to the next. A save that has been deleted is passed over. */
  async cross(direction: "undo" | "redo", isWanted = (_work: Work) => true): Promise<boolean> {
    await this.flush();
    const [from, to] = direction === "undo" ? [this.#earlier, this.#later] : [this.#later, this.#earlier];
    const passed: Stop[] = [];
    for (const stop of from.toReversed()) {
      const work = await this.#find(stop);
      if (work && isWanted(work)) {
        await this.#open(work, "resumed", () => {
          from.splice(from.indexOf(stop));
          to.push(...(this.current ? [this.current] : []), ...passed);
        });
        return true;
      }
      if (work) passed.push(stop);
      else this.forget(idOf(stop), from);
    }
    return false;
  }

  /** Takes a deleted save off the trail. */
  forget(id: string, only?: Stop[]): void {
    for (const trail of only ? [only] : [this.#earlier, this.#later]) {
      trail.splice(0, trail.length, ...trail.filter((stop) => idOf(stop) !== id));
    }
    this.#note();
  }

  /** A new worker numbers its documents anew. */
  forgetDocuments(): void {
    this.#byDocument.clear();
  }

  async #find(stop: Stop | undefined): Promise<Work | undefined> {
    if (typeof stop !== "string") return stop?.save && stop;
    const save = await readSave(stop);
    return save && new Work(this.#listener, "change", save);
  }

  async #open(work: Work, source: Source, arrive: () => void): Promise<void> {
    if (work.save) await this.#load(work, loadOf(work.save, source), arrive);
    markLatest(work.id).catch((error) => this.#fail(error));
  }

  async #load(work: Work, load: Load, arrive: () => void): Promise<void> {
    const expected = { work, cause: load.source ? ("save" as const) : ("file" as const), arrive };
    this.#expected = expected;
    await this.stage.host.load(load).finally(() => {
      if (this.#expected === expected) this.#expected = undefined;
    });
  }

  #pushCurrent(): void {
    if (this.current && this.current.awaits !== "edit") this.putBehind(this.current);
  }

  #takeIn(event: BoardEvent): void {
    const { current, stage } = this;
    // Before the first board, they are the stored ones coming back.
    if (event.kind === "ruleAdded" && this.#byDocument.size > 0)
      writeRuleFile(event.name, event.source).catch((error) => this.#fail(error));
    if (event.kind === "opened" && event.cause === "return" && current?.tools) stage.setTools(current.tools);
    if (stage.state.isPractice || (event.kind === "opened" && event.cause === "return")) return;
    if (event.kind === "opened") this.#begin(event.document, event.cause);
    else if (current && (event.kind === "edited" || event.kind === "annotated")) current.isEdited = true;
    // As in any editor, something new ends what could be redone.
    if (["edited", "annotated", "moved"].includes(event.kind) && this.#later.length) {
      this.#later = [];
      this.#note();
    }
  }

  #begin(document: number, cause: Cause): void {
    const expected = this.#expected?.cause === cause ? this.#expected : undefined;
    const work = expected?.work ?? new Work(this.#listener);
    if (expected) expected.arrive();
    else this.#pushCurrent();
    this.current?.leave();
    this.current = work;
    work.enter();
    for (const [number, known] of this.#byDocument) if (known === work) this.#byDocument.delete(number);
    this.#byDocument.set(document, work);
    if (work.tools) this.stage.setTools(work.tools);
    else work.setTools(toolsOf(this.stage.state));
    this.#shorten();
    this.#note();
  }

  /** A work is on the trail once at most, and only the nearest ones stay in memory. */
  #shorten(): void {
    let bytes = 0;
    const others = (trail: Stop[]) => trail.filter((stop) => idOf(stop) !== this.current?.id).slice(-LONGEST_TRAIL);
    const lighten = (stop: Stop, distance: number) => {
      if (typeof stop !== "string") bytes += stop.bytesHeld;
      return bytes > MOST_BYTES_HELD && distance > 0 ? idOf(stop) : stop;
    };
    [this.#earlier, this.#later] = [this.#earlier, this.#later].map((trail) =>
      others(trail).reverse().map(lighten).reverse(),
    );
    const held = new Set<Stop | undefined>([this.current, ...this.#earlier, ...this.#later]);
    // The last parts of the document that has just left are still to come.
    for (const [number, work] of [...this.#byDocument].slice(0, -2))
      if (!held.has(work)) this.#byDocument.delete(number);
  }

  #note(): void {
    this.#notedId = this.current?.id;
    tab.change({ id: this.#notedId, earlier: this.#earlier.map(idOf), later: this.#later.map(idOf) });
    this.moved.tell();
  }

  #fail(error: unknown): undefined {
    if (this.failure) return;
    this.failure = { error };
    this.failed.tell();
  }
}
