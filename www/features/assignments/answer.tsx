// The task's questions. What is typed is kept at once.
import { useLayoutEffect } from "preact/hooks";
import type { Question } from "../../generated/vivarium.js";
import { answer, answers, finishAnswering } from "../../state/assignment.ts";
import { board, useQuery } from "../../state/board.ts";
import { t } from "../../text/index.ts";
import { Row } from "../../ui/blocks.tsx";
import { Button } from "../../ui/buttons.tsx";
import { Field } from "../../ui/fields.tsx";
import { Dialog } from "../../ui/modal.tsx";
import "./assignments.css";

function hintOf({ kind }: Question): string | undefined {
  if (kind === "prediction") return t("Answer this first. The page then shows what happens.");
  return kind === "conclusion" ? t("Answer this from your results. The page then says what it finds.") : undefined;
}

export function AnswerFields({ questions }: { questions: Question[] }) {
  const limits = useQuery("assignmentLimits", { when: () => 0 });
  useLayoutEffect(() => finishAnswering, []);
  return questions.map((question, place) => (
    <Field key={place} class="question" label={question.text} hint={hintOf(question)}>
      {(ties) => (
        <textarea
          {...ties}
          rows={3}
          maxLength={limits?.answer}
          autocomplete="off"
          value={answers.value[place] ?? ""}
          onInput={(event) => answer(place, event.currentTarget.value)}
        />
      )}
    </Field>
  ));
}

export default function AnswerDialog({ onClose }: { onClose(): void }) {
  const { assignment } = board;
  if (!assignment) return null;
  return (
    <Dialog title={assignment.title || t("Task")} onClose={onClose}>
      <AnswerFields questions={assignment.questions} />
      <Row>
        <Button label={t("Done")} primary onClick={onClose} />
      </Row>
    </Dialog>
  );
}
