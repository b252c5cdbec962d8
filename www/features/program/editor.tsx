// The editor, with a row of the keys that a tablet's keyboard hides.
import { indentLess, indentMore, redo, undo } from "@codemirror/commands";
import { Compartment, EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { IndentDecrease, IndentIncrease, Redo2, Undo2 } from "lucide-static";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { notify } from "../../state/notices.ts";
import { t } from "../../text/index.ts";
import { Button } from "../../ui/buttons.tsx";
import { useLatest } from "../../ui/hooks.ts";
import type { Code } from "./code.ts";
import { pythonEditing, showErrorLine } from "./editor-setup.ts";

const SYMBOLS = [":", "(", ")", "[", "]", "=", "<", ">", "!", ",", "+", "-", "*", "%", "_", "#"];

const naming = new Compartment();

/** The editor's own keys and clipboard are not the board's. */
const keepToEditor = (event: Event) => event.stopPropagation();

interface EditorProps {
  code: Code;
  view: RefObject<EditorView | null>;
  errorLine: number | null;
  onRun(): void;
}

/** It shows one step's code, and must be made anew for another. */
export function Editor({ code, view, errorLine, onRun }: EditorProps) {
  const frame = useRef<HTMLDivElement>(null);
  const latestRun = useLatest(onRun);
  const name = t("Your program");
  useLayoutEffect(() => {
    const editing = pythonEditing({
      typed: (source) => code.type(source),
      run: () => latestRun.current(),
      overflowed: () => notify(t("The program is larger than the limit of 64 KiB."), { kind: "error" }),
    });
    const state = EditorState.create({ doc: code.source, extensions: [editing, naming.of([])] });
    const editor = new EditorView({ state, parent: frame.current as HTMLElement });
    editor.scrollDOM.classList.add("scrolls-sideways");
    view.current = editor;
    return () => {
      editor.destroy();
      void code.write();
    };
  }, []);
  useLayoutEffect(() => {
    const attributes = EditorView.contentAttributes.of({ "aria-label": name, tabindex: "0" });
    view.current?.dispatch({ effects: naming.reconfigure(attributes) });
  }, [name]);
  useLayoutEffect(() => showErrorLine(view.current as EditorView, errorLine), [errorLine]);
  return (
    <div
      ref={frame}
      class="code-editor"
      onKeyDown={keepToEditor}
      onPaste={keepToEditor}
      onCopy={keepToEditor}
      onCut={keepToEditor}
      onFocusOut={() => code.write()}
    />
  );
}

export function PythonKeys({ view }: { view: RefObject<EditorView | null> }) {
  const key = (act: (editor: EditorView) => unknown) => ({
    repeats: true,
    onClick() {
      if (!view.current) return;
      act(view.current);
      view.current.focus();
    },
  });
  const typing = (symbol: string) => (editor: EditorView) =>
    editor.dispatch(editor.state.replaceSelection(symbol), { userEvent: "input.type", scrollIntoView: true });
  /** The keyboard would close if the editor lost the focus. */
  function keepFocus(event: MouseEvent): void {
    event.preventDefault();
    event.stopPropagation();
  }
  return (
    <div class="python-keys scrolls-sideways" role="toolbar" aria-label={t("Keys for Python")} onMouseDown={keepFocus}>
      <Button label={t("Indent")} icon={IndentIncrease} iconOnly {...key(indentMore)} />
      <Button label={t("Indent less")} icon={IndentDecrease} iconOnly {...key(indentLess)} />
      {SYMBOLS.map((symbol) => (
        <Button key={symbol} label={symbol} {...key(typing(symbol))} />
      ))}
      <Button label={t("Take back typing")} icon={Undo2} iconOnly {...key(undo)} />
      <Button label={t("Type it again")} icon={Redo2} iconOnly {...key(redo)} />
    </div>
  );
}
