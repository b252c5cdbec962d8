import type { ExportFormat } from "../../runtime/board.ts";
import { isCancellation } from "../../runtime/scheduler.ts";
import type { App } from "../../shell/app.ts";
import { jobList } from "../../shell/job-list.ts";
import { explain, t, text, translate } from "../../text/index.ts";
import { card, note } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h, problemLine } from "../../ui/dom.ts";
import { forSpreadsheet } from "../../ui/spreadsheet.ts";
import { download } from "../../ui/transfer.ts";
import { boardStem } from "./name.ts";

const INVENTION = {
  format: "world",
  extension: "world",
  title: text("Invention"),
  line: text("Its kinds and sentences, as text that anyone can change."),
} as const;

const FORMATS: { format: ExportFormat; extension: string; title: string; line: string }[] = [
  { format: "rle", extension: "rle", title: "RLE", line: text("The usual choice: Golly and the forums read it.") },
  { format: "macrocell", extension: "mc", title: "Macrocell", line: text("For huge or very regular patterns.") },
  {
    format: "plaintext",
    extension: "cells",
    title: text("Plaintext"),
    line: text("A picture in dots and letters. Two states only."),
  },
  { format: "life106", extension: "lif", title: "Life 1.06", line: text("A list of live cells. Two states only.") },
  {
    format: "csv",
    extension: "csv",
    title: "CSV",
    line: text("x, y and state, for a spreadsheet. It keeps no rule or comments."),
  },
];

export function askToSave(page: App): void {
  const [app, end] = page.branch();
  const problem = problemLine();
  // A world's CSV is its chart, which its panel saves.
  const forCells = FORMATS.filter(({ format }) => format !== "csv" || !app.state.isWorld);
  const formats = app.state.world === "invention" ? [INVENTION, ...forCells] : forCells;
  const cards = formats.map(({ format, extension, title, line }) => {
    const run = async () => {
      problem.replaceChildren();
      try {
        const name = `${boardStem(app)}.${extension}`;
        const { text, warning } = await app.stage.run({ export: { format, isChecked: true } });
        download(name, format === "csv" ? forSpreadsheet(text) : text);
        dialog.close();
        if (warning) app.notify(translate(warning), { kind: "warning" });
      } catch (error) {
        if (isCancellation(error)) return;
        if (dialog.open) problem.replaceChildren(explain(error));
        else app.shell.report(error);
      }
    };
    return card({ title: `${translate(title)} (.${extension})`, text: translate(line), run });
  });
  const caveat =
    app.state.isWorld && note(t("A pattern file holds only the living cells. To keep the whole world, use Share."));
  const dialog = openDialog(
    t("Save as a file"),
    caveat,
    h("div", { className: "cards" }, ...cards),
    jobList(app, ["export"]),
    problem,
  );
  dialog.addEventListener("close", end);
}
