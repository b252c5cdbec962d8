// What the editor's parts share: the invention, the one tray of choices that is open, and the way to make a change.
//
// The editor is built anew after each change. Every control has a key, by which it gets the focus back.
import type { Invention, WorldParameter } from "../../generated/vivarium.js";
import type { App } from "../../shell/app.ts";
import { explain } from "../../text/index.ts";
import { type Child, h, problemLine } from "../../ui/dom.ts";
import { keyOf } from "../../ui/keys.ts";

/** On a touch screen, a click comes a moment after the finger is lifted. */
const CLICK_DELAY_MS = 30;

export type Change = (invention: Invention) => unknown;

interface WordOptions {
  /** What a screen reader adds to its words. */
  title: string;
  className?: string;
}

export function keyed<Control extends HTMLElement>(key: string, control: Control): Control {
  control.dataset.key = key;
  return control;
}

export class Bench {
  readonly root = h("div", { className: "bench" });
  /** Both are known before anything is built. */
  invention!: Invention;
  parameters: WorldParameter[] = [];
  /** The key of the word whose tray is open. */
  #open: string | undefined;
  /** That tray, until the row of its word takes it. */
  #tray: HTMLElement | undefined;
  #focus: string | undefined;
  #isPressed = false;
  #isStale = false;
  #changes: Promise<unknown> = Promise.resolve();
  readonly #problem = problemLine();

  constructor(
    readonly app: App,
    private readonly build: (bench: Bench) => Child[],
  ) {
    this.root.onkeydown = (event) => {
      if (keyOf(event) !== "Escape" || !this.#open) return;
      event.preventDefault();
      this.#toggle(this.#open);
    };
    // A control that was replaced between a press and its release would lose the click, or the drag.
    this.root.onpointerdown = () => {
      this.#isPressed = true;
    };
    const release = () =>
      setTimeout(() => {
        this.#isPressed = false;
        if (this.#isStale) this.#render();
      }, CLICK_DELAY_MS);
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, release, { signal: app.signal });
  }

  /** Takes in the invention as the board now has it. */
  async refresh(): Promise<void> {
    if (await this.#read()) this.#render();
  }

  /** Tells whether it has changed. */
  async #read(): Promise<boolean> {
    const [invention, guide] = await Promise.all([this.app.query("invention"), this.app.query("worldGuide")]);
    if (!invention || !guide || JSON.stringify(invention) === JSON.stringify(this.invention)) return false;
    [this.invention, this.parameters] = [invention, guide.parameters];
    return true;
  }

  #render(): void {
    this.#isStale = this.#isPressed;
    if (this.#isStale) return;
    const focused = this.root.contains(document.activeElement)
      ? document.activeElement?.closest<HTMLElement>("[data-key]")
      : null;
    const [key, isAsked] = [this.#focus ?? focused?.dataset.key, this.#focus !== undefined];
    this.#focus = undefined;
    this.#problem.replaceChildren();
    this.root.replaceChildren(...this.build(this).filter((child): child is Node => Boolean(child)));
    const target = this.root.querySelector<HTMLElement>(`[data-key="${key}"]`);
    (target?.querySelector<HTMLElement>("input") ?? target)?.focus({ preventScroll: true });
    if (isAsked) (this.root.querySelector(".tray") ?? target)?.scrollIntoView({ block: "nearest" });
  }

  /** A button that opens a tray of choices below its row. */
  word(key: string, words: Child[], { title, className = "" }: WordOptions, tray: () => Child[]): HTMLElement {
    const isOpen = key === this.#open;
    if (isOpen) this.#tray = h("div", { className: "tray", role: "group", ariaLabel: title }, ...tray(), this.#problem);
    const onclick = () => this.#toggle(key);
    return keyed(
      key,
      h(
        "button",
        { type: "button", className: `word ${className}`, title, ariaExpanded: `${isOpen}`, onclick },
        ...words,
      ),
    );
  }

  /** Gives the open tray, if its word has been made since this was last asked. */
  tray(): Child {
    const tray = this.#tray;
    this.#tray = undefined;
    return tray;
  }

  /** A button in a tray. */
  option(words: Child[], run: () => unknown, isChosen?: boolean): HTMLElement {
    const ariaPressed = isChosen === undefined ? undefined : `${isChosen}`;
    return h("button", { type: "button", className: "word", ariaPressed, onclick: () => void run() }, ...words);
  }

  /** Makes a change, and closes the tray. `next` is the word to go on to, and whether to open its tray. */
  choose(change: Change, next?: { key: string; opens?: boolean }): Promise<boolean> {
    return this.#make(change, () => {
      this.#focus = next?.key ?? this.#open;
      this.#open = next?.opens ? next.key : undefined;
    });
  }

  /** Makes a change, and leaves the tray open. */
  adjust(change: Change): Promise<boolean> {
    return this.#make(change, () => {
      if (!document.activeElement?.matches("input")) this.#focus = this.#open;
    });
  }

  /** Each change starts from what the one before has left. One that is refused says why, and leaves all as it is. */
  #make(change: Change, goOn: () => void): Promise<boolean> {
    const make = async () => {
      const invention = await this.app.query("invention");
      if (!invention) return false;
      change(invention);
      await this.app.apply({ reinvent: invention });
      await this.#read();
      goOn();
      this.#render();
      return true;
    };
    const made = this.#changes.then(make).catch((error) => {
      if (this.#problem.isConnected) this.#problem.textContent = explain(error);
      else this.app.shell.report(error);
      return false;
    });
    this.#changes = made;
    return made;
  }

  #toggle(key: string): void {
    [this.#open, this.#focus] = [key === this.#open ? undefined : key, key];
    this.#isPressed = false;
    this.#render();
  }
}
