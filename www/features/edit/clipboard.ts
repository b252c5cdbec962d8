// The system clipboard, which carries RLE to and from other programs. Safari opens it only during a click or a key
// press, so this file is never loaded on demand, and nothing in it waits before it asks for the clipboard.
import { isCancellation } from "../../runtime/scheduler.ts";
import { board, isFirstVisit, stage } from "../../state/board.ts";
import { notify } from "../../state/notices.ts";
import { openFiles, openText } from "../../state/opening.ts";
import { beginPaste } from "../../state/piece.ts";
import { failure, t } from "../../text/index.ts";
import { copyText, succeeds } from "../../ui/transfer.ts";
import { cancelPaste } from "./paste-tool.ts";
import { selectedArea, selectTool } from "./select-tool.ts";

const TAKES_TEXT = "input:is([type=text], [type=search]), textarea, dialog";

/** What was last copied here. It stands in where the browser does not let the page read the clipboard. */
let lastCopied = "";

async function putOnClipboard(rle: Promise<string>): Promise<void> {
  const isCopied = succeeds(copyText(rle));
  lastCopied = await rle;
  notify((await isCopied) ? t("Copied.") : t("Copied, but only for the Paste button on this page."));
}

/** The selection, or else the whole board. */
export function copy(): Promise<void> {
  const area = selectedArea();
  return putOnClipboard(area ? stage.run({ copy: area }) : stage.board.export("rle"));
}

export function cut(): Promise<void> {
  void stage.pause();
  return putOnClipboard(stage.run("cut"));
}

/** Whether the board has nothing of the person's own that a pattern could be added to. */
function isUnused(): boolean {
  if (stage.tool === selectTool) return false;
  return isFirstVisit.value || (board.population === 0n && board.rule === "B3/S23");
}

/** Gives null for a text that can only be opened. Whatever is wrong with a text, opening it will say so. */
async function tryToHold(text: string) {
  try {
    return await stage.run({ paste: text });
  } catch (error) {
    if (isCancellation(error)) throw error;
    return null;
  }
}

/** Adds a pattern to the work on the board, or opens it where there is nothing to add it to. */
async function pasteText(text: string): Promise<void> {
  async function open(): Promise<void> {
    await cancelPaste();
    await openText(text);
  }
  const isOwn = text.replaceAll("\r", "") === lastCopied;
  if (board.isWorld || (!isOwn && isUnused())) return open();
  const pasted = await tryToHold(text);
  if (!pasted || (!isOwn && pasted.hasOtherRule && board.population === 0n)) return open();
  beginPaste(pasted, isOwn && !pasted.hasOtherRule ? {} : { openInstead: open });
}

/** For a Paste button. The keys bring their text with them. */
export async function pasteFromClipboard(): Promise<void> {
  const text = (await navigator.clipboard?.readText().catch(() => "")) || lastCopied;
  if (!text) throw failure("There is nothing to paste, or the browser keeps the clipboard to itself. Try Ctrl+V.");
  await pasteText(text);
}

export async function takePasteEvent(event: ClipboardEvent): Promise<void> {
  if (!event.clipboardData || (event.target as Element).closest?.(TAKES_TEXT)) return;
  event.preventDefault();
  const text = event.clipboardData.getData("text/plain");
  // A spreadsheet also offers a picture of its cells, and a file manager the name of its file.
  const files = [...event.clipboardData.files].filter((file) => !text || !file.type.startsWith("image/"));
  await (files.length ? openFiles(files) : pasteText(text));
}
