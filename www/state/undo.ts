// Undo and Redo, within one piece of work and from one to the next.
import { signal } from "@preact/signals";
import { Redo2, Undo2 } from "lucide-static";
import { t } from "../text/index.ts";
import type { Action } from "./actions.ts";
import { autosave, board, stage } from "./board.ts";

/** Set while a view shows a change that is begun but not yet on the board. Undo then only drops that change. */
export const dropUnfinishedChange = signal<() => Promise<void>>();

let lastTravel: Promise<unknown> = Promise.resolve();

/** At either end of one piece of work, it goes on to the next. Quick presses wait for each other. */
function travel(direction: "undo" | "redo"): Promise<unknown> {
  async function go(): Promise<void> {
    if (direction === "undo" && dropUnfinishedChange.value) return dropUnfinishedChange.value();
    const events = await stage.apply(direction);
    // A step of history can bring back a pattern that lies elsewhere.
    if (events.length) await stage.host.fitIfLost();
    else if (!board.isPractice) await autosave.cross(direction);
  }
  lastTravel = lastTravel.then(go, go);
  return lastTravel;
}

export const undoAction = (): Action => ({
  label: t("Undo"),
  icon: Undo2,
  keys: ["Mod+Z"],
  repeats: true,
  place: "rail",
  enabled: () => board.canUndo || autosave.hasEarlier || dropUnfinishedChange.value !== undefined,
  run: () => travel("undo"),
});

export const redoAction = (): Action => ({
  label: t("Redo"),
  icon: Redo2,
  keys: ["Mod+Shift+Z", "Mod+Y"],
  repeats: true,
  place: "rail",
  enabled: () => board.canRedo || autosave.hasLater,
  run: () => travel("redo"),
});
