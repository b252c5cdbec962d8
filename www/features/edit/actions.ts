// What can be done with cells. The keys and the cards' buttons share these.
import { signal } from "@preact/signals";
import {
  ChevronsRight,
  ClipboardPaste,
  Copy,
  Crop,
  Dices,
  FlipHorizontal2,
  FlipVertical2,
  Magnet,
  Redo,
  RotateCcw,
  RotateCw,
  Ruler,
  Scissors,
  Shrink,
  SquareDashed,
  Trash2,
} from "lucide-static";
import type { Command } from "../../generated/vivarium.js";
import { fetched } from "../../runtime/network.ts";
import type { Action } from "../../state/actions.ts";
import { board, stage } from "../../state/board.ts";
import { t } from "../../text/index.ts";
import { changePiece } from "./change.ts";
import { copy, cut, pasteFromClipboard } from "./clipboard.ts";
import { takeNextFit } from "./fit.ts";
import { cancelPaste } from "./paste-tool.ts";
import { announceSelection, draggedArea, selectTool } from "./select-tool.ts";

const FILL_DENSITY = 0.5;

export const isDrawingShapes = signal(false);

export const isPattern = (): boolean => !board.isWorld;
const hasPiece = () => board.selection !== null || board.held !== null;
const hasSelection = () => board.selection !== null && !board.isPasting && !draggedArea.value;

async function selectAll(): Promise<void> {
  await stage.apply("selectAll");
  stage.use(selectTool);
  announceSelection();
}

function beginShapes(): void {
  isDrawingShapes.value = true;
}

const erase = () => (board.isPasting ? cancelPaste() : stage.apply({ erase: { outside: false } }));
const eraseTheRest = () => stage.apply({ erase: { outside: true } });
const fill = async () => stage.apply({ fill: { density: FILL_DENSITY, seed: await stage.query("freshSeed") } });
const askForPlace = async () => (await fetched(import("./place-dialog.tsx"))).askForPlace();

const onPiece = (command: Command) => ({ enabled: hasPiece, repeats: true, run: () => changePiece(command) });
const onSelection = (run: () => unknown) => ({ enabled: hasSelection, run });

/** A function, so that the labels follow the language. */
export function editActions() {
  return {
    selectAll: { label: t("Select all"), icon: SquareDashed, keys: ["Mod+A"], enabled: isPattern, run: selectAll },
    copy: { label: t("Copy"), icon: Copy, run: copy },
    cut: { label: t("Cut"), icon: Scissors, keys: ["Mod+X"], ...onSelection(cut) },
    paste: { label: t("Paste"), icon: ClipboardPaste, run: pasteFromClipboard },
    rotateRight: { label: t("Rotate right"), icon: RotateCw, keys: ["R"], ...onPiece({ turn: "rotateClockwise" }) },
    rotateLeft: { label: t("Rotate left"), icon: RotateCcw, keys: ["E"], ...onPiece({ turn: "rotateAnticlockwise" }) },
    flipLeftRight: {
      label: t("Flip left to right"),
      icon: FlipVertical2,
      keys: ["M"],
      ...onPiece({ turn: "flipLeftRight" }),
    },
    flipTopBottom: {
      label: t("Flip top to bottom"),
      icon: FlipHorizontal2,
      keys: ["Shift+M"],
      ...onPiece({ turn: "flipTopBottom" }),
    },
    fill: { label: t("Fill at random"), icon: Dices, keys: ["Shift+F"], ...onSelection(fill) },
    erase: {
      label: t("Erase the selection"),
      icon: Trash2,
      keys: ["Delete", "Backspace"],
      enabled: hasPiece,
      run: erase,
    },
    eraseTheRest: { label: t("Keep only the selection"), icon: Crop, ...onSelection(eraseTheRest) },
    step: { label: t("Step the piece"), icon: ChevronsRight, keys: ["J"], ...onPiece("evolve") },
    stepTheRest: {
      label: t("Step all but the selection"),
      icon: Redo,
      keys: ["Shift+J"],
      ...onSelection(() => changePiece("evolveRest")),
    },
    shrink: {
      label: t("Shrink to the cells"),
      icon: Shrink,
      keys: ["Shift+S"],
      ...onSelection(() => changePiece("shrink")),
    },
    fit: { label: t("Make it fit"), icon: Magnet, keys: ["Y"], repeats: true, enabled: hasPiece, run: takeNextFit },
    placeAndSize: { label: t("Place and size…"), keys: ["Shift+G"], enabled: isPattern, run: askForPlace },
    shapes: { label: t("Lines, shapes and symmetry"), icon: Ruler, keys: ["U"], enabled: isPattern, run: beginShapes },
  } satisfies Record<string, Action>;
}
