// The files that the board can leave as. The engine says which pattern formats suit it.
import { ClipboardCopy, Image, Info } from "lucide-static";
import { useState } from "preact/hooks";
import type { Format, FormatChoice } from "../../generated/vivarium.js";
import { isCancellation } from "../../runtime/scheduler.ts";
import { board, stage } from "../../state/board.ts";
import { notify, report } from "../../state/notices.ts";
import { openDialog, route } from "../../state/route.ts";
import { boardStem, saveWorkFile } from "../../state/sharing.ts";
import { explain, t, text, translate } from "../../text/index.ts";
import { Card, Problem, Row } from "../../ui/blocks.tsx";
import { Button } from "../../ui/buttons.tsx";
import { useTask } from "../../ui/hooks.ts";
import { Dialog } from "../../ui/modal.tsx";
import { forSpreadsheet } from "../../ui/spreadsheet.ts";
import { copyText, download } from "../../ui/transfer.ts";
import { JobList } from "../../widgets/job-list.tsx";

type TextFormat = Format | "world" | "py";

const FORMATS: Record<TextFormat, { extension: string; title: string; line: string }> = {
  world: {
    extension: "world",
    title: text("Invention"),
    line: text("Its kinds and sentences, as text that anyone can change."),
  },
  py: { extension: "py", title: "Python", line: text("The code of the program, without the board.") },
  rle: { extension: "rle", title: "RLE", line: text("The usual choice: Golly and the forums read it.") },
  macrocell: { extension: "mc", title: "Macrocell", line: text("For huge or very regular patterns.") },
  plaintext: { extension: "cells", title: text("Plaintext"), line: text("A picture in dots and letters.") },
  life106: { extension: "lif", title: "Life 1.06", line: text("A list of live cells.") },
  csv: {
    extension: "csv",
    title: "CSV",
    line: text("x, y and state, for a spreadsheet. It keeps no rule or comments."),
  },
};

async function saveText(format: TextFormat): Promise<void> {
  const name = `${boardStem()}.${FORMATS[format].extension}`;
  const exported = await stage.run({ export: { format, isChecked: true } });
  download(name, format === "csv" ? forSpreadsheet(exported.text) : exported.text);
  if (exported.warning) notify(translate(exported.warning), { kind: "warning" });
}

async function copyRle(): Promise<void> {
  await copyText(stage.board.export("rle"));
  notify(t("The pattern is copied as RLE."));
}

export default function Save({ onClose }: { onClose(): void }) {
  const [problem, setProblem] = useState("");
  const choices = useTask(() => stage.query("formats"), []).value;
  if (!choices) return null;

  /** A large file goes on being written after the dialog is closed. */
  async function attempt(save: () => Promise<void>): Promise<void> {
    setProblem("");
    try {
      await save();
      if (route.dialog === "saveFile") onClose();
    } catch (error) {
      if (route.dialog === "saveFile" && !isCancellation(error)) setProblem(explain(error));
      else report(error);
    }
  }

  function formatCard(format: TextFormat, caveat?: FormatChoice["caveat"]) {
    const { title, extension, line } = FORMATS[format];
    return (
      <Card
        key={format}
        title={`${translate(title)} (.${extension})`}
        text={translate(caveat ?? line)}
        onClick={() => attempt(() => saveText(format))}
      />
    );
  }

  const advised = choices.filter((choice) => choice.isAdvised);
  const others = choices.filter((choice) => !choice.isAdvised);
  return (
    <Dialog title={t("Save as a file")} isForReading onClose={onClose}>
      <div class="cards">
        <Card
          title="Vivarium (.vivarium)"
          text={t("All of this work, with its timeline. It opens here just as it is.")}
          onClick={() => attempt(saveWorkFile)}
        />
        {board.world === "invention" && formatCard("world")}
        {board.activity?.kind === "program" && formatCard("py")}
        {advised.map(({ format, caveat }) => formatCard(format, caveat))}
        {others.length > 0 && (
          <details>
            <summary>{t("Other formats")}</summary>
            <div class="cards">{others.map(({ format, caveat }) => formatCard(format, caveat))}</div>
          </details>
        )}
      </div>
      <JobList kinds={["export", "workFile"]} />
      <Problem>{problem}</Problem>
      <Row>
        <Button label={t("Picture or animation…")} icon={Image} onClick={() => openDialog("picture")} />
        {!board.isWorld && <Button label={t("Copy as RLE")} icon={ClipboardCopy} onClick={() => attempt(copyRle)} />}
        {!board.isWorld && <Button label={t("About this pattern")} icon={Info} onClick={() => openDialog("about")} />}
      </Row>
    </Dialog>
  );
}
