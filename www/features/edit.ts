// The ways into selecting, the clipboard and the timeline. The work itself is loaded on demand.
import { ClipboardPaste, SquareDashed } from "lucide-static";
import type { Editor } from "../edit/editor.ts";
import type { App, Cell, Command, State } from "../shell/app.ts";
import { t } from "../text/index.ts";

let loadEditor: () => Promise<Editor>;

/** Holds a pattern under the pointer until it is placed. */
export const stamp = async (source: string): Promise<void> => (await loadEditor()).clipboard.stamp(source);

export default function edit(app: App): void {
  let editor: Promise<Editor> | undefined;
  loadEditor = () => {
    editor ??= import("../edit/editor.ts").then(({ Editor }) => new Editor(app, tool));
    return editor;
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

  const command = (label: string, keys: string[], enabled: Command["enabled"], run: (editor: Editor) => unknown) =>
    app.command({ label, keys, enabled, run: () => use(run) });
  const canTurn = (state: State) => hasSelection(state) || app.stage.tool.cursor === "copy";
  // Text that is selected on the page keeps these keys.
  const canCopy = (state: State) => isPattern(state) && getSelection()?.isCollapsed !== false;
  command(t("Select all"), ["Mod+A"], isPattern, (editor) => editor.selectAll());
  command(t("Copy"), ["Mod+C"], canCopy, ({ clipboard }) => clipboard.copy());
  command(t("Cut"), ["Mod+X"], hasSelection, ({ clipboard }) => clipboard.cut());
  command(t("Rotate right"), ["R"], canTurn, (editor) => editor.turn("clockwise"));
  command(t("Rotate left"), ["E"], canTurn, (editor) => editor.turn("anticlockwise"));
  command(t("Flip left to right"), ["M"], canTurn, (editor) => editor.turn("left-right"));
  command(t("Flip top to bottom"), ["Shift+M"], canTurn, (editor) => editor.turn("top-bottom"));
  command(t("Fill at random"), ["Shift+F"], hasSelection, (editor) => editor.fill());
  command(t("Erase the selection"), ["Delete", "Backspace"], hasSelection, (editor) => editor.erase(false));
  const run = () => use(({ clipboard }) => clipboard.read());
  app.command({ label: t("Paste"), icon: ClipboardPaste, place: "edit", run });

  const paste = (event: ClipboardEvent) => {
    if (!event.clipboardData || (event.target as Element).closest?.("input[type=text], input[type=search], input[type=number], textarea, dialog")) return;
    event.preventDefault();
    const [text, files] = [event.clipboardData.getData("text/plain"), [...event.clipboardData.files]];
    void use(({ clipboard }) => clipboard.paste(text, files));
  };
  addEventListener("paste", paste, { signal: app.signal });

  let timeline: Promise<void> | undefined;
  app.watch(
    ({ earliest, latest }) => latest > earliest,
    (hasPast) => {
      if (hasPast) timeline ??= import("../edit/timeline.ts").then(({ addTimeline }) => addTimeline(app));
    },
  );
}
