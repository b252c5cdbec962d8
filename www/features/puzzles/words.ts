// A puzzle's goal and its verdict, in words.
import type { Goal } from "../../generated/vivarium.js";
import { board } from "../../state/board.ts";
import { currentLanguage, explain, sentences, t, translate } from "../../text/index.ts";
import { formatCount } from "../../text/numbers.ts";
import type { Verdict } from "./judging.ts";

/** The goal as the engine checks it, whatever the author's own words say. */
export function goalInWords({ aim, generations, value, measure }: Goal): string {
  const label = translate(board.guide?.measures.find(({ name }) => name === measure)?.label ?? "Population");
  const last = formatCount(generations);
  const number = value.toLocaleString(currentLanguage(), { maximumFractionDigits: 6 });
  return {
    dead: t("Goal: everything is dead by generation {0}.", last),
    still: t("Goal: it lives and stands still by generation {0}.", last),
    period: t("Goal: it repeats with period {0} by generation {1}.", number, last),
    spaceship: t("Goal: it is a spaceship by generation {0}.", last),
    reaches: t("Goal: something reaches the target by generation {0}.", last),
    matches: t("Goal: it matches the picture by generation {0}.", last),
    above: t("Goal: keep {0} above {1} until generation {2}.", label, number, last),
    below: t("Goal: keep {0} below {1} until generation {2}.", label, number, last),
  }[aim];
}

export interface VerdictInWords {
  outcome: "open" | "failed" | "solved";
  words: string;
}

export function verdictInWords({ judgement, isCheckingGoal, error }: Verdict): VerdictInWords {
  if (isCheckingGoal) return { outcome: "open", words: t("Checking…") };
  if (error !== undefined) return { outcome: "failed", words: explain(error) };
  if (!judgement) return { outcome: "open", words: "" };
  if (judgement.failure) return { outcome: "failed", words: translate(judgement.failure) };
  if (judgement.isSolved) return { outcome: "solved", words: t("Solved!") };
  const cellsLeft = !board.isWorld && t("Cells left to change: {0}.", formatCount(judgement.cellsLeft));
  return { outcome: "open", words: sentences(cellsLeft, t("Press Play to try it.")) };
}
