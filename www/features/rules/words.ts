// A rule in plain sentences.
import type { Counts } from "../../generated/vivarium.js";
import { currentLanguage, sentences, t } from "../../text/index.ts";

export const birthOnZeroNote = (): string =>
  t(
    "This rule brings all empty space to life. As in Golly, each generation in which the background is alive is shown with live and dead exchanged.",
  );

export function countsInWords({ birth, survival, states, suffix }: Counts): string {
  const either = (counts: number[]) =>
    new Intl.ListFormat(currentLanguage(), { type: "disjunction" }).format(counts.map(String));
  return sentences(
    birth.length === 0
      ? t("No cell is ever born.")
      : t("A dead cell is born if the number of its live neighbours is {0}.", either(birth)),
    survival.length === 0
      ? t("Every live cell dies.")
      : t("A live cell survives if that number is {0}, and otherwise dies.", either(survival)),
    states === 3 && t("It then rests for one generation before it can be born again."),
    states > 3 && t("It then fades for {0} generations before it can be born again.", states - 2),
    suffix === "History" && t("Cells that were once alive keep a mark."),
    suffix === "Super" && t("Cells can leave trails, pass on their colours, and change labels."),
    suffix === "Investigator" && t("Fixed cells can kill, bear or count as neighbours."),
  );
}
