// The Rules panel, and the warning that the board does not show what a rule literally does.
import { board, useOpening } from "../../state/board.ts";
import { notify } from "../../state/notices.ts";
import { route } from "../../state/route.ts";
import { useWatch } from "../../ui/hooks.ts";
import { PanelPage } from "../../widgets/places.tsx";
import { birthOnZeroNote } from "./words.ts";

/** The Rules panel says it itself. */
function warnOfBirthOnZero(): void {
  if (board.b0 && route.panel !== "rules") notify(birthOnZeroNote(), { kind: "warning" });
}

export default function Rules() {
  useWatch(() => board.b0 && board.rule, warnOfBirthOnZero);
  useOpening(warnOfBirthOnZero);
  return <PanelPage id="rules" load={() => import("./panel.tsx")} />;
}
