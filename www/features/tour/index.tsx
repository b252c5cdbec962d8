// The ways into the tour. Someone who comes by a link is offered it beside the board, until they begin to work.
import { useSignal } from "@preact/signals";
import { GraduationCap } from "lucide-static";
import { useActions } from "../../state/actions.ts";
import { autosave, board, hasStarted, isFirstVisit, useBoardEvent } from "../../state/board.ts";
import { startTour } from "../../state/newcomer.ts";
import { closeCard, route } from "../../state/route.ts";
import { prefer, preferences } from "../../storage/preferences.ts";
import { t } from "../../text/index.ts";
import { CloseButton, LinkButton } from "../../ui/buttons.tsx";
import { useWatch } from "../../ui/hooks.ts";
import { lazy } from "../../ui/lazy.tsx";
import { DockCard } from "../../widgets/places.tsx";

const Lessons = lazy(() => import("./lessons.tsx"));
const leave = () => closeCard("tour");

/** The welcome of a first visit has the same button, and a world or an activity needs the room. */
function hasMovedOn(): boolean {
  const isLookingAround = route.panel !== undefined || route.card !== undefined;
  const hasWork = board.world !== null || Boolean(board.activity) || autosave.current?.isEdited === true;
  return isFirstVisit.value || isLookingAround || (hasStarted.value && hasWork);
}

function Offer() {
  const isOver = useSignal(false);
  function end(): void {
    isOver.value = true;
  }
  useBoardEvent(() => {
    if (hasStarted.value) end();
  });
  useWatch(hasMovedOn, (has) => {
    if (has) end();
  });
  if (isOver.value) return null;
  return (
    <DockCard class="tour-offer">
      <LinkButton onClick={startTour}>{t("Take the tour")}</LinkButton>
      <CloseButton label={t("No tour, thanks")} onClick={() => prefer({ isTourAnswered: true })} />
    </DockCard>
  );
}

export default function Tour() {
  useActions({ label: t("Tour: the rules of Life"), icon: GraduationCap, place: "help", run: startTour });
  if (route.card === "tour") return <Lessons onClose={leave} onFailure={leave} />;
  return preferences.isTourAnswered ? null : <Offer />;
}
