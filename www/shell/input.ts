// Connects the pointer and the keyboard to the page.
import { watchPointers } from "../stage/pointers.ts";
import { handleKey } from "../state/actions.ts";
import { stage } from "../state/board.ts";
import { guardDoubleClicks } from "../ui/double-click.ts";
import { watchShortcuts } from "../ui/keys.ts";

export function watchInput(): void {
  watchPointers(stage);
  guardDoubleClicks((target) => (target === stage.canvas ? stage.tool : undefined));
  watchShortcuts(window, handleKey);
}
