// The Inspect panel, its keys, and the projector's chart of a pattern.
import { useActions } from "../../state/actions.ts";
import { board, useBoardEvent } from "../../state/board.ts";
import { openPage, shownPage } from "../../state/route.ts";
import { t } from "../../text/index.ts";
import { useWatch } from "../../ui/hooks.ts";
import { lazy } from "../../ui/lazy.tsx";
import { OnProjector, PanelPage } from "../../widgets/places.tsx";
import { askAbout, isAskingWhy, toggleWhy, withdraw } from "./questions.ts";

const PopulationChart = lazy(() => import("./population-chart.tsx"));

function inPanel(act: () => void): void {
  openPage("inspect");
  if (!board.isWorld) act();
}

export default function Inspect() {
  useActions(
    { label: t("Identify"), keys: ["I"], run: () => inPanel(() => askAbout("identify")) },
    { label: t("Why?"), keys: ["W"], run: () => inPanel(toggleWhy) },
  );
  // An answer goes when the cells that it speaks of have changed.
  useBoardEvent((event) => {
    if (event.kind === "opened" || ("from" in event && event.from !== null)) withdraw(() => true);
  });
  useWatch(
    () => board.selection,
    () => withdraw(({ isOfSelection }) => isOfSelection),
  );
  useWatch(
    () => shownPage.value === "inspect" && !board.isWorld,
    (isShown) => {
      if (isShown) return;
      withdraw(() => true);
      isAskingWhy.value = false;
    },
  );
  return (
    <>
      <PanelPage id="inspect" load={() => import("./panel.tsx")} />
      <OnProjector>{!board.isWorld && <PopulationChart />}</OnProjector>
    </>
  );
}
