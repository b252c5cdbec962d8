// The pupil's card of the task: the next question to answer, and the way to hand in.
import { Pencil, Send } from "lucide-static";
import type { AssignmentView } from "../../generated/vivarium.js";
import { openQuestions } from "../../state/assignment.ts";
import { stage } from "../../state/board.ts";
import { notify } from "../../state/notices.ts";
import { openDialog } from "../../state/route.ts";
import { t } from "../../text/index.ts";
import { Button, CloseButton } from "../../ui/buttons.tsx";
import { DockCard, OnProjector } from "../../widgets/places.tsx";
import "./assignments.css";

async function leave(): Promise<void> {
  await stage.apply("leaveAssignment");
  notify(t("You have left the task. Undo brings it back, with your answers."));
}

export default function AssignmentCard({ assignment: { title, questions } }: { assignment: AssignmentView }) {
  const open = openQuestions.value;
  const next = open.find(({ kind }) => kind === "prediction") ?? open[0];
  return (
    <>
      <DockCard class="assignment" label={t("Task")}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls, so the keyboard must reach it. */}
        <p tabIndex={0}>
          <strong>{title || t("Task")}</strong>
          {next && ` · ${next.text}`}
        </p>
        {questions.length > 0 && (
          <Button
            label={t("Answer")}
            icon={Pencil}
            primary={next?.kind === "prediction"}
            onClick={() => openDialog("answer")}
          />
        )}
        <Button label={t("Hand in")} icon={Send} primary={!next} onClick={() => openDialog("handIn")} />
        <CloseButton label={t("Leave the task")} onClick={leave} />
      </DockCard>
      <OnProjector>
        <div class="projected-assignment">
          <strong>{title}</strong>
          {questions.map(({ text }, place) => (
            <p key={place}>{text}</p>
          ))}
        </div>
      </OnProjector>
    </>
  );
}
