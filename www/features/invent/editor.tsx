// The editor of the invention that is on the board, in which every word is tapped and chosen.
import { Check, Code } from "lucide-static";
import { useLayoutEffect } from "preact/hooks";
import { board, useBoardEvent, useQuery } from "../../state/board.ts";
import { openPage } from "../../state/route.ts";
import { undoAction } from "../../state/undo.ts";
import { t } from "../../text/index.ts";
import { Button } from "../../ui/buttons.tsx";
import { usePolled } from "../../ui/hooks.ts";
import { ActionButton } from "../../widgets/action-buttons.tsx";
import WorldChart, { Extinctions } from "../../world/chart.tsx";
import { moveTo, refreshOutline, shownOutline } from "./editing.ts";
import { ExerciseQuestion, ExerciseVerdict, useExerciseStep } from "./exercise.tsx";
import { Header } from "./header.tsx";
import { Sentences } from "./sentences.tsx";
import { Settings } from "./settings.tsx";
import { Sliders } from "./sliders.tsx";
import { Starts } from "./starts.tsx";
import { Terms } from "./terms.tsx";
import { closeTrayOnEscape } from "./word.tsx";
import "./invent.css";
import "./words.css";

function SmallChart() {
  const history = useQuery("worldChart");
  return board.guide ? <WorldChart guide={board.guide} history={history} isSmall /> : null;
}

function Losses() {
  const history = useQuery("worldChart");
  return board.guide ? <Extinctions guide={board.guide} history={history} /> : null;
}

function leave(): void {
  void moveTo(undefined);
  shownOutline.value = undefined;
}

export default function Editor() {
  const step = useExerciseStep();
  usePolled(refreshOutline, [], { when: () => board.setupRevision, restMs: 0 });
  useLayoutEffect(() => leave, []);
  // After these, the open tray could belong to another line.
  useBoardEvent(({ kind }) => {
    if (kind === "opened" || kind === "reverted") void moveTo(undefined);
  });
  return (
    <div class="bench" onKeyDown={closeTrayOnEscape}>
      <Header
        below={
          <>
            <Losses />
            <ExerciseVerdict step={step} />
          </>
        }
      >
        <SmallChart />
        {/* For a phone, where the panel hides the rail with its Undo. */}
        <ActionButton action={undoAction()} class="undo" iconOnly />
        <Button label={t("Text")} icon={Code} iconOnly onClick={() => openPage("source")} />
        <Button label={t("Done")} icon={Check} onClick={() => openPage("worlds")} />
      </Header>
      {step && <ExerciseQuestion key={step.step} step={step} />}
      {shownOutline.value && (
        <div class="columns">
          <div>
            <Terms />
            <Sentences />
          </div>
          <div>
            <Starts />
            <Sliders />
            <Settings />
          </div>
        </div>
      )}
    </div>
  );
}
