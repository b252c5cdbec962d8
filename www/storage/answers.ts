// The answers that pupils have written on this device. No name is kept with them.
import { storedObject } from "./web-storage.ts";

export interface AnswerSheet {
  /** The ids of the saves that were worked in while these were the answers. */
  saves: string[];
  answers: string[];
}

const MOST_SHEETS = 40;
const MOST_SAVES = 100;

const stored = storedObject<{ sheets: AnswerSheet[] }>("localStorage", "vivarium-answers-1");

/** A new sheet if the save has none. */
export const readSheet = (saveId: string | undefined): AnswerSheet =>
  stored.read().sheets?.findLast(({ saves }) => saveId && saves.includes(saveId)) ?? { saves: [], answers: [] };

export function writeSheet({ saves, answers }: AnswerSheet): void {
  const others = stored.read().sheets?.filter((other) => !other.saves.some((id) => saves.includes(id))) ?? [];
  stored.change({ sheets: [...others, { saves: saves.slice(-MOST_SAVES), answers }].slice(-MOST_SHEETS) });
}
