// The card of the puzzle that is on the board: its task, what is left to spend, and the verdict as soon as it runs.
import { useComputed } from "@preact/signals";
import { ArrowRight, Lightbulb, Pencil, RotateCcw, Send } from "lucide-static";
import { useLayoutEffect } from "preact/hooks";
import type { Puzzle, Rect } from "../../generated/vivarium.js";
import { isAwaited } from "../../state/assignment.ts";
import { board, stage, useQuery } from "../../state/board.ts";
import { isReviewOnTask } from "../../state/class.ts";
import { notify } from "../../state/notices.ts";
import { openPage, shownPage } from "../../state/route.ts";
import { share, useShareInstead } from "../../state/sharing.ts";
import { prefer, preferences } from "../../storage/preferences.ts";
import { t } from "../../text/index.ts";
import { Note, Row } from "../../ui/blocks.tsx";
import { Button, CloseButton } from "../../ui/buttons.tsx";
import { useTask } from "../../ui/hooks.ts";
import { Outline, Patch } from "../../widgets/marks.tsx";
import { DockCard, OnProjector } from "../../widgets/places.tsx";
import { Thumbnail } from "../../widgets/thumbnail.tsx";
import { goalInWords } from "../../world/goal.ts";
import { ParameterControl } from "../../world/parameter-control.tsx";
import { BUILT_IN, openBuiltIn, wordsOf } from "./built-in.ts";
import { hasRun, useVerdict } from "./judging.ts";
import { sharePuzzle } from "./making.ts";
import { type VerdictInWords, verdictInWords } from "./words.ts";
import "./puzzles.css";

/** The cells of room around what matters. */
const MARGIN = 1;
/** In CSS pixels: about a fingertip. */
const LARGEST_CELL = 44;

const targetOf = ({ goal }: Puzzle): Rect | null => (goal.aim === "reaches" ? goal.area : null);

/** Shows the cells, the marked area and the target together, and keeps that view while the board runs. */
async function showScene(puzzle: Puzzle): Promise<void> {
  const cells = await stage.query("bounds");
  const areas = [cells, puzzle.allowance.area, targetOf(puzzle)].filter((area) => area !== null);
  if (board.world !== null || areas.length === 0) return stage.fit();
  const x = Math.min(...areas.map((area) => Number(area.x))) - MARGIN;
  const y = Math.min(...areas.map((area) => Number(area.y))) - MARGIN;
  const right = Math.max(...areas.map((area) => Number(area.x) + Number(area.width))) + MARGIN;
  const bottom = Math.max(...areas.map((area) => Number(area.y) + Number(area.height))) + MARGIN;
  stage.setFollowing(false);
  await stage.show({ x, y, width: right - x, height: bottom - y }, LARGEST_CELL);
}

/** Only what is set before the world runs counts, so moving one goes back to the start first. */
function AllowedSliders({ places }: { places: number[] }) {
  const state = useQuery("worldState");
  async function set(key: string, value: string, continues: boolean): Promise<void> {
    const returning = hasRun() || board.playing ? stage.returnToStart() : undefined;
    await Promise.all([returning, stage.apply({ setWorld: { key, value, continues } })]);
  }
  return (
    <div class="allowed">
      {places.map((place) => {
        const parameter = board.guide?.parameters[place];
        if (!state || !parameter?.isLive) return null;
        return (
          <ParameterControl
            key={parameter.key}
            parameter={parameter}
            value={state.settings[place]}
            onChange={(value, continues) => set(parameter.key, value, continues)}
            isBrief
          />
        );
      })}
    </div>
  );
}

/** A long task scrolls by itself, so that the goal is always in sight. */
function Task({ puzzle, mark }: { puzzle: Puzzle; mark: string }) {
  const { goal } = puzzle;
  const { task } = wordsOf(puzzle);
  return (
    <div class="task">
      {goal.aim === "matches" && goal.picture && (
        <span class="wanted" role="img" aria-label={t("The picture")}>
          <Thumbnail source={goal.picture} />
        </span>
      )}
      {task && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls, so the keyboard must reach it.
        <strong tabIndex={0}>{task}</strong>
      )}
      <Note>
        {goalInWords(goal, board.guide)} <small>{mark}</small>
      </Note>
    </div>
  );
}

function VerdictLine({ outcome, words }: VerdictInWords) {
  return (
    <p class="verdict" role="status" data-outcome={outcome}>
      {words}
    </p>
  );
}

function NextButton({ name }: { name: string }) {
  const place = BUILT_IN.findIndex((builtIn) => builtIn.name === name);
  if (place < 0) return null;
  const next = BUILT_IN.at(place + 1);
  const goOn = () => (next ? openBuiltIn(next) : openPage("puzzles"));
  return <Button label={next ? t("Next puzzle") : t("Puzzles")} icon={ArrowRight} primary onClick={goOn} />;
}

/** A verdict waits for the pupil's prediction. A puzzle that a pupil has changed shows the teacher none. */
function keptBack(said: VerdictInWords): VerdictInWords {
  if (board.review !== null && !isReviewOnTask.value) return { outcome: "open", words: "" };
  return isAwaited("prediction") ? { outcome: "open", words: t("Write your prediction first.") } : said;
}

function markOf(code: string | undefined): string {
  if (!code) return "";
  return preferences.ownPuzzles?.includes(code) ? t("Your puzzle {0}", code) : t("Puzzle {0}", code);
}

export default function PuzzleCard({ puzzle }: { puzzle: Puzzle }) {
  const verdict = useVerdict(puzzle);
  const said = keptBack(verdictInWords(verdict));
  // A task is handed in from its own card, and a pupil's work is only looked at.
  const isOwnPastime = board.assignment === null && board.review === null;
  const isSolved = said.outcome === "solved";
  const isLater = useComputed(hasRun).value;
  const changed = isLater ? [] : (verdict.judgement?.changed ?? []);
  useLayoutEffect(() => void showScene(puzzle), []);
  useShareInstead(sharePuzzle);

  // The code tells the puzzle that was last in the maker, also after a reload.
  const code = useTask((signal) => stage.run("puzzleCode", signal), [puzzle]).value;
  const isInMaker = shownPage.value === "maker";
  useLayoutEffect(() => {
    if (isInMaker && code) prefer({ puzzleInMaking: code });
  }, [isInMaker, code]);
  const isBeingTried = isOwnPastime && !isInMaker && code !== undefined && code === preferences.puzzleInMaking;

  return (
    <>
      <Outline class="allowed" area={board.isWorld ? null : puzzle.allowance.area} />
      <Outline class="target" area={targetOf(puzzle)} />
      <Patch class="changed" cells={changed.map(([x, y]) => ({ x, y }))} />
      <DockCard class="puzzle" label={t("Puzzle")}>
        <Task puzzle={puzzle} mark={markOf(code)} />
        {isOwnPastime && (
          <CloseButton label={t("Leave the puzzle")} onClick={() => stage.apply({ setActivity: null })} />
        )}
        {board.isWorld && <AllowedSliders places={puzzle.allowance.sliders} />}
        <Row>
          <VerdictLine {...said} />
          {isLater && <Button label={t("Try again")} icon={RotateCcw} onClick={() => stage.returnToStart()} />}
          {puzzle.hint && !isSolved && (
            <Button label={t("Hint")} icon={Lightbulb} onClick={() => notify(wordsOf(puzzle).hint)} />
          )}
          {isSolved && isOwnPastime && (
            <Button label={t("Share my solution")} icon={Send} onClick={() => share("attempt")} />
          )}
          {isSolved && isOwnPastime && <NextButton name={puzzle.name} />}
          {isBeingTried && <Button label={t("Back to the maker")} icon={Pencil} onClick={() => openPage("maker")} />}
        </Row>
      </DockCard>
      <OnProjector>
        <div class="projected-puzzle">
          <VerdictLine {...said} />
          <Task puzzle={puzzle} mark={markOf(code)} />
        </div>
      </OnProjector>
    </>
  );
}
