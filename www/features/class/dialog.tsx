// The list of classes, and one class with its wall or its table.
import { signal } from "@preact/signals";
import { ChevronLeft, Download, Pencil, Plus, Trash2 } from "lucide-static";
import { useLayoutEffect, useState } from "preact/hooks";
import { useQuery } from "../../state/board.ts";
import { delivered, hidesNames } from "../../state/class.ts";
import { askForText, choose } from "../../state/questions.tsx";
import { deleteClass, listClasses } from "../../storage/classes.ts";
import { t, translate } from "../../text/index.ts";
import { Card, Problem, Row } from "../../ui/blocks.tsx";
import { Button } from "../../ui/buttons.tsx";
import { Segmented, Toggle } from "../../ui/fields.tsx";
import { useTask } from "../../ui/hooks.ts";
import { Dialog } from "../../ui/modal.tsx";
import { Adding } from "./adding.tsx";
import { newRecord, type OpenClass } from "./open-class.ts";
import { Programs } from "./programs.tsx";
import { openClass, opened } from "./showing.ts";
import { TaskChoice } from "./task-choice.tsx";
import { saveCsv, Table, Wall } from "./views.tsx";
import { dateOf, titleOf } from "./words.ts";
import "./class.css";

const layout = signal<"wall" | "table">("wall");

function ClassList({ onClose }: { onClose(): void }) {
  const { value: classes } = useTask(() => listClasses().catch(() => []), []);
  useLayoutEffect(() => {
    if (classes?.length === 0) openClass(newRecord());
  }, [classes]);
  if (!classes?.length) return null;
  return (
    <Dialog title={delivered.value.length > 0 ? t("Add to which class?") : t("Classes")} onClose={onClose}>
      <Row>
        <Button label={t("A new class")} icon={Plus} primary onClick={() => openClass(newRecord())} />
      </Row>
      <div class="cards">
        {classes.map((record) => (
          <Card
            key={record.id}
            title={titleOf(record)}
            text={`${dateOf(record)} · ${t("Hand-ins: {0}.", record.works.length)}`}
            onClick={() => openClass(record)}
          />
        ))}
      </div>
    </Dialog>
  );
}

function Keeping({ open }: { open: OpenClass }) {
  const limits = useQuery("assignmentLimits", { when: () => 0 });
  const record = open.record.value;
  const rename = () =>
    askForText({
      title: t("Rename"),
      label: t("Title"),
      value: titleOf(record),
      longest: limits?.title ?? 0,
      onSubmit: (title) => open.change((old) => ({ ...old, title })),
    });
  async function remove(): Promise<void> {
    const question = t("Delete “{0}” with all its names, answers and work? This cannot be undone.", titleOf(record));
    if (!(await choose(t("Delete the class"), question, [{ label: t("Delete"), value: true }]))) return;
    open.close();
    await deleteClass(record.id);
    openClass(undefined);
  }
  return (
    <Row>
      <Button label={t("All classes")} icon={ChevronLeft} onClick={() => openClass(undefined)} />
      <Button label={t("Rename")} icon={Pencil} onClick={rename} />
      <Button label={t("Delete the class")} icon={Trash2} onClick={remove} />
    </Row>
  );
}

function Overview({ open }: { open: OpenClass }) {
  const { pupils, summary } = open.view.value;
  const isChecking = pupils.some(({ mark }) => !mark);
  const findings = isChecking ? [t("Checking…")] : (summary?.inCommon.map(translate) ?? []);
  const facts = [t("Hand-ins: {0}.", pupils.length), ...findings];
  const layouts = [
    { label: t("Pictures"), value: "wall" as const },
    { label: t("Table"), value: "table" as const },
  ];
  return (
    <>
      <TaskChoice open={open} />
      <p class="in-common" role="status">
        {facts.map((fact) => (
          <span key={fact}>{fact} </span>
        ))}
      </p>
      <Programs open={open} pupils={pupils} />
      <div class="row class-tools">
        <Segmented
          label={t("Show as")}
          options={layouts}
          value={layout.value}
          onChange={(value) => (layout.value = value)}
        />
        <Toggle label={t("Hide the names")} value={hidesNames.value} onChange={(value) => (hidesNames.value = value)} />
        <Button label={t("Save as CSV")} icon={Download} disabled={isChecking} onClick={() => saveCsv(open)} />
      </div>
      {layout.value === "wall" ? <Wall open={open} /> : <Table open={open} />}
    </>
  );
}

export default function ClassDialog({ onClose }: { onClose(): void }) {
  const [isReady, setReady] = useState(false);
  useLayoutEffect(() => {
    // Files that arrive while no class is in sight may be another class's, so the teacher is asked.
    if (delivered.value.length > 0) openClass(undefined);
    setReady(true);
    return () => {
      delivered.value = [];
    };
  }, []);
  const open = opened.value;
  if (!isReady) return null;
  if (!open) return <ClassList onClose={onClose} />;
  const record = open.record.value;
  const isEmpty = record.works.length === 0;
  return (
    <Dialog
      key={record.id}
      title={titleOf(record)}
      class={isEmpty ? "class" : "class filled"}
      isForReading
      onClose={onClose}
    >
      <Adding open={open} />
      {open.isStorageRefusing.value && (
        <Problem>{t("This browser’s storage is full or blocked, so the class will not survive a reload.")}</Problem>
      )}
      {!isEmpty && <Overview open={open} />}
      {!isEmpty && <Keeping open={open} />}
    </Dialog>
  );
}
