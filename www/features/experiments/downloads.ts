// An experiment's results as a CSV file and as a picture. Both say which settings were used.
import { stage } from "../../state/board.ts";
import { t, translate } from "../../text/index.ts";
import { spreadsheetOf } from "../../ui/spreadsheet.ts";
import { download, fileStem } from "../../ui/transfer.ts";
import type { Lab } from "./lab.ts";
import { drawPlot } from "./plot.ts";
import { constantsInWords, type Results, statisticOf, variablesOf } from "./words.ts";

const PICTURE = { width: 640, height: 400, ratio: 2 };

const stemOf = ({ description }: Results) => fileStem(`${translate(description.title)} ${t("Experiment")}`);

export async function saveCsv(lab: Lab, results: Results): Promise<void> {
  const { summary, steps } = results.experiment;
  const { measures, constants } = results.description;
  const headings = [
    ...variablesOf(results).map(({ label }) => translate(label)),
    t("Seed"),
    t("Generation"),
    ...measures.map(({ label }) => statisticOf(summary, translate(label))),
    ...constants.map(({ label }) => translate(label)),
    t("Steps"),
  ];
  const shared = [...constants.map(({ value }) => translate(value)), steps];
  const rows = lab.runs.flatMap((run, number) => {
    if (!run) return [];
    const settings = lab.settings[number].map(([, value]) => value);
    const figures = run[summary].map((figure) => (figure === null ? "" : Number(figure.toFixed(6))));
    return [[...settings, run.generation, ...figures, ...shared]];
  });
  download(`${stemOf(results)}.csv`, spreadsheetOf([await stage.query({ distinctHeadings: headings }), ...rows]));
}

export function savePicture(results: Results): void {
  const canvas = document.createElement("canvas");
  drawPlot(canvas, results, {
    ...PICTURE,
    caption: [translate(results.description.title), ...constantsInWords(results)],
  });
  canvas.toBlob((picture) => {
    if (picture) download(`${stemOf(results)}.png`, picture);
  });
}
