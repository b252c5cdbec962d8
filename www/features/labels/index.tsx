// Writing on the board.
import { useActions } from "../../state/actions.ts";
import { isLabelling, labelsAction } from "../../state/labels.tsx";
import { lazy } from "../../ui/lazy.tsx";

const LabelsCard = lazy(() => import("./card.tsx"));

export default function Labels() {
  useActions(labelsAction());
  return isLabelling.value ? <LabelsCard /> : null;
}
