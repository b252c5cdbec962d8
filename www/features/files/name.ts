import type { App } from "../../shell/app.ts";
import { fileStem } from "../../ui/transfer.ts";

/** What the board's downloads are called. Most files hold no name, so they are known by their file's, or their save's. */
export const boardStem = ({ state, shell }: App): string =>
  fileStem(state.about.name || shell.autosave.current?.knownAs || (state.world ? state.rule : ""));
