// Setting the board as a task. The form is kept, so that the same link can be made again.
import { ChevronLeft, Plus, Users } from "lucide-static";
import { useState } from "preact/hooks";
import type { AssignmentForm, AssignmentLink, Question, QuestionKind } from "../../generated/vivarium.js";
import { board, stage, useQuery } from "../../state/board.ts";
import { openDialog } from "../../state/route.ts";
import { prefer, preferences } from "../../storage/preferences.ts";
import { explain, t } from "../../text/index.ts";
import { Note, Problem, Row } from "../../ui/blocks.tsx";
import { Button } from "../../ui/buttons.tsx";
import { Field, Select } from "../../ui/fields.tsx";
import { Dialog } from "../../ui/modal.tsx";
import { JobList } from "../../widgets/job-list.tsx";
import { PassOn } from "../../widgets/pass-on.tsx";

const MOST_KEYS_KEPT = 500;
const NO_QUESTION: Question = { text: "", kind: "plain" };

interface QuestionProps {
  number: number;
  question: Question;
  longest: number | undefined;
  onChange(question: Question): void;
}

function QuestionFields({ number, question, longest, onChange }: QuestionProps) {
  const kinds: { label: string; value: QuestionKind }[] = [
    { label: t("At any time"), value: "plain" },
    { label: t("First, as a prediction"), value: "prediction" },
    { label: t("Last, as a conclusion"), value: "conclusion" },
  ];
  const hints = {
    plain: undefined,
    prediction: t("The page shows no verdict and no results until this is answered."),
    conclusion: t("The page keeps its own finding back until this is answered."),
  };
  return (
    <div class="section">
      <Field label={t("Question {0}", number)}>
        {(ties) => (
          <textarea
            {...ties}
            rows={2}
            maxLength={longest}
            placeholder={number === 1 ? t("What do you expect?") : undefined}
            value={question.text}
            onInput={(event) => onChange({ ...question, text: event.currentTarget.value })}
          />
        )}
      </Field>
      <Select
        label={t("When pupils answer question {0}", number)}
        hint={hints[question.kind]}
        options={kinds}
        value={question.kind}
        onChange={(kind) => onChange({ ...question, kind })}
      />
    </div>
  );
}

export default function AssignDialog({ onClose }: { onClose(): void }) {
  const limits = useQuery("assignmentLimits", { when: () => 0 });
  const [problem, setProblem] = useState("");
  const [made, setMade] = useState<AssignmentLink>();
  const form = preferences.assignmentForm ?? { title: "", questions: [NO_QUESTION] };
  const { title, questions } = form;
  const change = (changes: Partial<AssignmentForm>) => prefer({ assignmentForm: { ...form, ...changes } });
  const toClass = <Button label={t("See the class")} icon={Users} onClick={() => openDialog("class")} />;

  async function makeLink(): Promise<void> {
    setProblem("");
    try {
      const link = await stage.run({ assign: form });
      const { key } = link.assignment;
      const others = preferences.ownAssignments?.filter((other) => other !== key) ?? [];
      prefer({ ownAssignments: [...others, key].slice(-MOST_KEYS_KEPT) });
      setMade(link);
    } catch (error) {
      setProblem(explain(error));
    }
  }

  if (made) {
    return (
      <Dialog key="made" title={t("Set a task")} isForReading onClose={onClose}>
        <p>{t("Give the class this link. Each pupil then hands in a link or a file of their own.")}</p>
        <PassOn link={`${stage.address}#${made.fragment}`} title={title || t("Task")} />
        <Note>
          {t("The task’s code is {0}. You need it only to collect the work on another device.", made.assignment.code)}
        </Note>
        <Row>
          <Button label={t("Change the questions")} icon={ChevronLeft} onClick={() => setMade(undefined)} />
          {toClass}
        </Row>
      </Dialog>
    );
  }
  return (
    <Dialog key="form" title={t("Set a task")} onClose={onClose}>
      <Note>
        {board.activity?.kind === "puzzle"
          ? t("Pupils get this puzzle and your questions, without anything that you have tried.")
          : t("Pupils get this board as it is now, and your questions.")}
      </Note>
      <Field label={t("Title")}>
        {(ties) => (
          <input
            type="text"
            {...ties}
            maxLength={limits?.title}
            value={title}
            onInput={(event) => change({ title: event.currentTarget.value })}
          />
        )}
      </Field>
      {questions.map((question, place) => (
        <QuestionFields
          key={place}
          number={place + 1}
          question={question}
          longest={limits?.question}
          onChange={(changed) => change({ questions: questions.with(place, changed) })}
        />
      ))}
      <Problem>{problem}</Problem>
      <JobList kinds={["assign"]} />
      <Row>
        {limits && questions.length < limits.questions && (
          <Button
            label={t("Add a question")}
            icon={Plus}
            onClick={() => change({ questions: [...questions, NO_QUESTION] })}
          />
        )}
        <Button label={t("Make the link")} primary onClick={makeLink} />
        {toClass}
      </Row>
    </Dialog>
  );
}
