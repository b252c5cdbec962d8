// The bar that offers what can be done with the cells in hand. It shows only while there are some, or Select is in use.
import {
  ArrowDown,
  ArrowLeft,
  ArrowRight,
  ArrowUp,
  BookmarkPlus,
  ChevronsRight,
  ClipboardPaste,
  Copy,
  Crop,
  Dices,
  Ellipsis,
  FlipHorizontal2,
  FlipVertical2,
  Magnet,
  Move,
  Redo,
  RotateCcw,
  RotateCw,
  Ruler,
  Scissors,
  Shrink,
  Tag,
  Trash2,
  X,
} from "lucide-static";
import type { Blend, Rect } from "../../generated/vivarium.js";
import { fetched } from "../../runtime/network.ts";
import { keyLabel } from "../../shell/actions.ts";
import type { Action, App, ToolHandle } from "../../shell/app.ts";
import { popMenu } from "../../shell/menu.ts";
import { t } from "../../text/index.ts";
import { button, select } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { labelTool } from "../labels/index.ts";
import { copy, cut, readClipboard } from "./clipboard.ts";
import { Editor } from "./editor.ts";
import { foresight, lookAhead } from "./foresight.ts";
import { sizeOf } from "./selector.ts";
import "./editor.css";

const action = (label: string, icon: string, key: string | undefined, run: () => unknown) =>
  button({ label, icon, iconOnly: true, shortcut: key && keyLabel(key), repeats: true, run });

const group = (...children: Node[]) => h("div", { className: "group" }, ...children);

export function editorWithBar(page: App, tool: ToolHandle): Editor {
  const editor = new Editor(page, tool);
  const { paster, pasted, shapes } = editor;
  let bar: { kind: string; element?: HTMLElement; end?: () => void } = { kind: "" };
  const kindNow = () => {
    if (paster.area) return `held ${pasted.canOpenInstead}`;
    if (shapes.isInUse) return "shapes";
    return page.state.selection ? "selected" : tool.isInUse ? "idle" : "";
  };
  const show = () => {
    const kind = kindNow();
    if (kind === bar.kind) return;
    if (bar.element?.contains(document.activeElement)) page.stage.canvas.focus();
    bar.end?.();
    bar = { kind };
    if (!kind) return;
    const [app, end] = page.branch();
    const fill = paster.area ? forHeld : kind === "shapes" ? forShapes : kind === "idle" ? forNothing : forSelection;
    const ariaLabel = paster.area ? t("Paste") : kind === "shapes" ? t("Lines, shapes and symmetry") : t("Selection");
    bar = { kind, end, element: h("div", { className: "edit-bar", role: "group", ariaLabel }, ...fill(app, editor)) };
    app.dock(bar.element as HTMLElement);
  };
  paster.moved.listen(show, page.signal);
  page.onTool(show);
  page.watch((state) => state.selection !== null, show);
  return editor;
}

/** The place and size of the piece, and the pointer's place. A press lets them be typed. */
function readout(app: App, editor: Editor): HTMLElement {
  const [size, place, pointer] = ["size", "place", "place"].map((className) => h("span", { className }));
  const show = () => {
    const area = editor.paster.area ?? editor.selector.area;
    size.textContent = area ? sizeOf(area) : editor.shapes.isInUse ? t("Drag to draw") : t("Drag to select");
    place.textContent = area ? t("at {0}, {1}", area.x, area.y) : "";
    const cell = app.stage.pointedAt;
    pointer.textContent = cell ? t("Pointer {0}, {1}", cell.x, cell.y) : "";
  };
  for (const { moved } of [editor.paster, editor.selector]) moved.listen(show, app.signal);
  app.onHover(show);
  show();
  const title = `${t("Place and size…")} (Shift+G)`;
  const onclick = () => editor.askForPlace();
  return h(
    "button",
    { type: "button", className: "button readout", title, onclick },
    h("span", null, size, " ", place),
    pointer,
  );
}

const pasteButton = ({ pasted }: Editor) =>
  action(t("Paste"), ClipboardPaste, "Mod+V", async () => pasted.paste(await readClipboard()));

/** A touch screen has no arrow keys, so it gets a switch that brings arrows in place of the turns. */
function shaping(editor: Editor): HTMLElement[] {
  const turns = group(
    action(t("Rotate left"), RotateCcw, "E", () => editor.change({ turn: "rotateAnticlockwise" })),
    action(t("Rotate right"), RotateCw, "R", () => editor.change({ turn: "rotateClockwise" })),
    action(t("Flip left to right"), FlipVertical2, "M", () => editor.change({ turn: "flipLeftRight" })),
    action(t("Flip top to bottom"), FlipHorizontal2, "Shift+M", () => editor.change({ turn: "flipTopBottom" })),
  );
  const arrows = group(
    action(t("Nudge left"), ArrowLeft, "←", () => editor.nudge({ x: -1, y: 0 })),
    action(t("Nudge up"), ArrowUp, "↑", () => editor.nudge({ x: 0, y: -1 })),
    action(t("Nudge down"), ArrowDown, "↓", () => editor.nudge({ x: 0, y: 1 })),
    action(t("Nudge right"), ArrowRight, "→", () => editor.nudge({ x: 1, y: 0 })),
  );
  const showArrows = (isOn: boolean) => {
    [turns.hidden, arrows.hidden, nudge.ariaPressed] = [isOn, !isOn, String(isOn)];
  };
  const nudge = action(t("Nudge"), Move, undefined, () => showArrows(!turns.hidden));
  showArrows(false);
  return [
    turns,
    arrows,
    nudge,
    action(t("Step the piece"), ChevronsRight, "J", () => editor.change("evolve")),
    action(t("Make it fit"), Magnet, "Y", () => editor.fitter.next()),
  ];
}

function forNothing(app: App, editor: Editor): Node[] {
  return [
    readout(app, editor),
    button({ label: t("Select all"), shortcut: keyLabel("Mod+A"), run: () => editor.selectAll() }),
    pasteButton(editor),
    action(t("Lines, shapes and symmetry"), Ruler, "U", () => editor.shapes.begin()),
  ];
}

function forSelection(app: App, editor: Editor): Node[] {
  // For a selection that is being dragged.
  lookAhead(app);
  const area = () => app.state.selection as Rect;
  const keep = async () => (await fetched(import("../patterns/kept.ts"))).keepPiece(app, area());
  const more: Action[][] = [
    [
      { label: t("Shrink to the cells"), icon: Shrink, keys: ["Shift+S"], run: () => editor.change("shrink") },
      { label: t("Step all but the selection"), icon: Redo, keys: ["Shift+J"], run: () => editor.change("evolveRest") },
      { label: t("Fill at random"), icon: Dices, keys: ["Shift+F"], run: () => editor.fill() },
      { label: t("Keep only the selection"), icon: Crop, run: () => editor.erase(true) },
    ],
    [
      { label: t("Lines, shapes and symmetry"), icon: Ruler, keys: ["U"], run: () => editor.shapes.begin() },
      { label: t("Label it…"), icon: Tag, run: async () => (await labelTool()).labelArea(area()) },
      { label: t("Keep in My pieces…"), icon: BookmarkPlus, run: keep },
    ],
  ];
  return [
    readout(app, editor),
    action(t("Cut"), Scissors, "Mod+X", () => cut(app)),
    action(t("Copy"), Copy, "Mod+C", () => copy(app)),
    pasteButton(editor),
    action(t("Erase the selection"), Trash2, "Delete", () => editor.erase(false)),
    group(
      ...shaping(editor),
      popMenu(app, t("More"), Ellipsis, () => more),
    ),
    action(t("Deselect"), X, "Escape", () => app.apply({ select: null })),
  ];
}

function forHeld(app: App, editor: Editor): Node[] {
  const { paster, pasted } = editor;
  const blends: Record<Blend, string> = {
    over: t("Over"),
    replace: t("Replace"),
    toggle: t("Toggle"),
    intersect: t("Intersect"),
  };
  const blend = select({
    label: t("Paste mode"),
    options: Object.entries(blends).map(([value, label]) => ({ label, value: value as Blend })),
    value: paster.blend,
    change: (value) => paster.setBlend(value),
  });
  const open = button({ label: t("Open as a new board"), run: () => pasted.openInstead() });
  return [
    foresight(app),
    readout(app, editor),
    blend,
    group(...shaping(editor)),
    ...(pasted.canOpenInstead ? [open] : []),
    button({ label: t("Place"), primary: true, shortcut: "Enter", run: () => paster.place() }),
    action(t("Cancel"), X, "Escape", () => paster.cancel()),
  ];
}

const forShapes = (app: App, editor: Editor): Node[] => [readout(app, editor), ...editor.shapes.controls()];
