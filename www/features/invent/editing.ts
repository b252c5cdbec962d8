// What the editor's parts share: the invention's outline, the word that a person is at, and the way to make a change.
import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Clause, InventionChange, InventionOutline, WordPlace } from "../../generated/vivarium.js";
import { stage } from "../../state/board.ts";
import { report } from "../../state/notices.ts";
import { explain } from "../../text/index.ts";

export const OutlineContext = createContext<InventionOutline | undefined>(undefined);

export const useOutline = (): InventionOutline => useContext(OutlineContext) as InventionOutline;

/** A word of the editor, which has the focus, and whether its tray of choices is open. */
export interface Position {
  word: string;
  isOpen: boolean;
}

export const position = signal<Position>();

/** Why the last change from the open tray was refused. */
export const refusal = signal("");

/** Names a word of a line. The editor has words of its own too, such as a line's `menu`. */
export function wordAt(list: string, line: number, slot: string, clause: Clause = "does", index = 0): string {
  return `${list} ${line} ${clause} ${index} ${slot}`;
}

export const wordOf = ({ list, line, slot, clause, index }: WordPlace): string =>
  wordAt(list, line, slot, clause, index);

export const opened = (word: string): Position => ({ word, isOpen: true });
export const closed = (word: string): Position => ({ word, isOpen: false });

export function moveTo(next: Position | undefined): void {
  position.value = next;
  refusal.value = "";
}

/** Makes a change from the open tray, and leaves that open. Tells whether the change was taken. */
export async function adjust(change: InventionChange): Promise<boolean> {
  const from = position.value;
  refusal.value = "";
  try {
    await stage.apply({ reinvent: change });
    return true;
  } catch (error) {
    if (from?.isOpen && position.value === from) refusal.value = explain(error);
    else report(error);
    return false;
  }
}

/** Makes a change from the open tray, and closes that or goes on to another word. */
export async function choose(change: InventionChange, next?: Position): Promise<boolean> {
  const from = position.value;
  const isTaken = await adjust(change);
  if (isTaken && position.value === from) moveTo(next ?? (from && closed(from.word)));
  return isTaken;
}
