// What the editor's parts share: the invention's outline, the word that a person is at, and the way to make a change.
import { signal } from "@preact/signals";
import type { Clause, InventionChange, InventionOutline, WordPlace } from "../../generated/vivarium.js";
import { stage } from "../../state/board.ts";
import { report } from "../../state/notices.ts";
import { dropUnfinishedChange } from "../../state/undo.ts";
import { explain } from "../../text/index.ts";

/** The invention as it is shown, with the draft in it. */
export const shownOutline = signal<InventionOutline>();

/** For the parts of the editor, which are rendered only while there is one. */
export const useOutline = (): InventionOutline => shownOutline.value as InventionOutline;

/** A word of the editor, which has the focus, and whether its tray of choices is open. */
export interface Position {
  word: string;
  isOpen: boolean;
}

export const position = signal<Position>();

/** Why the last change from the open tray was refused. */
export const refusal = signal("");

/** Changes that leave a phrase with gaps. The world gets them only with the choice that fills the last gap. */
let draft: InventionChange[] = [];
let wordBeforeDraft: string | undefined;

function setDraft(changes: InventionChange[]): void {
  draft = changes;
  dropUnfinishedChange.value = changes.length > 0 ? closeTray : undefined;
}

/** Names a word of a line. The editor has words of its own too, such as a line's `menu`. */
export function wordAt(list: string, line: number, slot: string, clause: Clause = "does", index = 0): string {
  return `${list} ${line} ${clause} ${index} ${slot}`;
}

export const wordOf = ({ list, line, slot, clause, index }: WordPlace): string =>
  wordAt(list, line, slot, clause, index);

const phraseOf = (word: string): string => word.slice(0, word.lastIndexOf(" "));

export const opened = (word: string): Position => ({ word, isOpen: true });
export const closed = (word: string): Position => ({ word, isOpen: false });

export const isAtLine = (list: string, line: number): boolean =>
  position.value?.word.startsWith(`${list} ${line} `) ?? false;

export const isMissing = (place: WordPlace): boolean => useOutline().missing.map(wordOf).includes(wordOf(place));

export const hasGaps = (list: string, line: number): boolean =>
  useOutline().missing.some((place) => place.list === list && place.line === line);

export async function refreshOutline(): Promise<void> {
  const asked = draft;
  // This fails when the board has become one that the editor, or the draft, does not apply to.
  const outline = await stage.query({ invention: asked }).catch(() => undefined);
  if (asked !== draft) return;
  if (outline) shownOutline.value = outline;
  else if (draft.length > 0) await moveTo(undefined);
}

function setPosition(next: Position | undefined): void {
  position.value = next;
  refusal.value = "";
}

/** Leaving the phrase of a draft, or closing its tray, drops the draft. */
export async function moveTo(next: Position | undefined): Promise<void> {
  const staysInPhrase = next?.isOpen && phraseOf(next.word) === phraseOf(position.value?.word ?? "");
  if (draft.length === 0 || staysInPhrase) return setPosition(next);
  setDraft([]);
  await refreshOutline();
  // Without the draft, a sentence's word may be gone, or stand in another line.
  const isLost = next && (!next.isOpen || next.word.startsWith("sentences"));
  setPosition(isLost ? closed(wordBeforeDraft ?? "") : next);
}

export const closeTray = (): Promise<void> => moveTo(position.value && closed(position.value.word));

async function attempt(work: () => Promise<unknown>): Promise<boolean> {
  const from = position.value;
  refusal.value = "";
  try {
    await work();
    return true;
  } catch (error) {
    if (from?.isOpen && position.value === from) refusal.value = explain(error);
    else report(error);
    return false;
  }
}

/** Makes a change from the open tray, and leaves that open. */
export const adjust = (change: InventionChange): Promise<boolean> => attempt(() => stage.apply({ reinvent: change }));

/** Makes a change from the open tray. It then asks for a word that is missing, or closes the tray or goes to `next`. */
export function choose(change: InventionChange, next?: Position): Promise<boolean> {
  const from = position.value;
  const earlier = draft;
  const changes = [...earlier, change];
  return attempt(async () => {
    const outline = await stage.query({ invention: changes });
    // A second tap can come before the answer to the first.
    if (draft !== earlier) return;
    const [gap] = outline.missing;
    if (earlier.length === 0) wordBeforeDraft = from?.word;
    setDraft(gap ? changes : []);
    if (!gap) await stage.apply({ reinvent: { all: changes } }).finally(refreshOutline);
    else shownOutline.value = outline;
    if (gap) setPosition(opened(wordOf(gap)));
    else if (position.value === from) setPosition(next ?? (from && closed(from.word)));
  });
}
