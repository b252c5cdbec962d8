// The experiment that lies beside the board: its page in the Worlds panel, and the way back there.
import { ChartScatter, ChevronLeft, X } from "lucide-static";
import { useLayoutEffect } from "preact/hooks";
import type { Experiment } from "../../generated/vivarium.js";
import { isAwaited } from "../../state/assignment.ts";
import { board, stage } from "../../state/board.ts";
import { leavePage, openPage, shownPage } from "../../state/route.ts";
import { explain, t } from "../../text/index.ts";
import { Problem, Row, ViewHeader } from "../../ui/blocks.tsx";
import { Button } from "../../ui/buttons.tsx";
import { useTask } from "../../ui/hooks.ts";
import { KeptBack } from "../../widgets/kept-back.tsx";
import { InPanel } from "../../widgets/places.tsx";
import { keyOf, keyToRun, Lab } from "./lab.ts";
import { LabView } from "./lab-view.tsx";
import "./experiments.css";

export default function OpenExperiment({ experiment }: { experiment: Experiment }) {
  const key = keyOf(experiment);
  const { value: lab, error, isRunning: isOpening } = useTask((signal) => Lab.open(experiment, signal), [key]);

  const isAskedToRun = keyToRun.value === key;
  useLayoutEffect(() => {
    if (!lab || !isAskedToRun) return;
    keyToRun.value = undefined;
    void lab.run();
  }, [lab, isAskedToRun]);
  useLayoutEffect(() => () => leavePage("experiment"), []);

  if (shownPage.value === "worlds" || shownPage.value === "gallery") {
    return (
      <InPanel>
        <div class="to-experiment">
          <Button label={t("Back to the experiment")} icon={ChartScatter} onClick={() => openPage("experiment")} />
        </div>
      </InPanel>
    );
  }
  if (shownPage.value !== "experiment") return null;

  const closer = <Button label={t("Put it away")} icon={X} onClick={() => stage.apply({ setActivity: null })} />;
  return (
    <InPanel>
      <ViewHeader title={t("Experiment")}>
        <Button
          label={board.world ? t("The world") : t("All worlds")}
          icon={ChevronLeft}
          onClick={() => openPage("worlds")}
        />
      </ViewHeader>
      <div class="experiment">
        {isOpening && <progress aria-label={t("Opening…")} />}
        {isAwaited("prediction") ? (
          <KeptBack>{t("The results show once you have written your prediction.")}</KeptBack>
        ) : (
          lab && <LabView lab={lab} experiment={experiment} closer={closer} />
        )}
        {error !== undefined && (
          <>
            <Problem>{explain(error)}</Problem>
            <Row>{closer}</Row>
          </>
        )}
      </div>
    </InPanel>
  );
}
