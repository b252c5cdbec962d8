// Giving printouts to check, the verdicts of several, and a start that tests everything.
import { useState } from "preact/hooks";
import { stage } from "../../state/board.ts";
import { announce } from "../../state/notices.ts";
import { OWN_PROGRAM } from "../../state/program.ts";
import { t } from "../../text/index.ts";
import { Card, Note, Row, Section } from "../../ui/blocks.tsx";
import { Button } from "../../ui/buttons.tsx";
import { Field } from "../../ui/fields.tsx";
import { usePolled } from "../../ui/hooks.ts";
import { Dialog } from "../../ui/modal.tsx";
import { NumberField } from "../../ui/number-field.tsx";
import { copyText, pickFiles } from "../../ui/transfer.ts";
import { JobList } from "../../widgets/job-list.tsx";
import { WriteLifeButton } from "../../widgets/write-life.tsx";
import { checkFiles, inDialog, onBoard, printouts, show } from "./printouts.ts";
import { WhatWasRead } from "./reading.tsx";
import { headlineOf, verdictInWords } from "./words.ts";
import "./marking.css";

const START_SIDES = { min: 5, max: 200 };

export default function Checker({ onClose }: { onClose(): void }) {
  const [text, setText] = useState("");
  const printout = inDialog.value;
  const hasSeveral = printouts.value.length > 1;
  async function chooseFiles(): Promise<void> {
    const files = await pickFiles();
    if (files.length > 0) await checkFiles(files);
  }
  return (
    // Each view begins at its top, so it gets a dialog of its own.
    <Dialog
      key={printout?.file ?? printouts.value}
      title={t("Check a Life program")}
      class="checker"
      isForReading={hasSeveral || !!printout}
      onClose={onClose}
    >
      <JobList kinds={["check", "load"]} />
      {printout ? (
        <WhatWasRead printout={printout} />
      ) : (
        <>
          {hasSeveral && <Verdicts />}
          <Field label={t("Paste what the program has printed")} hint={t("It needs two generations or more.")}>
            {(ties) => (
              <textarea
                {...ties}
                rows={hasSeveral ? 3 : 7}
                wrap="off"
                spellcheck={false}
                autocapitalize="off"
                value={text}
                onInput={(event) => setText(event.currentTarget.value)}
              />
            )}
          </Field>
          <Row>
            <Button label={t("Check")} primary disabled={!text} onClick={() => checkFiles([new File([text], "")])} />
            <Button label={t("Choose files…")} onClick={chooseFiles} />
          </Row>
          <TellingStart />
          <Row>
            <WriteLifeButton step={OWN_PROGRAM} />
          </Row>
        </>
      )}
    </Dialog>
  );
}

function Verdicts() {
  return (
    <div class="cards">
      {printouts.value.map((printout, index) => (
        <div key={index} class={printout.report.verdict}>
          <Card
            title={`${printout.file.name}: ${headlineOf(printout.report)}`}
            text={verdictInWords(printout.report)}
            isCurrent={printout === onBoard.value}
            onClick={() => show(printout)}
          />
        </div>
      ))}
    </div>
  );
}

function TellingStart() {
  const [isShown, setShown] = useState(false);
  const [rows, setRows] = useState(12);
  const [columns, setColumns] = useState(12);
  const make = (signal: AbortSignal) =>
    isShown ? stage.run({ tellingStart: { size: [rows, columns] } }, signal) : undefined;
  const start = usePolled(make, [isShown, rows, columns], { when: () => 0 });
  if (!isShown) {
    return (
      <Row>
        <Button label={t("A start that tests everything")} onClick={() => setShown(true)} />
      </Row>
    );
  }
  return (
    <Section title={t("A start that tests everything")}>
      <Note>{t("Have the program begin with this board. Any usual slip shows within three generations.")}</Note>
      <Row>
        <NumberField label={t("Rows")} {...START_SIDES} value={rows} onChange={setRows} />
        <NumberField label={t("Columns")} {...START_SIDES} value={columns} onChange={setColumns} />
      </Row>
      <textarea aria-label={t("The start")} readOnly rows={Math.min(rows, 12)} wrap="off" value={start ?? ""} />
      <Row>
        <Button label={t("Copy")} onClick={() => copyText(start ?? "").then(() => announce(t("Copied.")))} />
      </Row>
    </Section>
  );
}
