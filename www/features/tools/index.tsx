// The pencil and the hand, and Undo and Redo.
import { Hand, Pencil } from "lucide-static";
import { panTool } from "../../stage/tools.ts";
import { toolAction, useActions } from "../../state/actions.ts";
import { board, stage } from "../../state/board.ts";
import { redoAction, undoAction } from "../../state/undo.ts";
import { t } from "../../text/index.ts";

export default function Tools() {
  useActions(
    toolAction(stage.drawTool, { label: t("Draw"), icon: Pencil, keys: ["D"], enabled: () => !board.isWorld }),
    toolAction(panTool, { label: t("Move the view"), icon: Hand, keys: ["H"] }),
    undoAction(),
    redoAction(),
  );
  return null;
}
