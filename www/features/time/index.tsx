// The ways to other generations, beyond Step and Back.
import { SkipBack } from "lucide-static";
import { type Action, useActions } from "../../state/actions.ts";
import { board, stage } from "../../state/board.ts";
import { openDialog } from "../../state/route.ts";
import { t } from "../../text/index.ts";
import { ActionButton } from "../../widgets/action-buttons.tsx";
import { InTimeline, RouteDialog } from "../../widgets/places.tsx";
import { Timeline } from "./timeline.tsx";

export default function Time() {
  const returnToStart: Action = {
    label: t("Return to the start"),
    icon: SkipBack,
    keys: ["Home"],
    enabled: () => board.generation > board.earliest,
    run: () => stage.returnToStart(),
  };
  useActions(returnToStart, { label: t("Go to generation…"), keys: ["G"], run: () => openDialog("goTo") });
  return (
    <>
      <InTimeline>
        <ActionButton action={returnToStart} iconOnly />
        <Timeline />
      </InTimeline>
      <RouteDialog id="goTo" load={() => import("./go-to.tsx")} />
    </>
  );
}
