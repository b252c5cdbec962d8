import type { State } from "../stage/state.ts";
import { t } from "../text/index.ts";

export interface Action {
  label: string;
  icon?: string;
  /** As `keyOf` spells them, such as "F", "Shift+Delete" or "Mod+Z". The first is shown in tooltips. */
  keys?: string[];
  run(): unknown;
  /** Both clicks of a double click on its button count. */
  repeats?: boolean;
  enabled?(state: State): boolean;
  /** Makes it a switch, or a tool's button. */
  checked?(state: State): boolean;
  /** A group of the menu, the rail beside the board, or the toolbar. Without one, the action has only its keys. */
  place?: "file" | "edit" | "view" | "help" | "tools" | "rail" | "toolbar";
}

const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.platform);

/** A key as it is printed on this keyboard. */
export const keyLabel = (key: string): string =>
  key
    .replace("Mod+", IS_APPLE ? "⌘" : "Ctrl+")
    .replace("Space", t("Space"))
    .replace("Escape", "Esc");

export const shortcutOf = ({ keys }: Pick<Action, "keys">): string | undefined => keys?.[0] && keyLabel(keys[0]);

/** Whether the focused control has its own use for this key. */
export function belongsToControl(event: KeyboardEvent): boolean {
  const target = event.target as Element;
  if (document.querySelector("dialog[open], :popover-open")) return true;
  if (!target.matches?.("button, a, summary, input, select, textarea, .content")) return false;
  if (target.matches("[type=range], [type=radio], .content")) return /^(Arrow|Page|Home|End)/.test(event.key);
  if (target.matches("button, a, summary, [type=checkbox]")) return event.key === " " || event.key === "Enter";
  return event.key !== "Escape";
}
