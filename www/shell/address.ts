// Keeps the browser's address and the board in step.
//
// A link stays in the address until the board differs from it. Each entry of the browser's history also notes the save
// that it showed, so that Back, Forward and a reload bring back that work once the link has gone.
import { bytesOf } from "../runtime/bytes.ts";
import type { Shell } from "./shell.ts";

const hasLink = () => location.hash.length > 1;

/** The save that this entry of the history showed. */
export const notedSave = (): string | undefined => history.state?.save;

export class Address {
  /** Links that are being opened. Meanwhile the entry is no longer that of the board. */
  #opening = 0;

  constructor(private readonly shell: Shell) {
    const { stage, autosave } = shell;
    autosave.moved.listen(() => this.#opening || this.#note(location.href));
    stage.happened.listen((event) => {
      const isOwn = !stage.state.isPractice && !(event.kind === "opened" && event.cause === "return");
      if (isOwn && event.kind !== "ruleAdded" && !this.#opening && autosave.current && hasLink()) this.#dropLink();
    });
    addEventListener("popstate", () => this.#follow().catch((error) => shell.report(error)));
  }

  /** Opens the link in the address, and tells whether there is one. */
  async openLink(open = (): Promise<unknown> => this.#load()): Promise<boolean> {
    if (!hasLink()) return false;
    const { href } = location;
    this.#opening++;
    try {
      await open();
      if (location.href === href) this.#note(href);
      return true;
    } catch (error) {
      if (location.href === href) this.#dropLink();
      throw error;
    } finally {
      this.#opening--;
    }
  }

  #load(): Promise<unknown> {
    return this.shell.stage.openAndPlay({ bytes: bytesOf(location.hash), source: "address" });
  }

  async #follow(): Promise<void> {
    const save = notedSave();
    if (await this.openLink()) return;
    if (!save || !(await this.shell.autosave.reopen(save))) this.#dropLink();
  }

  #dropLink(): void {
    this.#note(location.pathname + location.search);
  }

  #note(address: string): void {
    try {
      history.replaceState({ save: this.shell.autosave.current?.id }, "", address);
    } catch {
      // Safari refuses more than a hundred of these in a short time, as when a script opens one board after another.
    }
  }
}
