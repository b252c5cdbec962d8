// The card of the pupil whose work is on the board: who it is, the verdict and the answers, and the way to the next.
import { ChevronLeft, ChevronRight, Eye, EyeOff, Plus, Users } from "lucide-static";
import { useLayoutEffect } from "preact/hooks";
import { useActions, useKeys } from "../../state/actions.ts";
import { stage } from "../../state/board.ts";
import { deliverToClass, hidesNames, isReviewOnTask, PUPIL_KEYS } from "../../state/class.ts";
import { openDialog, route } from "../../state/route.ts";
import { t } from "../../text/index.ts";
import { Note, Row } from "../../ui/blocks.tsx";
import { Button, CloseButton } from "../../ui/buttons.tsx";
import { DockCard, OnProjector } from "../../widgets/places.tsx";
import type { OpenClass, Pupil } from "./open-class.ts";
import { Programs } from "./programs.tsx";
import { shown, turn } from "./showing.ts";
import { TaskChoice } from "./task-choice.tsx";
import { Verdict } from "./views.tsx";
import { nameOf, reasonsOf } from "./words.ts";
import "./class.css";

const OFF_TASK = ["otherTask", "changedPuzzle", "changedRule", "unconfirmed"];

function Who({ pupil }: { pupil: Pupil }) {
  return (
    <p class="who" role="status">
      <strong>{nameOf(pupil, hidesNames.value)}</strong> <Verdict pupil={pupil} />
    </p>
  );
}

function Answers({ pupil }: { pupil: Pupil }) {
  const { facts, assignment } = pupil.examined ?? {};
  const reasons = reasonsOf(pupil, hidesNames.value);
  return (
    <>
      {facts?.answers.map((answer, place) => (
        <p key={place} class="answer">
          <span class="note">{assignment?.questions[place]?.text ?? t("Question {0}", place + 1)}</span> {answer || "—"}
        </p>
      ))}
      {reasons && <Note>{reasons}</Note>}
    </>
  );
}

function Turning({ from, pupil }: { from: OpenClass; pupil: Pupil }) {
  return (
    <>
      <Button
        label={t("Previous pupil")}
        icon={ChevronLeft}
        iconOnly
        repeats
        shortcut="Page Up"
        onClick={() => turn(-1)}
      />
      <span class="reading">
        {pupil.number} / {from.pupils.length}
      </span>
      <Button
        label={t("Next pupil")}
        icon={ChevronRight}
        iconOnly
        repeats
        shortcut="Page Down"
        onClick={() => turn(1)}
      />
      <Button
        label={hidesNames.value ? t("Show the names") : t("Hide the names")}
        icon={hidesNames.value ? Eye : EyeOff}
        iconOnly
        onClick={() => (hidesNames.value = !hidesNames.value)}
      />
      <Button label={t("The class")} icon={Users} onClick={() => openDialog("class")} />
    </>
  );
}

export default function ReviewCard() {
  const { from, work } = shown.value ?? {};
  const pupil = from?.pupils.find((other) => other.work.id === work?.id);
  const standing = pupil?.mark?.standing;
  useLayoutEffect(() => {
    isReviewOnTask.value = standing !== undefined && !OFF_TASK.includes(standing);
  }, [shown.value, standing]);
  const isInClass = () => shown.value?.from.isKept === true;
  useActions(
    { label: t("Next pupil"), keys: ["PageDown"], enabled: isInClass, run: () => turn(1) },
    { label: t("Previous pupil"), keys: ["PageUp"], enabled: isInClass, run: () => turn(-1) },
  );
  useKeys((key) => {
    const isTaken = route.isProjecting && key in PUPIL_KEYS;
    if (isTaken && isInClass()) void turn(PUPIL_KEYS[key]);
    return isTaken;
  });

  const addToClass = () => work && deliverToClass([new File([work.bytes as BlobPart], "")]);
  return (
    <>
      <DockCard class="review" label={t("A pupil’s work")}>
        {pupil ? <Who pupil={pupil} /> : <p class="who" />}
        <CloseButton label={t("Back to my board")} onClick={() => stage.apply("endPractice")} />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls, so the keyboard must reach it. */}
        <div class="said" tabIndex={0}>
          {pupil && <Answers pupil={pupil} />}
          {from && !from.isKept && <Programs open={from} pupils={from.pupils} />}
          {from && !from.isKept && <TaskChoice open={from} />}
        </div>
        <Row>
          {from?.isKept && pupil && <Turning from={from} pupil={pupil} />}
          {from && !from.isKept && <Button label={t("Add to a class")} icon={Plus} onClick={addToClass} />}
        </Row>
      </DockCard>
      {from && pupil && (
        <OnProjector>
          <div class="projected-review">
            <Who pupil={pupil} />
            <Answers pupil={pupil} />
            <Row>{from.isKept && <Turning from={from} pupil={pupil} />}</Row>
          </div>
        </OnProjector>
      )}
    </>
  );
}
