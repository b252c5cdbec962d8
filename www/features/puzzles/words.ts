// A puzzle's verdict in words.
import { board } from "../../state/board.ts";
import { explain, sentences, t, translate } from "../../text/index.ts";
import { formatCount } from "../../text/numbers.ts";
import type { Verdict } from "./judging.ts";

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
