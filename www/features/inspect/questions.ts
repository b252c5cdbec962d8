// What has been asked in the Inspect panel. Its keys can ask before the panel's script has come.
import { signal } from "@preact/signals";
import { board } from "../../state/board.ts";

export interface Question {
  id: number;
  name: "identify" | "census";
  isOfSelection: boolean;
  /** When it was asked. */
  generation: bigint;
  isAnswered: boolean;
}

export const questions = signal<Question[]>([]);
/** Whether a press on the board asks about a cell, instead of drawing. */
export const isAskingWhy = signal(false);

let lastId = 0;

export function withdraw(isStale: (question: Question) => boolean): void {
  questions.value = questions.peek().filter((question) => !isStale(question));
}

/** The other question goes too, unless it is still being worked on. */
export function askAbout(name: Question["name"]): void {
  withdraw((question) => question.name === name || question.isAnswered);
  lastId++;
  const isOfSelection = board.selection !== null;
  const { generation } = board;
  questions.value = [...questions.value, { id: lastId, name, isOfSelection, generation, isAnswered: false }];
}

export function toggleWhy(): void {
  isAskingWhy.value = !isAskingWhy.value;
}
