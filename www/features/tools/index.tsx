// The pencil and the hand, and Undo and Redo.
import { Hand, Pencil, Redo2, Undo2 } from "lucide-static";
import { panTool } from "../../stage/tools.ts";
import { toolAction, useActions } from "../../state/actions.ts";
import { autosave, board, stage } from "../../state/board.ts";
import { t } from "../../text/index.ts";

let lastTravel: Promise<unknown> = Promise.resolve();

/** At either end of one piece of work, it goes on to the next. Quick presses wait for each other. */
function travel(direction: "undo" | "redo"): Promise<unknown> {
  async function go(): Promise<void> {
    const events = await stage.apply(direction);
    // A step of history can bring back a pattern that lies elsewhere.
    if (events.length) await stage.host.fitIfLost();
    else if (!board.isPractice) await autosave.cross(direction);
  }
  lastTravel = lastTravel.then(go, go);
  return lastTravel;
}

export default function Tools() {
  useActions(
    toolAction(stage.drawTool, { label: t("Draw"), icon: Pencil, keys: ["D"], enabled: () => !board.isWorld }),
    toolAction(panTool, { label: t("Move the view"), icon: Hand, keys: ["H"] }),
    {
      label: t("Undo"),
      icon: Undo2,
      keys: ["Mod+Z"],
      repeats: true,
      place: "rail",
      enabled: () => board.canUndo || autosave.hasEarlier,
      run: () => travel("undo"),
    },
    {
      label: t("Redo"),
      icon: Redo2,
      keys: ["Mod+Shift+Z", "Mod+Y"],
      repeats: true,
      place: "rail",
      enabled: () => board.canRedo || autosave.hasLater,
      run: () => travel("redo"),
    },
  );
  return null;
}
