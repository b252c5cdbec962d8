// The system clipboard, which carries RLE to and from other programs.
import { openFiles, openSource } from "../features/files.ts";
import type { Pasted } from "../generated/vivarium.js";
import type { App, ToolHandle } from "../shell/app.ts";
import { failure, t } from "../text/index.ts";
import { copyText } from "../ui/transfer.ts";
import { type Paster, warn } from "./paste.ts";

/** A longer text is opened, which shows progress and can be cancelled. */
const LONGEST_HELD = 2 ** 21;

export class Clipboard {
  /** What was last copied here. It stands in where the browser does not let the page read the clipboard. */
  #copied = "";
  /** The text from elsewhere that is being pasted. */
  #foreign = "";

  constructor(
    private readonly app: App,
    private readonly paster: Paster,
    private readonly selectTool: ToolHandle,
  ) {}

  /** The selection, or else the whole board. */
  async copy(): Promise<void> {
    const { app } = this;
    const { selection } = app.state;
    const text = selection ? app.core.copy(selection) : app.board.export("rle");
    // A browser that refuses its clipboard still lets the copy be pasted here.
    const isShared = copyText(text).then(
      () => true,
      () => false,
    );
    this.#copied = await text;
    app.notify((await isShared) ? t("Copied as RLE.") : t("Copied, but only for the Paste button on this page."));
  }

  async cut(): Promise<void> {
    const { selection } = this.app.state;
    if (!selection) return;
    await Promise.all([this.copy(), this.app.core.copy(selection).then(() => this.app.core.erase(selection, false))]);
  }

  /** For a button. The keys bring their text with them. */
  async read(): Promise<void> {
    const text = (await navigator.clipboard?.readText().catch(() => "")) || this.#copied;
    if (!text) throw failure("There is nothing to paste, or the browser keeps the clipboard to itself. Try Ctrl+V.");
    await this.paste(text);
  }

  /** Adds a pattern to the work on the board, or opens it where there is nothing to add it to. */
  async paste(text: string, files: File[] = []): Promise<void> {
    const { app } = this;
    // A spreadsheet also offers a picture of its cells, and a file manager the name of its file.
    const documents = files.filter((file) => !text || !file.type.startsWith("image/"));
    if (documents.length) return openFiles(app, documents);
    const isOwn = text.replaceAll("\r", "") === this.#copied;
    const { isWorld, population, rule } = app.state;
    const isUnused = !this.selectTool.isInUse && (app.shell.isFirstVisit || (population === 0n && rule === "B3/S23"));
    const mayHold = !isWorld && (isOwn || (!isUnused && text.length <= LONGEST_HELD));
    // Whatever is wrong with the text, opening it will say so.
    const held = mayHold ? await app.core.hold(text).catch(() => null) : null;
    if (held && (isOwn || !held.hasOtherRule || population > 0n)) {
      return this.#hover(held, isOwn && !held.hasOtherRule ? "" : text);
    }
    await Promise.all([this.paster.cancel(), app.core.release()]);
    await openSource(app, text);
  }

  async stamp(source: string): Promise<void> {
    const held = await this.app.core.hold(source);
    if (held) await this.#hover(held, "");
  }

  get canOpenInstead(): boolean {
    return this.#foreign !== "";
  }

  async openInstead(): Promise<void> {
    await this.paster.cancel();
    await openSource(this.app, this.#foreign);
  }

  #hover({ area, warnings, hasOtherRule }: Pasted, foreign: string): Promise<void> {
    const { app } = this;
    this.#foreign = foreign;
    app.shell.notices.clear();
    warn(
      app,
      hasOtherRule
        ? [t("These cells are for another rule. Placed here, they will follow {0}.", app.state.rule), ...warnings]
        : warnings,
    );
    return this.paster.begin(area);
  }
}
