// Checking what pupils' Life programs have printed.
import { ClipboardCheck } from "lucide-static";
import { useActions } from "../../state/actions.ts";
import { board, useOpening } from "../../state/board.ts";
import { printoutOpener } from "../../state/printout-opener.ts";
import { t } from "../../text/index.ts";
import { lazy } from "../../ui/lazy.tsx";
import { RouteDialog } from "../../widgets/places.tsx";
import { checkIfPrintouts, onBoard, openChecker } from "./printouts.ts";

const VerdictCard = lazy(() => import("./card.tsx"));

printoutOpener.value = checkIfPrintouts;

export default function Marking() {
  useActions({ label: t("Check a Life program"), icon: ClipboardCheck, place: "teach", run: () => openChecker() });
  useOpening(() => {
    onBoard.value = undefined;
  });
  const { activity } = board;
  return (
    <>
      <RouteDialog id="check" load={() => import("./dialog.tsx")} />
      {activity?.kind === "printout" && <VerdictCard marks={activity} />}
    </>
  );
}
