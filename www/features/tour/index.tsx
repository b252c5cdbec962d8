// The ways into the tour. Someone who comes by a link is offered it beside the board, until they begin to work.
import { GraduationCap } from "lucide-static";
import { useState } from "preact/hooks";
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

function Offer() {
  const [hasBegun, setBegun] = useState(autosave.current?.isEdited === true);
  useBoardEvent(() => setBegun(true));
  useWatch(
    () => route.panel !== undefined || route.card !== undefined,
    (isLooking) => isLooking && setBegun(true),
  );
  if (hasBegun || board.world !== null || board.activity) return null;
  return (
    <DockCard class="tour-offer">
      <LinkButton onClick={startTour}>{t("Take the tour")}</LinkButton>
      <CloseButton label={t("No tour, thanks")} onClick={() => prefer({ isTourAnswered: true })} />
    </DockCard>
  );
}

export default function Tour() {
  useActions({ label: t("Tour: the rules of Life"), icon: GraduationCap, place: "help", run: startTour });
  // The welcome of a first visit has the same button.
  const [wasWelcomed, setWelcomed] = useState(false);
  if (isFirstVisit.value && !wasWelcomed) setWelcomed(true);
  if (route.card === "tour") return <Lessons onClose={leave} onFailure={leave} />;
  return hasStarted.value && !isFirstVisit.value && !wasWelcomed && !preferences.isTourAnswered ? <Offer /> : null;
}
