import type { State } from "../stage/stage.ts";
import { t } from "../text/index.ts";

export interface Command {
  label: string;
  icon?: string;
  /** Such as "F", "Shift+Delete" or "Mod+Z", where Mod is Ctrl or ⌘. The first is shown in tooltips. */
  keys?: string[];
  run(): unknown;
  enabled?(state: State): boolean;
  /** Makes it a switch, or a tool's button. */
  checked?(state: State): boolean;
  /** A group of the menu, or the rail beside the board. Without one, the command has only its keys. */
  place?: "file" | "edit" | "view" | "help" | "tools" | "rail";
}

const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.platform);

/** A key press, spelled as in `Command.keys`. Shift counts only where it does not make another character. */
export function keyOf({ key = "", ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const isLetter = /^[a-z]$/i.test(key);
  const name = key === " " ? "Space" : isLetter ? key.toUpperCase() : key;
  // Some keyboards need AltGr, which is Ctrl with Alt, for a character such as "[".
  if (ctrlKey && altKey && key.length === 1 && !isLetter) return name;
  const isShifted = shiftKey && (isLetter || name.length > 1);
  return [(ctrlKey || metaKey) && "Mod", altKey && "Alt", isShifted && "Shift", name].filter(Boolean).join("+");
}

/** A key as it is printed on this keyboard. */
export const keyLabel = (key: string): string =>
  key
    .replace("Mod+", IS_APPLE ? "⌘" : "Ctrl+")
    .replace("Space", t("Space"))
    .replace("Escape", "Esc");

export const shortcutOf = ({ keys }: Pick<Command, "keys">): string | undefined => keys?.[0] && keyLabel(keys[0]);

/** Whether the focused control has its own use for this key. */
export function belongsToControl(event: KeyboardEvent): boolean {
  const target = event.target as Element;
  if (document.querySelector("dialog[open], :popover-open")) return true;
  if (!target.matches?.("button, a, summary, input, select, textarea, .content")) return false;
  if (target.matches("[type=range], [type=radio], .content")) return /^(Arrow|Page|Home|End)/.test(event.key);
  if (target.matches("button, a, summary, [type=checkbox]")) return event.key === " " || event.key === "Enter";
  return event.key !== "Escape";
}
