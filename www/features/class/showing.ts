// Which class is open, and whose work is on the board. A reload comes back to both.
import { computed, effect, signal } from "@preact/signals";
import { bytesOf } from "../../runtime/bytes.ts";
import { isCancellation } from "../../runtime/scheduler.ts";
import { board, stage } from "../../state/board.ts";
import { hidesNames, isReviewOnTask } from "../../state/class.ts";
import { report } from "../../state/notices.ts";
import { closeDialog, makeWay, openDialog, route } from "../../state/route.ts";
import { type ClassRecord, readClass, type StoredWork } from "../../storage/classes.ts";
import { type ClassPlace, tab } from "../../storage/tab.ts";
import { newRecord, OpenClass } from "./open-class.ts";

/** Stands on the board for a work that cannot be opened. */
const NOTHING = bytesOf("x = 0, y = 0\n!");

export const opened = signal<OpenClass>();
export const shown = signal<{ from: OpenClass; work: StoredWork }>();

/** The work that is being opened, so that quick presses of a key add up. */
let wanted: StoredWork | undefined;

export function openClass(record: ClassRecord | undefined): OpenClass | undefined {
  if (shown.value?.from.isKept) void stage.apply("endPractice");
  opened.value?.close();
  opened.value = record && new OpenClass(record);
  return opened.value;
}

/** The teacher's own work is put aside, and the pupil's gets no save. */
export async function showWork(from: OpenClass, work: StoredWork): Promise<void> {
  wanted = work;
  isReviewOnTask.value = false;
  closeDialog();
  makeWay();
  const standing = from.pupils.find((pupil) => pupil.work.id === work.id)?.examined?.facts.standing;
  const isBroken = standing === "cut" || standing === "unreadable" || standing === "noLink";
  try {
    await stage.open({ bytes: isBroken ? NOTHING : work.bytes, purpose: "review" });
  } catch (error) {
    if (wanted === work && isCancellation(error)) wanted = undefined;
    if (wanted !== work) return;
    await stage.open({ bytes: NOTHING, purpose: "review" });
    report(error);
  }
  if (wanted !== work) return;
  wanted = undefined;
  shown.value = { from, work };
}

/** After the last pupil comes the first. */
export async function turn(by: number): Promise<void> {
  if (!shown.value) return;
  const { from, work } = shown.value;
  const { works } = from.record.value;
  const place = works.findIndex(({ id }) => id === (wanted ?? work).id);
  const next = works.at((place + by) % works.length);
  if (next) await showWork(from, next);
}

export async function comeBackTo({ id, work, isInDialog }: ClassPlace): Promise<void> {
  const record = await readClass(id);
  const from = openClass(record);
  const last = record?.works.find((other) => other.id === work);
  if (from && last) await showWork(from, last);
  if (from && isInDialog) openDialog("class");
}

// A hand-in that was opened by its link or its file is a class of one.
computed(() => board.review).subscribe((review) => {
  if (review === null) {
    shown.value = undefined;
  } else if (review && !wanted) {
    const record = { ...newRecord(), works: [{ id: "", name: "", bytes: bytesOf(`#${review}`) }] };
    isReviewOnTask.value = false;
    shown.value = { from: new OpenClass(record, false), work: record.works[0] };
  }
});

effect(() => {
  const id = opened.value?.record.value.id;
  const work = shown.value?.from === opened.value ? shown.value?.work.id : undefined;
  const isInDialog = route.dialog === "class";
  const place = id && (work || isInDialog) ? { id, work, isInDialog } : undefined;
  tab.change({ class: place, hidesNames: hidesNames.value });
});
