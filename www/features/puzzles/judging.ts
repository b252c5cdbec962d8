// Keeping the verdict on the board's attempt up to date.
import { useRef, useState } from "preact/hooks";
import type { Judgement, Puzzle } from "../../generated/vivarium.js";
import { board, stage, useBoardEvent } from "../../state/board.ts";
import { prefer, preferences } from "../../storage/preferences.ts";
import { useTask, useWatch } from "../../ui/hooks.ts";

/** A stroke or a slider's drag is many edits, and only the last of a quick row is judged. */
const PAUSE_MS = 40;

export const hasRun = (): boolean => board.generation > board.earliest;

/** A built-in puzzle is ticked only for an attempt that was made in this browser, and not for one that came in a link. */
async function keepProgress({ name }: Puzzle, { isSolved }: Judgement, isOwn: boolean, signal: AbortSignal) {
  if (!name) return;
  const { fragment } = await stage.run({ sharePart: "attempt" }, signal);
  if (isOwn) prefer({ ownAttempt: fragment });
  const solved = preferences.solvedPuzzles ?? [];
  if (isSolved && fragment === preferences.ownAttempt && !solved.includes(name)) {
    prefer({ solvedPuzzles: [...solved, name] });
  }
}

export interface Verdict {
  /** The latest one. It stays while the next is worked out. */
  judgement?: Judgement;
  isCheckingGoal: boolean;
  error?: unknown;
}

/** A link that comes with an attempt is judged as it opens. Any other attempt is judged once it has run. */
export function useVerdict(puzzle: Puzzle): Verdict {
  const [changes, setChanges] = useState(0);
  const [hasRunSinceChange, setHasRunSinceChange] = useState(hasRun);
  const isOwn = useRef(false);
  useBoardEvent((event) => {
    if (event.kind !== "edited" && event.kind !== "reverted") return;
    if (event.kind === "edited" && event.from === board.earliest) isOwn.current = true;
    setChanges((count) => count + 1);
    setHasRunSinceChange(hasRun());
  });
  useWatch(hasRun, (isLater) => {
    if (isLater) setHasRunSinceChange(true);
  });

  async function judge(signal: AbortSignal): Promise<Judgement> {
    await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    signal.throwIfAborted();
    let judgement = await stage.run({ judge: hasRunSinceChange ? "goal" : "changes" }, signal);
    const cameWithAttempt = changes === 0 && judgement.isAttempted;
    if (cameWithAttempt && !hasRunSinceChange) judgement = await stage.run({ judge: "goal" }, signal);
    await keepProgress(puzzle, judgement, isOwn.current, signal);
    return judgement;
  }
  const { value, error, isRunning } = useTask(judge, [puzzle.allowance, puzzle.goal, changes, hasRunSinceChange]);
  const latest = useRef(value);
  if (!isRunning) latest.current = value;
  return { judgement: latest.current, isCheckingGoal: isRunning && hasRunSinceChange, error };
}
