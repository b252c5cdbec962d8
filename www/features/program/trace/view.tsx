// Shows a call of the pupil's function line by line, beginning where a wrong cell was decided.
import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight, Crosshair } from "lucide-static";
import { useMemo, useState } from "preact/hooks";
import type { Json, Python } from "../../../python/index.ts";
import type { Cell } from "../../../python/trace/history.ts";
import { Trace } from "../../../python/trace/index.ts";
import { explain, t } from "../../../text/index.ts";
import { Note, Problem } from "../../../ui/blocks.tsx";
import { Button } from "../../../ui/buttons.tsx";
import { useTask } from "../../../ui/hooks.ts";
import { Listing } from "../listing.tsx";
import { Grids } from "./grids.tsx";
import { Variables } from "./variables.tsx";
import { remarksOn, storyOf, type WrongCell } from "./words.ts";
import "./trace.css";

export interface TraceViewProps {
  python: Python;
  source: string;
  grid: number[][];
  /** Without it, the view begins at the end of the call, which is where an error is. */
  cell?: Cell;
  /** The right board. */
  expected?: number[][];
  name?: string;
  /** The function's arguments, if they are more than the grid. */
  args?: Json[];
}

export default function TraceView(props: TraceViewProps) {
  const { python, source, grid, cell, expected, name = "step", args = [grid] } = props;
  const { value: trace, error } = useTask(
    async () => new Trace(await python.trace(source, name, args)),
    [source, name, args],
  );
  return (
    <section class="trace" aria-label={t("Trace")}>
      {error !== undefined && <Problem>{explain(error)}</Problem>}
      {error === undefined && !trace && <Note>{t("Running it again, one line at a time…")}</Note>}
      {trace && trace.lastStep < 0 && <Problem>{t("This call could not be followed line by line.")}</Problem>}
      {trace && trace.lastStep >= 0 && <Player trace={trace} source={source} cell={cell} expected={expected} />}
    </section>
  );
}

function Player({
  trace,
  source,
  cell,
  expected,
}: { trace: Trace } & Pick<TraceViewProps, "source" | "cell" | "expected">) {
  const wrong = useMemo<WrongCell | undefined>(
    () => cell && { ...cell, decision: trace.decisionOf(cell), expected: expected?.[cell.row]?.[cell.column] },
    [trace, cell?.row, cell?.column],
  );
  const [step, setStep] = useState(wrong?.decision.step ?? trace.lastStep);
  const moment = trace.momentAt(step);
  const remarks = remarksOn(moment);

  /** It stays focusable at the end of the trace, so that a keyboard does not lose its place. */
  const mover = (label: string, icon: string, to: number | undefined) => {
    const isPossible = to !== undefined && to >= 0 && to <= trace.lastStep;
    return (
      <Button label={label} icon={icon} repeats aria-disabled={!isPossible} onClick={() => isPossible && setStep(to)} />
    );
  };

  return (
    <>
      <div class="trace-body">
        <div class="trace-boards">
          <p class="trace-story" aria-live="polite">
            {storyOf(trace, step, moment, wrong)}
          </p>
          <Grids grids={moment.grids} onCell={(grid, cell) => setStep(trace.decisionOfAny(grid, cell).step)} />
          {remarks.length > 0 && (
            <ul class="trace-remarks">
              {remarks.map((remark) => (
                <li key={remark}>{remark}</li>
              ))}
            </ul>
          )}
        </div>
        <div class="trace-code">
          <Listing source={source} firstLine={moment.firstLine} lastLine={moment.lastLine} />
          <Variables frames={moment.frames} />
        </div>
      </div>
      <div class="trace-controls">
        <div class="trace-movers">
          {mover(t("Previous cell"), ChevronsLeft, trace.visits.before(step)?.decidedAt)}
          {mover(t("Previous line"), ChevronLeft, step - 1)}
          {mover(t("Next line"), ChevronRight, step + 1)}
          {mover(t("Next cell"), ChevronsRight, trace.visits.after(step)?.decidedAt)}
        </div>
        <div class="trace-slider">
          <input
            type="range"
            aria-label={t("Place in the run")}
            aria-valuetext={t("{0} of {1}", step + 1, trace.lastStep + 1)}
            min={0}
            max={trace.lastStep}
            value={step}
            onInput={(event) => setStep(event.currentTarget.valueAsNumber)}
          />
          {wrong && <Button label={t("Wrong cell")} icon={Crosshair} onClick={() => setStep(wrong.decision.step)} />}
        </div>
      </div>
    </>
  );
}
