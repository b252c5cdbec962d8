// The code as it is typed. The board gets it within half a second. Until its save has it too, the tab keeps a copy,
// so that even a reload in the middle of a word loses nothing.
import { type Signal, signal } from "@preact/signals";
import type { PupilProgram } from "../../generated/vivarium.js";
import { autosave, board, stage } from "../../state/board.ts";
import { isReload } from "../../state/route.ts";
import { storedObject } from "../../storage/web-storage.ts";
import { t } from "../../text/index.ts";
import { PATH, startingLines } from "./path.ts";

const WRITE_WITHIN_MS = 500;

interface Unsaved {
  /** The id of the save that it belongs to, and what that save was last known to hold. */
  save: string | undefined;
  over: string;
  program: PupilProgram;
}

const tabCopy = storedObject<{ unsaved: Unsaved | null }>("sessionStorage", "vivarium-program-1");

let hasOpenedAny = false;

const textOf = ({ step, source, drafts }: PupilProgram) => JSON.stringify([step, source, drafts]);

export class Code {
  readonly #program: Signal<PupilProgram>;
  readonly #work = board.workNumber;
  #saved: PupilProgram;
  #written: PupilProgram;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Whether it was opened with no code at all, so that all of its code is typed here. */
  readonly isBegunHere: boolean;

  constructor({ step, source, drafts }: PupilProgram) {
    const opened = { step, source, drafts };
    this.#program = signal(opened);
    this.#saved = opened;
    this.#written = opened;
    const { unsaved } = tabCopy.read();
    // The same code in another save is this work only after a reload. Otherwise it is the next pupil's copy of a task.
    const isReloaded = isReload() && !hasOpenedAny;
    hasOpenedAny = true;
    const isOfThis =
      unsaved && (unsaved.save === autosave.current?.id || (isReloaded && unsaved.over === textOf(opened)));
    if (isOfThis && !board.isPractice) this.#change(unsaved.program);
    const present = this.#program.peek();
    this.isBegunHere = [present.source, ...present.drafts].every((text) => text === "");
    const lines = startingLines(present.step);
    if (present.source === "" && lines !== "") this.type(lines);
  }

  /** This and `source` are read from a signal. */
  get step(): number {
    return this.#program.value.step;
  }

  get source(): string {
    return this.#program.value.source;
  }

  type(source: string): void {
    this.#change({ ...this.#program.peek(), source });
  }

  /** Each step keeps its own code. */
  turnTo(step: number): void {
    const old = this.#program.peek();
    const all = PATH.map((_, index) => (index === old.step ? old.source : (old.drafts[index] ?? "")));
    this.#change({ step, source: all[step] || startingLines(step), drafts: all.with(step, "") });
    void this.write();
  }

  /** Resolves once the board has the code. */
  async write(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const program = this.#program.peek();
    if (program === this.#written) return;
    this.#written = program;
    await stage.apply({ writeProgram: { program, work: this.#work } });
    // Another board was opened first, so the code stays in the tab's copy.
    if (board.workNumber !== this.#work) return;
    // The list of saves would otherwise call it by its board's name.
    if (!board.isPractice && !autosave.current?.knownAs) autosave.current?.setOrigin(t("My program"));
    void this.#dropCopyOnceSaved(program);
  }

  /** Another board has been opened. What this one has not got stays in the tab's copy, for when it comes back. */
  close(): void {
    clearTimeout(this.#timer);
    this.#written = this.#program.peek();
  }

  #change(program: PupilProgram): void {
    this.#program.value = program;
    if (!board.isPractice)
      tabCopy.change({ unsaved: { save: autosave.current?.id, over: textOf(this.#saved), program } });
    this.#timer ??= setTimeout(() => this.write(), WRITE_WITHIN_MS);
  }

  async #dropCopyOnceSaved(program: PupilProgram): Promise<void> {
    await autosave.flush();
    if (autosave.failure.value) return;
    this.#saved = program;
    const { unsaved } = tabCopy.read();
    if (unsaved && textOf(unsaved.program) === textOf(program)) tabCopy.change({ unsaved: null });
  }
}
