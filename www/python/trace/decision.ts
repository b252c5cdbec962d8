// Finds the step at which a cell was decided, looking through any copies that were made of it afterwards.
import type { Cell, History, Slot } from "./history.ts";
import type { Visit, Visits } from "./visits.ts";

export interface Decision {
  step: number;
  /** Missing if no line ever worked on the cell. The step is then where its row was made, or the end of the call. */
  visit?: Visit;
}

/** No program copies its board this often, and a forged trace must not keep the page busy. */
const MAX_COPIES = 50;

/** `cell` is the slot's row and column in the grid that the pupil is looking at. */
export function decisionOf(history: History, visits: Visits, slot: Slot, cell: Cell): Decision {
  /** The last visit to a slot since its list was filled. One that wrote counts for more than one that passed it by. */
  function lastVisit(slot: Slot, until: number): Visit | undefined {
    const since = history.filledAt(slot.list, until);
    const own = visits.toSlot(slot).filter(({ decidedAt }) => since <= decidedAt && decidedAt <= until);
    return own.findLast((visit) => visit.hasWritten && visits.isDeciding(visit)) ?? own.at(-1);
  }

  /** Where a slot's value came from, if it was only copied there. */
  function sourceOf(slot: Slot, visit: Visit | undefined): Slot | undefined {
    if (visit) return history.readsBetween(visit.first, visit.last)[0];
    const [, list, start = 0, stride = 1] = history.log.slices.find(([slice]) => slice === slot.list) ?? [];
    return list === undefined ? undefined : { list, index: start + stride * slot.index };
  }

  let source: Slot | undefined = slot;
  let until = history.lastStep;
  let lastCopy: Visit | undefined;
  for (let copies = 0; source && copies < MAX_COPIES; copies++) {
    const visit = lastVisit(source, until);
    if (visit && visits.isDeciding(visit)) return { step: visit.decidedAt, visit };
    lastCopy ??= visit;
    until = visit ? visit.first - 1 : history.filledAt(source.list, until);
    source = sourceOf(source, visit);
  }

  // `deepcopy`, `list(row)` and a set of coordinates leave no trail, so take an earlier visit to the same row and column.
  const visit =
    visits.toCell(cell).findLast((visit) => visit.decidedAt <= until && visits.isDeciding(visit)) ?? lastCopy;
  if (visit) return { step: visit.decidedAt, visit };
  return { step: history.filledAt(slot.list, history.lastStep) || history.lastStep };
}
