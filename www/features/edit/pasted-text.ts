// What becomes of pasted text: it is held over the board, or opened.

import type { Pasted } from "../../generated/vivarium.js";
import { printoutIn } from "../../runtime/printout.ts";
import { isCancellation } from "../../runtime/scheduler.ts";
import type { App, ToolHandle } from "../../shell/app.ts";
import { failure, t } from "../../text/index.ts";
import { openFiles, openSource } from "../files/index.ts";
import { wasCopiedHere } from "./clipboard.ts";
import { type Paster, warn } from "./paste.ts";

export interface StampOptions {
  /** Whether it is selected once it is placed, ready to be adjusted. */
  staysSelected?: boolean;
  /** The box of the cells that only show what it receives. */
  signal?: [x: number, y: number, width: number, height: number];
}

export class PastedText {
  /** The text from elsewhere that is being pasted. */
  #foreign = "";

  constructor(
    private readonly app: App,
    private readonly paster: Paster,
    private readonly selectTool: ToolHandle,
  ) {}

  /** Adds a pattern to the work on the board, or opens it where there is nothing to add it to. */
  async paste(text: string, files: File[] = []): Promise<void> {
    const { app } = this;
    // A spreadsheet also offers a picture of its cells, and a file manager the name of its file.
    const documents = files.filter((file) => !text || !file.type.startsWith("image/"));
    if (documents.length) return openFiles(app, documents);
    const isOwn = wasCopiedHere(text);
    const { isWorld, population, rule } = app.state;
    const isUnused = !this.selectTool.isInUse && (app.shell.isFirstVisit || (population === 0n && rule === "B3/S23"));
    const mayHold = !isWorld && (isOwn || (!isUnused && !printoutIn(text)));
    // Whatever is wrong with the text, opening it will say so.
    const held = mayHold
      ? await app.stage.run({ paste: text }).catch((error) => (isCancellation(error) ? Promise.reject(error) : null))
      : null;
    if (held && (isOwn || !held.hasOtherRule || population > 0n)) {
      return this.#hover(held, isOwn && !held.hasOtherRule ? "" : text);
    }
    await Promise.all([this.paster.cancel(), app.apply("release")]);
    await openSource(app, text);
  }

  async stamp(source: string, { staysSelected, signal }: StampOptions): Promise<void> {
    const held = await this.app.stage.run({ paste: source });
    if (!held) throw failure("There is nothing to paste.");
    if (signal) {
      const [x, y, width, height] = signal;
      await this.app.apply({ markSignal: { x, y, width, height } });
    }
    await this.#hover({ ...held, area: this.app.state.held ?? held.area }, "", staysSelected);
  }

  get canOpenInstead(): boolean {
    return this.#foreign !== "";
  }

  async openInstead(): Promise<void> {
    await this.paster.cancel();
    await openSource(this.app, this.#foreign);
  }

  #hover({ area, warnings, hasOtherRule }: Pasted, foreign: string, staysSelected = false): Promise<void> {
    const { app } = this;
    this.#foreign = foreign;
    app.shell.notices.clear();
    warn(
      app,
      hasOtherRule
        ? [t("These cells are for another rule. Placed here, they will follow {0}.", app.state.rule), ...warnings]
        : warnings,
    );
    return this.paster.begin(area, staysSelected);
  }
}
