// Making a puzzle of the board, and passing it on.
import type { Puzzle } from "../../generated/vivarium.js";
import { askActivity } from "../../runtime/activities.ts";
import { board, load, stage } from "../../state/board.ts";
import { notify } from "../../state/notices.ts";
import { openPage, shownPage } from "../../state/route.ts";
import { share } from "../../state/sharing.ts";
import { prefer, preferences } from "../../storage/preferences.ts";
import { t } from "../../text/index.ts";
import { focusFirstWrong } from "../../ui/number-field.tsx";

const MOST_CODES_KEPT = 200;

/** The puzzle is a new piece of work, so nothing that led to the board can be found in its link. */
export async function setOnPresentBoard(puzzle: Puzzle): Promise<void> {
  const { fragment } = await stage.run({ sharePart: "present" });
  await load(`#${fragment}`, { activity: { ...puzzle, kind: "puzzle", name: "" } });
}

export async function beginMaking(): Promise<void> {
  if (board.activity?.kind !== "puzzle") {
    await setOnPresentBoard(await askActivity(stage, { newPuzzle: board.selection }));
  }
  openPage("maker");
}

/** The maker's Share and the toolbar's both come here. Rust refuses a puzzle that is not finished. */
export async function sharePuzzle(): Promise<void> {
  // A box that is marked wrong still has its old value in the puzzle.
  if (focusFirstWrong(document.querySelector(".maker"))) {
    notify(t("Correct the marked box first."));
    return;
  }
  const isInMaker = shownPage.value === "maker";
  share("start");
  const code = await stage.run("puzzleCode");
  if (!isInMaker && code !== preferences.puzzleInMaking) return;
  const others = preferences.ownPuzzles?.filter((other) => other !== code) ?? [];
  prefer({ ownPuzzles: [...others, code].slice(-MOST_CODES_KEPT) });
  if ((await stage.run({ judge: "untouched" })).isSolved) {
    notify(t("This puzzle is solved without any change."), { kind: "warning" });
  }
}
