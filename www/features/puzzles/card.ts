// The card of the puzzle that is on the board: its task, what is left to spend, and the verdict as soon as it runs.
import { ArrowRight, Lightbulb, RotateCcw, Send, X } from "lucide-static";
import type { Judgement } from "../../generated/vivarium.js";
import { isCancellation } from "../../runtime/scheduler.ts";
import { activityOf } from "../../shell/activity.ts";
import type { App, Cell } from "../../shell/app.ts";
import { paced } from "../../shell/paced.ts";
import { Patch } from "../../shell/patch.ts";
import { pictures } from "../../shell/pictures.ts";
import { Channel } from "../../stage/channel.ts";
import { prefer, preferences } from "../../storage/preferences.ts";
import { explain, sentences, t, translate } from "../../text/index.ts";
import { formatCount } from "../../text/numbers.ts";
import { button, note, row } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { share } from "../share/index.ts";
import { showView } from "../worlds/views.ts";
import { BUILT_IN, openBuiltIn } from "./built-in.ts";
import { codeOf, goalInWords, isAttempted, type Puzzle, readPuzzle } from "./puzzle.ts";
import { allowedSliders, frame, setScene } from "./scene.ts";
import "./puzzles.css";

const REFRESH_MS = 40;

/** A built-in puzzle has been solved. */
export const progress = new Channel();

export default function showPuzzle(page: App): void {
  let isNew = true;
  const next = page.succession();
  const show = async () => {
    const app = next();
    if (activityOf(page.state) !== "puzzle") return;
    const isOpened = isNew;
    isNew = false;
    await addCard(app, readPuzzle(app.state.activity), isOpened);
  };
  // The same puzzle can be opened twice running, as when a teacher goes through a class's solutions.
  let shown = JSON.stringify(page.state.activity);
  page.onEvent(({ kind }) => {
    if (kind !== "opened" && JSON.stringify(page.state.activity) === shown) return;
    [shown, isNew] = [JSON.stringify(page.state.activity), kind === "opened"];
    show().catch((error) => page.shell.report(error));
  });
  show().catch((error) => page.shell.report(error));
}

function nextButton(app: App, { name }: Puzzle): HTMLElement | undefined {
  const place = BUILT_IN.findIndex((builtIn) => builtIn.name === name);
  const next = BUILT_IN[place + 1];
  const run = () => (next ? openBuiltIn(app, next) : showView(app, "puzzles"));
  return place < 0
    ? undefined
    : button({ label: next ? t("Next puzzle") : t("Puzzles"), icon: ArrowRight, primary: true, run });
}

async function addCard(app: App, puzzle: Puzzle, isOpened: boolean): Promise<void> {
  const { goal } = puzzle;
  const [guide, code, hasAttempt] = await Promise.all([app.query("worldGuide"), codeOf(app), isAttempted(app)]);
  if (app.signal.aborted) return;
  const verdict = h("p", { className: "verdict", role: "status" });
  const sliders = allowedSliders(app, puzzle, guide);
  const again = button({ label: t("Try again"), icon: RotateCcw, run: () => app.stage.returnToStart() });
  const onSuccess = [
    button({ label: t("Share my solution"), icon: Send, run: () => share(app, "attempt") }),
    nextButton(app, puzzle),
  ].filter((it) => it !== undefined);
  const hinter = button({ label: t("Hint"), icon: Lightbulb, run: () => app.notify(puzzle.hint) });
  const mark = preferences.ownPuzzles?.includes(code) ? t("Your puzzle {0}", code) : t("Puzzle {0}", code);
  const card = h(
    "section",
    { className: "puzzle", ariaLabel: t("Puzzle") },
    goal.aim === "matches" &&
      goal.picture &&
      h("span", { className: "wanted", role: "img", ariaLabel: t("The picture") }, pictures(app)(goal.picture)),
    h(
      "div",
      { className: "task" },
      puzzle.task && h("strong", null, puzzle.task),
      note(goalInWords(goal, guide), " ", h("small", null, mark)),
    ),
    button({ label: t("Leave the puzzle"), icon: X, iconOnly: true, run: () => app.apply({ setActivity: null }) }),
    h("div", { className: "allowed" }, ...sliders.nodes),
    row(verdict, again, puzzle.hint && hinter, ...onSuccess),
  );
  setScene(app, puzzle);

  /** A link that comes with an attempt is judged as it opens. Any other attempt is judged once it runs. */
  let isDue = isOpened && hasAttempt;
  let judging = new AbortController();
  let isJudged = false;
  let changes: Cell[] = [];
  const marks = new Patch(app, "changed");
  const showChanges = () => marks.show(app.state.generation === app.state.earliest ? changes : []);

  const tell = ({ changed, cellsLeft, failure: fault }: Judgement, hasGoal: boolean) => {
    const left = !app.state.isWorld && t("Cells left to change: {0}.", formatCount(cellsLeft));
    const outcome = fault ? translate(fault) : hasGoal ? t("Solved!") : sentences(left, t("Press Play to try it."));
    verdict.textContent = outcome;
    changes = changed.map(([x, y]) => ({ x, y }));
    showChanges();
    card.dataset.outcome = fault ? "failed" : hasGoal ? "solved" : "";
    for (const button of onSuccess) button.hidden = Boolean(fault) || !hasGoal;
    hinter.hidden = !fault && hasGoal;
    if (fault || !hasGoal || !puzzle.name || preferences.solvedPuzzles?.includes(puzzle.name)) return;
    prefer({ solvedPuzzles: [...(preferences.solvedPuzzles ?? []), puzzle.name] });
    progress.tell();
  };
  const judge = paced(app, REFRESH_MS, async () => {
    const { signal } = judging;
    const hasGoal = isDue || app.state.generation > app.state.earliest;
    if (isJudged) return;
    if (hasGoal) verdict.textContent = t("Checking…");
    try {
      const [judgement] = await Promise.all([
        app.stage.run({ judge: hasGoal ? "goal" : "changes" }, signal),
        sliders.show(),
      ]);
      isJudged = hasGoal && !signal.aborted;
      tell(judgement, hasGoal);
    } catch (error) {
      if (!isCancellation(error)) verdict.textContent = explain(error);
    }
  });
  app.onEvent((event) => {
    if (event.kind !== "edited" && event.kind !== "reverted") return;
    judging.abort();
    [judging, isJudged, isDue] = [new AbortController(), false, false];
    judge();
  });
  app.signal.addEventListener("abort", () => judging.abort());
  for (const button of onSuccess) button.hidden = true;
  app.watch(
    ({ generation, earliest }) => generation > earliest,
    (hasRun) => {
      again.hidden = !hasRun;
      showChanges();
      judge();
    },
  );
  app.dock(card);
  if (isOpened) await frame(app, puzzle);
}
