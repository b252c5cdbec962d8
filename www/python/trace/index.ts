// A traced call, in which a view can move to any step at once.
import { type Decision, decisionOf } from "./decision.ts";
import { type Cell, History } from "./history.ts";
import type { TraceLog } from "./log.ts";
import { type Moment, momentAt } from "./moment.ts";
import { Visits } from "./visits.ts";

export class Trace {
  readonly history: History;
  readonly visits: Visits;

  constructor(log: TraceLog) {
    this.history = new History(log);
    this.visits = new Visits(this.history);
  }

  get lastStep(): number {
    return this.history.lastStep;
  }

  /** The trace must have at least one step. */
  momentAt(step: number): Moment {
    return momentAt(this.history, this.visits, Math.max(0, Math.min(step, this.lastStep)));
  }

  /** For a tap on any grid. A cell that is only read, as the given grid's are, leads to the result's cell in its place. */
  decisionOfAny(grid: number, cell: Cell): Decision {
    const decision = this.decisionOf(cell, grid);
    return decision.visit?.grid === grid ? decision : this.decisionOf(cell);
  }

  /** Where a cell of a grid was decided. The grid is the result, unless another is named. */
  decisionOf(cell: Cell, grid = this.history.log.result): Decision {
    const list = grid === null ? undefined : this.history.itemsOf(grid, this.lastStep)[cell.row];
    if (typeof list === "number") return decisionOf(this.history, this.visits, { list, index: cell.column }, cell);
    // The call has failed, or its result is no list of lists.
    const visit = this.visits.toCell(cell).findLast((visit) => this.visits.isDeciding(visit));
    return { step: visit?.decidedAt ?? this.lastStep, visit };
  }
}
