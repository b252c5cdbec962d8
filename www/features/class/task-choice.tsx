// Which task a class is for. It shows only where that is in doubt.
import { t } from "../../text/index.ts";
import { Note, Row } from "../../ui/blocks.tsx";
import { Button } from "../../ui/buttons.tsx";
import { Select } from "../../ui/fields.tsx";
import type { OpenClass } from "./open-class.ts";

export function TaskChoice({ open }: { open: OpenClass }) {
  const { pupils, summary } = open.view.value;
  if (!summary || summary.tasks.length === 0) return null;
  const options = summary.tasks.map(({ first, count }) => {
    const { facts, assignment } = pupils[first].examined ?? {};
    const title = assignment ? assignment.title || t("Task") : t("Puzzle");
    return { label: `${title} · ${facts?.code} (${count})`, value: facts?.task ?? "" };
  });
  const choose = (chosenTask: string) => open.change((old) => ({ ...old, chosenTask }));
  // Where there is no more than one task, only that one can be the teacher's.
  const likeliest = open.task ?? (options.length === 1 ? pupils[summary.tasks[0].first].examined : undefined);
  const isInDoubt = summary.task === null || summary.isAssumed;
  return (
    <>
      {options.length > 1 && (
        <Select
          label={t("The task that you set")}
          options={summary.task === null ? [{ label: t("Choose it by its code"), value: "" }, ...options] : options}
          value={open.task?.facts.task ?? ""}
          onChange={choose}
        />
      )}
      {isInDoubt && likeliest && (
        <Row>
          <Note>
            {t("The task {0} was not set in this browser. Check that this is the code of yours.", likeliest.facts.code)}
          </Note>
          <Button label={t("It is my task")} onClick={() => choose(likeliest.facts.task)} />
        </Row>
      )}
    </>
  );
}
