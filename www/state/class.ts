// The way to a teacher's classes, and what other features need to know while a pupil's work is on the board.
import { signal } from "@preact/signals";
import { openDialog } from "./route.ts";

/** Files that wait to be added to a class. A pasted text is a file without a name. */
export const delivered = signal<File[]>([]);

export function deliverToClass(files: File[]): void {
  delivered.value = files;
  openDialog("class");
}

/** Whether the pupil's work on the board is known to answer the class's task. Otherwise it must show no verdict. */
export const isReviewOnTask = signal(false);

/** The keys that lead through a class on the projector. They are what clickers send for "next" and "back". */
export const PUPIL_KEYS: Record<string, number> = { PageDown: 1, ArrowRight: 1, PageUp: -1, ArrowLeft: -1 };
