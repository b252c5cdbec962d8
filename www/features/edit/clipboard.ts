// The system clipboard, which carries RLE to and from other programs. Safari opens it only during a click or a key
// press, so this file is never loaded on demand, and nothing in it waits before it asks for the clipboard.
import type { App } from "../../shell/app.ts";
import { failure, t } from "../../text/index.ts";
import { copyText, succeeds } from "../../ui/transfer.ts";

/** What was last copied here. It stands in where the browser does not let the page read the clipboard. */
let lastCopied = "";

export const wasCopiedHere = (text: string): boolean => text.replaceAll("\r", "") === lastCopied;

async function copyRle(app: App, rle: Promise<string>): Promise<void> {
  const isCopied = succeeds(copyText(rle));
  lastCopied = await rle;
  app.notify((await isCopied) ? t("Copied as RLE.") : t("Copied, but only for the Paste button on this page."));
}

/** The selection, or else the whole board. */
export function copy(app: App): Promise<void> {
  const { selection } = app.state;
  return copyRle(app, selection ? app.stage.run({ copy: selection }) : app.stage.board.export("rle"));
}

export async function cut(app: App): Promise<void> {
  void app.pause();
  await copyRle(app, app.stage.run("cut"));
}

/** For a Paste button. The keys bring their text with them. */
export async function readClipboard(): Promise<string> {
  const text = (await navigator.clipboard?.readText().catch(() => "")) || lastCopied;
  if (!text) throw failure("There is nothing to paste, or the browser keeps the clipboard to itself. Try Ctrl+V.");
  return text;
}
