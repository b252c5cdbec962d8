// Keeps the board in the browser as it changes.
//
// A save is only ever written by the tab that began it, and only until something else is opened there. So a link, a
// file or a second tab adds a save, and never overwrites one. A save reaches back only to the last edit, so work that
// is edited in mid-run goes into a second save, and the first keeps its start.
import { Channel } from "../stage/channel.ts";
import type { Stage } from "../stage/stage.ts";
import type { Snapshot } from "../worker/protocol.ts";
import { markLatest, newId, readSave, type Save, saveOf, writeSave } from "./saves.ts";

/** A board with fewer cells is saved at once. */
const SMALL_POPULATION = 10_000n;
const SMALL_COST_MS = 30;
const SHORTEST_GAP_MS = 100;
const SETTLED_MS = 1000;
/** After a step a save waits for a few times its own cost, in case another step follows. */
const STEP_PATIENCE = 3;
/** A guess at that cost, until it has been measured. */
const CELLS_SAVED_PER_MS = 20_000;
const WHILE_PLAYING_MS = 3000;
/** Saving cannot be interrupted, so a larger board is saved only when play stops or the tab is left. */
const PLAYING_POPULATION = 300_000n;
/** How many times its own cost passes between two saves during play. */
const PLAYING_PATIENCE = 60;
/** Storage that never answers must not keep the page from starting. */
const STORAGE_PATIENCE_MS = 10_000;
const TAB_KEY = "vivarium-tab-1";

/** One piece of work, from its opening to the opening of the next. */
interface Work {
  /** Undefined until it has been saved. */
  id?: string;
  isEdited: boolean;
}

export class Autosave {
  /** Storage has begun to refuse. */
  readonly failed = new Channel<unknown>();
  /** The newest save, even if storage refused it. */
  latest: Pick<Snapshot, "bytes" | "origin"> | undefined;
  #work: Work = { isEdited: false };
  /** Undefined while there is nothing of the person's on the board. */
  #savedRevision: number | undefined;
  #seen = { revision: 0, generation: 0n, playing: false };
  #hasMoved = false;
  #replacements = 0;
  #isFailing = false;
  #timer: { id: ReturnType<typeof setTimeout>; due: number } | undefined;
  #last = { time: Number.NEGATIVE_INFINITY, cost: 0 };

  constructor(private readonly stage: Stage) {
    stage.changed.listen(() => this.#schedule());
    stage.edited.listen(() => {
      if (!this.#replacements) this.#work.isEdited = true;
    });
    stage.moved.listen(() => {
      this.#hasMoved = this.#work.id !== undefined && this.#isSmall;
    });
    document.addEventListener("visibilitychange", () => document.hidden && this.flush());
  }

  /** Opens what this tab, or else any tab, last had on the board. Tells whether there was anything. */
  async resume(): Promise<boolean> {
    const tab = readTab();
    const silence = new Promise<never>((_, reject) => setTimeout(reject, STORAGE_PATIENCE_MS));
    const save = await Promise.race([readSave(tab.id), silence]).catch((error) => this.#fail(error));
    if (!save) return false;
    await this.reopen(save);
    // A duplicated tab inherits the session's storage too, but is not a reload.
    const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    if (tab.isOwn && tab.id === save.id && navigation?.type === "reload") {
      this.#work = { id: save.id, isEdited: save.isEdited };
      writeTab(tab);
    }
    return true;
  }

  /** Puts a save on the board. Changes to it go into a new one. */
  async reopen(save: Save): Promise<void> {
    await this.replace(() => this.stage.host.restore(save), { isKept: true });
    this.latest = save;
    writeTab({ id: save.id, isOwn: false });
    markLatest(save.id).catch((error) => this.#fail(error));
  }

  /** Keeps the present work, and lets `action` begin another. `isKept`: what it opens needs no save of its own yet. */
  async replace<Result>(action: () => Promise<Result>, { isKept = false } = {}): Promise<Result> {
    // The worker takes calls in order, so the save needs no waiting for.
    if (this.#work.isEdited || this.#isSmall) void this.flush();
    this.#replacements++;
    try {
      const result = await action();
      this.#work = { isEdited: false };
      this.#savedRevision = isKept ? this.stage.state.revision : -1;
      this.#hasMoved = false;
      this.#last.cost = 0;
      return result;
    } finally {
      this.#replacements--;
      this.#schedule();
    }
  }

  /** Saves nothing while a fresh worker is being given its board. */
  async recover(restart: () => Promise<unknown>, { isSameWork }: { isSameWork: boolean }): Promise<void> {
    if (!isSameWork) this.#work = { isEdited: false };
    this.#replacements++;
    try {
      await restart();
    } finally {
      this.#replacements--;
      this.#savedRevision = this.stage.state.revision;
    }
  }

  /** Saves now, if there is anything new. With `givesWay`, a job under way puts the save off until its end. */
  async flush({ givesWay = false } = {}): Promise<void> {
    this.#cancel();
    if (!this.#isDue) return;
    const [work, start] = [this.#work, performance.now()];
    [this.#savedRevision, this.#hasMoved] = [this.stage.state.revision, false];
    // A worker that has died is reported on its own.
    const taken = await this.stage.host.autosnapshot(givesWay).catch(() => undefined);
    if (!taken) {
      if (work === this.#work) this.#savedRevision = -1;
      return;
    }
    const { snapshot, isAmended } = taken;
    this.#last = { time: performance.now(), cost: performance.now() - start };
    this.latest = snapshot;
    work.id ??= newId();
    const id = isAmended ? `${work.id}+` : work.id;
    writeTab({ id, isOwn: true });
    try {
      await writeSave(saveOf(snapshot, { id, name: null, isEdited: work.isEdited }));
      this.#isFailing = false;
    } catch (error) {
      this.#fail(error);
    }
  }

  get #isDue(): boolean {
    if (this.#replacements || this.#savedRevision === undefined) return false;
    return this.#hasMoved || this.#savedRevision !== this.stage.state.revision;
  }

  get #isSmall(): boolean {
    return this.stage.state.population < SMALL_POPULATION && this.#last.cost < SMALL_COST_MS;
  }

  #schedule(): void {
    const { revision, generation, playing, job, population } = this.stage.state;
    const seen = this.#seen;
    this.#seen = { revision, generation, playing };
    if (!this.#isDue) return;
    const now = performance.now();
    if (job || (playing && population > PLAYING_POPULATION)) {
      this.#cancel();
      return;
    }
    let due = now + SETTLED_MS;
    if (playing) due = now + Math.max(WHILE_PLAYING_MS, this.#last.cost * PLAYING_PATIENCE);
    else if (seen.playing) due = now;
    else if (this.#isSmall && revision !== this.#savedRevision) due = Math.max(now, this.#last.time + SHORTEST_GAP_MS);
    // A large board waits until the changes stop.
    else if (revision !== seen.revision) {
      this.#cancel();
      const cost = this.#last.cost || Number(population) / CELLS_SAVED_PER_MS;
      if (generation !== seen.generation) due = Math.min(due, now + cost * STEP_PATIENCE);
    }
    if (this.#timer && this.#timer.due <= due) return;
    this.#cancel();
    this.#timer = { id: setTimeout(() => this.flush({ givesWay: !this.#isSmall }), due - now), due };
  }

  #cancel(): void {
    clearTimeout(this.#timer?.id);
    this.#timer = undefined;
  }

  #fail(error: unknown): undefined {
    if (!this.#isFailing) this.failed.tell(error);
    this.#isFailing = true;
  }
}

/** Which save this tab shows, and whether this tab is the one that writes it. */
interface Tab {
  id?: string;
  isOwn?: boolean;
}

function readTab(): Tab {
  try {
    return { ...JSON.parse(sessionStorage.getItem(TAB_KEY) ?? "{}") };
  } catch {
    return {};
  }
}

function writeTab(tab: Tab): void {
  try {
    sessionStorage.setItem(TAB_KEY, JSON.stringify(tab));
  } catch {
    // A reload then opens the save last worked on in any tab.
  }
}
