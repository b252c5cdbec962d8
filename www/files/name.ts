// What the board's downloads are called.
import type { App } from "../shell/app.ts";
import { fileStem } from "../ui/transfer.ts";

/** Most files hold no name, and neither does a drawing. They are known by their file's name, or their save's. */
let knownAs = "";

const forget = () => {
  knownAs = "";
};

/** The name lasts until something else is opened. */
export function rememberName(app: App, name: string): void {
  knownAs = name;
  app.shell.opened.listen(forget);
}

export const boardStem = ({ state }: App): string => fileStem(state.name || knownAs || state.world || "");
