// Selecting, the clipboard and shapes: their keys, and which of their cards is shown.
import { SquareDashed } from "lucide-static";
import { DIRECTIONS } from "../../stage/cursor.ts";
import { toolAction, useActions, useKeys } from "../../state/actions.ts";
import { board, cursor, stage } from "../../state/board.ts";
import { paste } from "../../state/piece.ts";
import { t } from "../../text/index.ts";
import { useWatch, useWindowEvent } from "../../ui/hooks.ts";
import { lazy } from "../../ui/lazy.tsx";
import { Outline } from "../../widgets/marks.tsx";
import { editActions, isDrawingShapes, isPattern } from "./actions.ts";
import { pressArrow, releaseArrow } from "./change.ts";
import { takePasteEvent } from "./clipboard.ts";
import { cancelPaste, placePaste, usePasteTool } from "./paste-tool.ts";
import { cancelDrag, draggedArea, selectedArea, selectTool } from "./select-tool.ts";

/** How far an arrow nudges with Shift. */
const STRIDE = 10;

const SelectionCard = lazy(() => import("./selection-card.tsx"));
const PasteCard = lazy(() => import("./paste-card.tsx"));
const ShapesCard = lazy(() => import("./shapes-card.tsx"));

/** While the keyboard cursor is shown, it has the arrows and Enter, and Escape hides it before it deselects. */
function responseTo(key: string): (() => unknown) | undefined {
  if (key === "Escape" && paste.value) return cancelPaste;
  if (key === "Escape" && draggedArea.value) return cancelDrag;
  if (cursor.cell || draggedArea.value || isDrawingShapes.value) return undefined;
  if (key === "Enter" && paste.value) return placePaste;
  if (!paste.value && !board.selection) return undefined;
  if (key === "Escape") return () => stage.apply({ select: null });
  const direction = DIRECTIONS[key.replace(/^Shift\+/, "")];
  const stride = key.startsWith("Shift+") ? STRIDE : 1;
  return direction && (() => pressArrow(direction.x * stride, direction.y * stride));
}

function Outlines() {
  return (
    <>
      <Outline class="selection" area={draggedArea.value ?? selectedArea()} />
      {board.isPasting && <Outline class="held" area={board.held} />}
    </>
  );
}

/** The tool does not wait for the card's script, or a quick click would draw. */
function Pasting() {
  usePasteTool();
  return <PasteCard />;
}

function Card() {
  if (paste.value) return <Pasting />;
  if (board.isWorld) return null;
  if (isDrawingShapes.value) return <ShapesCard />;
  return board.selection || stage.tool === selectTool ? <SelectionCard /> : null;
}

export default function Edit() {
  const actions = editActions();
  useActions(
    toolAction(selectTool, { label: t("Select"), icon: SquareDashed, keys: ["S"], enabled: isPattern }),
    // Text that is selected on the page keeps these keys.
    { ...actions.copy, keys: ["Mod+C"], enabled: () => isPattern() && getSelection()?.isCollapsed !== false },
    // Only for the list of keys: an action that took this key would keep the browser from pasting.
    { ...actions.paste, keys: ["Mod+V"], enabled: () => false },
    ...Object.values(actions),
  );
  useKeys((key) => {
    const respond = responseTo(key);
    respond?.();
    return respond !== undefined;
  });
  useWindowEvent("keyup", releaseArrow);
  useWindowEvent("blur", releaseArrow);
  useWindowEvent("paste", takePasteEvent);
  useWatch(
    () => board.isPasting,
    (isPasting) => {
      if (isPasting) isDrawingShapes.value = false;
      else paste.value = undefined;
    },
  );
  useWatch(
    () => board.isWorld,
    (isWorld) => {
      if (!isWorld) return;
      isDrawingShapes.value = false;
      stage.leave(selectTool);
    },
  );
  return (
    <>
      <Outlines />
      <Card />
    </>
  );
}
