// The ways into selecting and the clipboard. The work itself is loaded on demand.

import { ClipboardPaste, SquareDashed } from "lucide-static";
import { fetched } from "../../runtime/network.ts";
import type { Action, App, Cell, State } from "../../shell/app.ts";
import { t } from "../../text/index.ts";
import { copy, cut, readClipboard } from "./clipboard.ts";
import type { Editor } from "./editor.ts";
import type { StampOptions } from "./pasted-text.ts";

const TAKES_TEXT = "input:is([type=text], [type=search]), textarea, dialog";

let loadEditor: () => Promise<Editor>;

/** Holds a pattern under the pointer until it is placed. */
export const stamp = async (source: string, options: StampOptions = {}): Promise<void> =>
  (await loadEditor()).pasted.stamp(source, options);

export default function edit(app: App): void {
  let loading: Promise<Editor> | undefined;
  loadEditor = () => {
    loading ??= fetched(import("./bar.ts")).then(({ editorWithBar }) => editorWithBar(app, tool));
    loading.catch(() => {
      loading = undefined;
    });
    return loading;
  };
  const use = (action: (editor: Editor) => unknown) => loadEditor().then(action);
  const isPattern = (state: State) => !state.isWorld;
  const hasSelection = (state: State) => state.selection !== null;
  const tool = app.tool({
    label: t("Select"),
    icon: SquareDashed,
    key: "S",
    enabled: isPattern,
    cursor: "cell",
    press: (cell: Cell, { shift }) => use(({ selector }) => selector.press(cell, shift)),
    drag: (cell: Cell) => use(({ selector }) => selector.drag(cell)),
    release: () => use(({ selector }) => selector.release()),
    cancel: () => use(({ selector }) => selector.cancel()),
  });
  app.onTool(() => tool.isInUse && loadEditor());
  app.watch(hasSelection, (isSelected) => isSelected && loadEditor());

  const action = (label: string, keys: string[], enabled: Action["enabled"], run: (editor: Editor) => unknown) =>
    app.action({ label, keys, enabled, run: () => use(run) });
  const hasPiece = (state: State) => hasSelection(state) || state.held !== null;
  const isAtRest = (state: State) => hasSelection(state) && state.held === null;
  // Text that is selected on the page keeps these keys.
  const canCopy = (state: State) => isPattern(state) && getSelection()?.isCollapsed !== false;
  action(t("Select all"), ["Mod+A"], isPattern, (editor) => editor.selectAll());
  app.action({ label: t("Copy"), keys: ["Mod+C"], enabled: canCopy, run: () => copy(app) });
  app.action({ label: t("Cut"), keys: ["Mod+X"], enabled: isAtRest, run: () => cut(app) });
  action(t("Rotate right"), ["R"], hasPiece, (editor) => editor.change({ turn: "rotateClockwise" }));
  action(t("Rotate left"), ["E"], hasPiece, (editor) => editor.change({ turn: "rotateAnticlockwise" }));
  action(t("Flip left to right"), ["M"], hasPiece, (editor) => editor.change({ turn: "flipLeftRight" }));
  action(t("Flip top to bottom"), ["Shift+M"], hasPiece, (editor) => editor.change({ turn: "flipTopBottom" }));
  action(t("Fill at random"), ["Shift+F"], isAtRest, (editor) => editor.fill());
  action(t("Erase the selection"), ["Delete", "Backspace"], hasPiece, (editor) => editor.erase(false));
  action(t("Step the piece"), ["J"], hasPiece, (editor) => editor.change("evolve"));
  action(t("Step all but the selection"), ["Shift+J"], isAtRest, (editor) => editor.change("evolveRest"));
  action(t("Shrink to the cells"), ["Shift+S"], isAtRest, (editor) => editor.change("shrink"));
  action(t("Make it fit"), ["Y"], hasPiece, (editor) => editor.fitter.next());
  action(t("Place and size…"), ["Shift+G"], isPattern, (editor) => editor.askForPlace());
  action(t("Lines, shapes and symmetry"), ["U"], isPattern, (editor) => editor.shapes.begin());
  const run = () => readClipboard().then((text) => use(({ pasted }) => pasted.paste(text)));
  app.action({ label: t("Paste"), icon: ClipboardPaste, place: "edit", run });
  // Only for the list of keys: an action that took this key would keep the browser from pasting.
  app.action({ label: t("Paste"), keys: ["Mod+V"], enabled: () => false, run });

  const paste = (event: ClipboardEvent) => {
    if (!event.clipboardData || (event.target as Element).closest?.(TAKES_TEXT)) return;
    event.preventDefault();
    const [text, files] = [event.clipboardData.getData("text/plain"), [...event.clipboardData.files]];
    void use(({ pasted }) => pasted.paste(text, files));
  };
  addEventListener("paste", paste, { signal: app.signal });
}
