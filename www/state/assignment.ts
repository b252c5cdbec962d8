// A pupil's answers to the task on the board, and what the page keeps back until they are written.
//
// Answers are never part of a document, so no ordinary link can hold them. They are filed under the saves that the
// pupil has worked in. Whoever opens the task's link afresh, as the next pupil on a shared tablet does, begins with none.
import { computed, signal } from "@preact/signals";
import type { QuestionKind } from "../generated/vivarium.js";
import { type AnswerSheet, readSheet, writeSheet } from "../storage/answers.ts";
import { autosave, board, stage } from "./board.ts";

const sheet = signal<AnswerSheet>({ saves: [], answers: [] });
/** The answers as they were when the pupil last stopped writing. A first letter must not give the result away. */
const finished = signal<string[]>([]);

export const answers = computed(() => sheet.value.answers);

function keep(answers: string[]): void {
  const id = autosave.current?.id;
  const { saves } = sheet.value;
  sheet.value = { answers, saves: id === undefined || saves.includes(id) ? saves : [...saves, id] };
  if (answers.length > 0) writeSheet(sheet.value);
}

export function answer(place: number, text: string): void {
  // The page never drops an edited save, and this one leads to the answers.
  if (!autosave.current?.isEdited) autosave.current?.mark({ isEdited: true });
  keep((board.assignment?.questions ?? []).map((_, other) => (other === place ? text : (answers.value[other] ?? ""))));
}

export function finishAnswering(): void {
  finished.value = answers.value;
}

stage.on("board", (event) => {
  if (event.kind !== "opened" || board.isPractice) return;
  if (!event.keepsAssignment) sheet.value = readSheet(autosave.current?.id);
  keep(answers.value);
  finishAnswering();
});
// A save gets another id when a second tab works in it.
autosave.trail.present.subscribe((id) => {
  if (board.assignment && id === autosave.current?.id) queueMicrotask(() => keep(answers.value));
});

/** The questions that have no answer yet. */
export const openQuestions = computed(
  () => board.assignment?.questions.filter((_, place) => !finished.value[place]?.trim()) ?? [],
);

export const isAwaited = (kind: QuestionKind): boolean => openQuestions.value.some((open) => open.kind === kind);

/** Whether the page must not say yet what a run or an experiment shows. */
export const keepsFindingBack = (): boolean => isAwaited("prediction") || isAwaited("conclusion");
