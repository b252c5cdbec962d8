import type { ExportFormat } from "../core/board.ts";
import type { App } from "../shell/app.ts";
import { explain, t, text, translate } from "../text/index.ts";
import { card, note } from "../ui/controls.ts";
import { openDialog } from "../ui/dialog.ts";
import { h } from "../ui/dom.ts";
import { download } from "../ui/transfer.ts";
import { boardStem } from "./name.ts";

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

export function askToSave(app: App): void {
  const problem = h("p", { className: "problem", role: "alert" });
  const cards = FORMATS.map(({ format, extension, title, line }) => {
    const run = async () => {
      problem.replaceChildren();
      try {
        await app.pause();
        download(`${boardStem(app)}.${extension}`, await app.board.export(format));
        dialog.close();
      } catch (error) {
        problem.replaceChildren(explain(error));
      }
    };
    return card({ title: `${translate(title)} (.${extension})`, text: translate(line), run });
  });
  const caveat =
    app.state.isWorld && note(t("A file holds only the living cells. To keep the whole world, use Share."));
  const dialog = openDialog(t("Save as a file"), caveat, h("div", { className: "cards" }, ...cards), problem);
}
