// CodeMirror, set up for Python and for tablets.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  MatchDecorator,
  placeholder,
  ViewPlugin,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { StyleModule } from "style-mod";
import { LIMITS } from "../../python/limits.ts";

// CodeMirror would put its styles into a <style> element, which the page's content security policy forbids.
const sheet = new CSSStyleSheet();
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
StyleModule.mount = (_root, modules) => {
  const rules = [modules].flat().map((module) => module.getRules());
  sheet.replaceSync(rules.join("\n"));
};

const GAP = "___";

/** What the keyboards of tablets, and Chinese ones, make of the keys that Python needs. */
const PLAIN: Record<string, string> = {
  "“": '"',
  "”": '"',
  "‘": "'",
  "’": "'",
  "—": "--",
  "–": "-",
  "\u00a0": " ",
  "，": ",",
  "：": ":",
  "（": "(",
  "）": ")",
};
const NOT_PLAIN = new RegExp(`[${Object.keys(PLAIN).join("")}]`, "g");

const plain = (typed: string) => typed.replace(NOT_PLAIN, (character) => PLAIN[character]);

/**
 * Chromium would give inline styles to several lines that come at once, as from dictation, and to what is typed over
 * several lines. The policy forbids those too.
 */
const typingSeveralLines = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    const selection = getSelection();
    if (inputType !== "insertText" || !data || !selection?.anchorNode || !selection.focusNode) return false;
    if (!data.includes("\n") && !selection.toString().includes("\n")) return false;
    // The editor hears of a new selection only later.
    if (view.state.selection.main.empty) {
      const anchor = view.posAtDOM(selection.anchorNode, selection.anchorOffset);
      view.dispatch({ selection: { anchor, head: view.posAtDOM(selection.focusNode, selection.focusOffset) } });
    }
    view.dispatch(view.state.replaceSelection(plain(data)), { userEvent: "input.type", scrollIntoView: true });
    return true;
  },
});

const plainTyping = EditorView.inputHandler.of((view, from, to, typed) => {
  const insert = plain(typed);
  if (insert === typed || view.composing) return false;
  view.dispatch({
    changes: { from, to, insert },
    selection: { anchor: from + insert.length },
    userEvent: "input.type",
  });
  return true;
});

/** Code that is copied from a web page is indented with spaces that do not break. */
const plainPasting = EditorView.clipboardInputFilter.of((pasted) => pasted.replaceAll("\u00a0", " "));

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], class: "code-keyword" },
  { tag: [tags.number, tags.string], class: "code-value" },
  { tag: tags.comment, class: "code-comment" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "code-definition" },
]);

const gapMarker = new MatchDecorator({ regexp: /\b___\b/g, decoration: Decoration.mark({ class: "code-gap" }) });

const gaps = ViewPlugin.define(
  (view) => ({
    marks: gapMarker.createDeco(view),
    update(update) {
      this.marks = gapMarker.updateDeco(update, this.marks);
    },
  }),
  { decorations: (plugin) => plugin.marks },
);

/** A tap in a gap selects it, so that typing replaces it. */
const selectingGaps = EditorView.domEventHandlers({
  click({ target }, view) {
    const gap = (target as Element).closest(".code-gap");
    if (!gap) return;
    const anchor = view.posAtDOM(gap);
    view.dispatch({ selection: { anchor, head: anchor + GAP.length } });
  },
});

const markErrorLine = StateEffect.define<number | null>();

const errorLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, state, docChanged }) {
    const line = effects.findLast((effect) => effect.is(markErrorLine))?.value;
    if (line === undefined) return docChanged ? Decoration.none : marks;
    if (line === null) return Decoration.none;
    return Decoration.set(Decoration.line({ class: "code-error" }).range(state.doc.line(line).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Marks the line of an error, and scrolls the editor to it, but not the page. */
export function showErrorLine(view: EditorView, line: number | null): void {
  const { doc } = view.state;
  const exists = line !== null && line >= 1 && line <= doc.lines;
  view.dispatch({ effects: markErrorLine.of(exists ? line : null) });
  if (exists) view.scrollDOM.scrollTop = view.lineBlockAt(doc.line(line).from).top - view.scrollDOM.clientHeight / 2;
}

export interface EditorListener {
  typed(source: string): void;
  run(): void;
  /** A change was refused, because the code would be past its limit. */
  overflowed(): void;
}

export function pythonEditing(listener: EditorListener): Extension {
  function run(): boolean {
    listener.run();
    return true;
  }
  const withinLimit = EditorState.changeFilter.of(({ docChanged, newDoc }) => {
    const fits = !docChanged || new TextEncoder().encode(newDoc.toString()).length <= LIMITS.sourceBytes;
    if (!fits) listener.overflowed();
    return fits;
  });
  return [
    pythonLanguage,
    indentUnit.of("    "),
    indentOnInput(),
    history(),
    lineNumbers(),
    bracketMatching(),
    highlightSpecialChars(),
    syntaxHighlighting(colours),
    placeholder("def step(grid):"),
    keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
    plainTyping,
    typingSeveralLines,
    plainPasting,
    gaps,
    selectingGaps,
    errorLine,
    withinLimit,
    EditorView.updateListener.of(({ docChanged, state }) => docChanged && listener.typed(state.doc.toString())),
  ];
}
