// An experiment runs for as long as it lies beside the board, whether or not its page is shown.
import { fetched } from "../../runtime/network.ts";
import { board, hasStarted, useOpening } from "../../state/board.ts";
import { wouldPanelHidePupil } from "../../state/class.ts";
import { openPage } from "../../state/route.ts";
import { useWatch } from "../../ui/hooks.ts";
import { lazy } from "../../ui/lazy.tsx";
import { wantedExperiment } from "../../widgets/try-every-value.tsx";

const OpenExperiment = lazy(() => import("./open-experiment.tsx"));

export default function Experiments() {
  useWatch(
    () => wantedExperiment.value,
    async (wish) => {
      if (wish) await (await fetched(import("./lab.ts"))).beginExperiment(wish.setting, wish.fixed ?? {});
    },
  );
  useOpening((cause) => {
    // A reload comes back to whatever was open.
    const isComingBack = cause === "save" && !hasStarted.value;
    if (board.activity?.kind === "experiment" && !isComingBack && !wouldPanelHidePupil()) openPage("experiment");
  });
  return board.activity?.kind === "experiment" ? <OpenExperiment experiment={board.activity} /> : null;
}
