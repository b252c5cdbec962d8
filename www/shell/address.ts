// Keeps the browser's address and the board in step.
//
// A link stays in the address until the board differs from it. Each entry of the browser's history also notes the save
// that it showed. Back, Forward and a reload bring back that save with its Undo, and do not open the link a second time.
import { bytesOf } from "../runtime/bytes.ts";
import { isCancellation } from "../runtime/scheduler.ts";
import type { Stage } from "../stage/stage.ts";
import type { Autosave } from "../storage/autosave.ts";

export const hasLink = (): boolean => location.hash.length > 1;

/** The save that this entry of the history showed. */
export const notedSave = (): string | undefined => history.state?.save;

/** Whether Back or Forward has loaded the page. */
export function isRevisit(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation?.type === "back_forward";
}

export class Address {
  /** The latest opening of an entry. Until it ends, the entry is not that of the board. */
  #opening: Promise<void> | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly autosave: Autosave,
    report: (error: unknown) => void,
  ) {
    autosave.trail.present.subscribe(() => {
      if (autosave.current && !this.#opening) this.#note(location.href);
    });
    stage.happened.listen((event) => {
      const isPractice = stage.state.isPractice || (event.kind === "opened" && event.cause === "return");
      if (!isPractice && event.kind !== "ruleAdded" && !this.#opening && autosave.current && hasLink())
        this.#dropLink();
    });
    addEventListener("popstate", () => {
      const slowLoad = stage.state.jobs.find(({ kind }) => kind === "load");
      if (slowLoad) void stage.host.cancel(slowLoad.id);
      this.open(() => this.#follow()).catch(report);
    });
  }

  /** Has `show` put this entry's work on the board. Of several entries in quick succession, the last wins. */
  open(show: () => Promise<unknown>): Promise<void> {
    const before = this.#opening;
    const isLatest = () => this.#opening === opening;
    const run = async () => {
      await before?.catch(() => {});
      let showsLink = false;
      try {
        if (isLatest()) await show();
        showsLink = !this.autosave.current?.isEdited;
      } finally {
        if (isLatest()) {
          this.#opening = undefined;
          if (showsLink) this.#note(location.href);
          else this.#dropLink();
        }
      }
    };
    const opening = run();
    this.#opening = opening;
    return opening;
  }

  async loadLink(): Promise<void> {
    await this.stage.openAndPlay({ bytes: bytesOf(location.hash), source: "address" });
  }

  async #follow(): Promise<void> {
    const id = notedSave();
    try {
      if (id !== undefined && (await this.autosave.returnTo(id))) return;
    } catch (error) {
      // Where the save cannot be had, the link is the next best thing.
      if (!hasLink() || isCancellation(error)) throw error;
    }
    if (hasLink()) await this.loadLink();
  }

  #dropLink(): void {
    this.#note(location.pathname + location.search);
  }

  #note(address: string): void {
    try {
      history.replaceState({ save: this.autosave.trail.present.value }, "", address);
    } catch {
      // Safari refuses more than a hundred of these in a short time, as when a script opens one board after another.
    }
  }
}
