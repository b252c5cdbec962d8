// The way to a teacher's classes, and what other features need to know while a pupil's work is on the board.
import { signal } from "@preact/signals";
import { tab } from "../storage/tab.ts";
import { board } from "./board.ts";
import { hasRoomForPanel, openDialog, route } from "./route.ts";

/** Files that wait to be added to a class. A pasted text is a file without a name. */
export const delivered = signal<File[]>([]);

export function deliverToClass(files: File[]): void {
  delivered.value = files;
  openDialog("class");
}

/** Whether opening a panel would cover the card of the pupil whose work is on the board, or end the projector view. */
export const wouldPanelHidePupil = (): boolean => board.review !== null && (route.isProjecting || !hasRoomForPanel());

/** Whether the teacher has asked for numbers in place of the pupils' names. */
export const hidesNames = signal(tab.read().hidesNames === true);

/** Whether the pupil's work on the board is known to answer the class's task. Otherwise it must show no verdict. */
export const isReviewOnTask = signal(false);

/** The keys that lead through a class on the projector. They are what clickers send for "next" and "back". */
export const PUPIL_KEYS: Record<string, number> = { PageDown: 1, ArrowRight: 1, PageUp: -1, ArrowLeft: -1 };
