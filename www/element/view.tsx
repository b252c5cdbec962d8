// What the element shows around its board.
import { ExternalLink, Scan, SkipBack, StepForward } from "lucide-static";
import { createPortal } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { PlayButton, SpeedSlider } from "../stage/controls.tsx";
import type { Cursor } from "../stage/cursor.ts";
import { StageOverlays } from "../stage/overlays.tsx";
import type { Stage } from "../stage/stage.ts";
import { t } from "../text/index.ts";
import { formatCount } from "../text/numbers.ts";
import { Problem } from "../ui/blocks.tsx";
import { Button } from "../ui/buttons.tsx";
import { endingInWords } from "../ui/ending.ts";
import { Placed } from "../ui/placed.tsx";
import { speedLabel } from "../ui/speed-label.ts";
import { goalInWords } from "../world/goal.ts";
import { WorldFigure } from "./world-figure.tsx";

export interface Figure {
  stage: Stage;
  /** Shows the action's failure on the board. */
  attempt(action: () => unknown): void;
  /** Brings back the author's board. */
  restart(): Promise<unknown>;
  /** For a value that the reader has chosen on one of a world's sliders. */
  setWorld(key: string, value: string): void;
}

/** Each field is a signal. */
export interface ViewState {
  /** The board has a worker, and its state is complete. */
  hasStarted: boolean;
  hasControls: boolean;
  hasChart: boolean;
  /** The keys of a world's settings to offer. */
  sliders: string[];
  /** Whether there is a whole page for a button to open. */
  hasPage: boolean;
  loops: boolean;
  problem: string;
  announcement: string;
}

function Figures({ stage }: { stage: Stage }) {
  const { generation, population, isWorld } = stage.state;
  // A world has a count for each of its kinds, in its legend.
  const count = isWorld ? "" : `\n${t("Population")} ${formatCount(population)}`;
  return <span class="figures">{`${t("Generation")} ${formatCount(generation)}${count}`}</span>;
}

function Bar({ figure, hasPage }: { figure: Figure; hasPage: boolean }) {
  const { stage, attempt, restart } = figure;
  const button = (label: string, icon: string, run: () => unknown) => (
    <Button label={label} icon={icon} iconOnly onClick={() => attempt(run)} />
  );
  const openPage = async () => open(await stage.board.link(), "_blank", "noopener");
  return (
    <div class="bar">
      <PlayButton stage={stage} iconOnly onClick={() => attempt(() => stage.togglePlay())} />
      {button(t("Step"), StepForward, () => stage.step(1))}
      {button(t("Return to the start"), SkipBack, restart)}
      {button(t("Fit"), Scan, () => stage.fit())}
      <SpeedSlider stage={stage} title={speedLabel(stage.state.speed)} />
      <Figures stage={stage} />
      {hasPage && button(t("Open in Vivarium"), ExternalLink, openPage)}
    </div>
  );
}

/** The attempt is judged on the whole page, which the bar's last button opens. */
function PuzzleTask({ stage }: { stage: Stage }) {
  const { activity, guide } = stage.state;
  if (activity?.kind !== "puzzle") return null;
  return (
    <p class="puzzle-task">
      <strong>{activity.task}</strong> {goalInWords(activity.goal, guide)}
    </p>
  );
}

/** Says why play has stopped, until the board changes. */
function Ending({ stage, loops }: { stage: Stage; loops: boolean }) {
  const [words, setWords] = useState("");
  useLayoutEffect(() => stage.on("board", () => setWords("")), []);
  useLayoutEffect(
    () => stage.on("ending", (ending) => ending.kind !== "cycle" && !loops && setWords(endingInWords(ending))),
    [loops],
  );
  return (
    <p class="ending" role="status">
      {words || null}
    </p>
  );
}

interface ViewProps {
  state: ViewState;
  /** These two are missing until the board is first seen or called. */
  figure?: Figure;
  cursor?: Cursor;
}

export function View({ state, figure, cursor }: ViewProps) {
  const started = state.hasStarted ? figure : undefined;
  const guide = started?.stage.state.guide;
  return (
    <>
      <div class="board">{figure && <Placed element={figure.stage.element} />}</div>
      {started && state.hasControls && <Bar figure={started} hasPage={state.hasPage} />}
      {started && <PuzzleTask stage={started.stage} />}
      {started && guide && (
        <WorldFigure
          stage={started.stage}
          guide={guide}
          hasChart={state.hasChart}
          sliders={state.sliders}
          onChange={started.setWorld}
          onFailure={(error) => started.attempt(() => Promise.reject(error))}
        />
      )}
      {started &&
        cursor &&
        createPortal(
          <>
            <StageOverlays stage={started.stage} cursor={cursor} />
            <Ending stage={started.stage} loops={state.loops} />
          </>,
          started.stage.overlay,
        )}
      <p class="unseen" role="status">
        {state.announcement}
      </p>
      <div class="failure">
        <Problem>{state.problem}</Problem>
      </div>
    </>
  );
}
