// What can be done by a key, a menu entry or a button of the bars. A feature offers its actions while it is rendered.
import { computed, type Signal, signal, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Tool } from "../stage/tools.ts";
import { t } from "../text/index.ts";
import { useLatest } from "../ui/hooks.ts";
import { cursor, stage } from "./board.ts";

export interface Action {
  label: string;
  icon?: string;
  /** As `keyOf` spells them, such as "F", "Shift+Delete" or "Mod+Z". The first is shown in tooltips. */
  keys?: string[];
  run(): unknown;
  /** Both clicks of a double click on its button count. */
  repeats?: boolean;
  /** These two may read signals, and its button follows them. */
  enabled?(): boolean;
  checked?(): boolean;
  /** A group of the menu, the rail beside the board, or the toolbar. Without one, the action has only its keys. */
  place?: "file" | "teach" | "view" | "help" | "tools" | "rail" | "toolbar";
}

/** Sees a key before any action does. It returns true to take it. */
export type KeyTaker = (key: string, event: KeyboardEvent) => boolean;

export const actionLists = signal<Signal<Action[]>[]>([]);
export const keyTakers = new Set<KeyTaker>();

/** In the order in which their features were first rendered. */
export const actions = computed(() => actionLists.value.flatMap((list) => list.value));

export const isEnabled = (action: Action): boolean => action.enabled?.() !== false;

export function useActions(...offered: Action[]): void {
  const list = useSignal(offered);
  useLayoutEffect(() => {
    list.value = offered;
  });
  useLayoutEffect(() => {
    actionLists.value = [...actionLists.value, list];
    return () => {
      actionLists.value = actionLists.value.filter((other) => other !== list);
    };
  }, []);
}

/** The button in the rail that takes up a tool. */
export function toolAction(tool: Tool, action: Omit<Action, "run">): Action {
  return { place: "tools", run: () => stage.use(tool), checked: () => stage.tool === tool, ...action };
}

/** The taker does not see the keys that a focused control needs. */
export function useKeys(take: KeyTaker): void {
  const latest = useLatest(take);
  useLayoutEffect(() => {
    const taker: KeyTaker = (key, event) => latest.current(key, event);
    keyTakers.add(taker);
    return () => void keyTakers.delete(taker);
  }, []);
}

/** Whether the focused control has its own use for this key. */
function belongsToControl(event: KeyboardEvent): boolean {
  const target = event.target as Element;
  if (document.querySelector("dialog[open], :popover-open")) return true;
  if (!target.matches?.("button, a, summary, input, select, textarea, .content")) return false;
  if (target.matches("[type=range], [type=radio], .content")) return /^(Arrow|Page|Home|End)/.test(event.key);
  if (target.matches("button, a, summary, [type=checkbox]")) return event.key === " " || event.key === "Enter";
  return event.key !== "Escape";
}

/** Of the actions that have this key and are enabled, the latest runs. Tells whether one did. */
export function runActionFor(key: string): boolean {
  const action = actions.value.findLast((action) => action.keys?.includes(key) && isEnabled(action));
  action?.run();
  return action !== undefined;
}

/** Offers a key to the latest takers first, then to the cursor, and then to the actions. Tells whether it was taken. */
export function handleKey(key: string, event: KeyboardEvent): boolean {
  if (event.defaultPrevented || belongsToControl(event)) return false;
  const isTaken = [...keyTakers].reverse().some((take) => take(key, event));
  return isTaken || cursor.handle(key) || runActionFor(key);
}

const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.platform);

/** A key as it is printed on this keyboard. */
export const keyLabel = (key: string): string =>
  key
    .replace("Mod+", IS_APPLE ? "⌘" : "Ctrl+")
    .replace("Space", t("Space"))
    .replace("Escape", "Esc");

export const shortcutOf = ({ keys }: Pick<Action, "keys">): string | undefined => keys?.[0] && keyLabel(keys[0]);
