// An experiment's results as a table, a CSV file and a picture.
import { settingsOf } from "../../runtime/experiment.ts";
import { t, translate } from "../../text/index.ts";
import { h } from "../../ui/dom.ts";
import { forSpreadsheet } from "../../ui/spreadsheet.ts";
import { download, fileStem } from "../../ui/transfer.ts";
import { type Findings, type Group, placeInWords, SUMMARIES } from "./findings.ts";
import type { Lab } from "./lab.ts";
import { drawPlot } from "./plot.ts";
import { formatNumber, formatValue } from "./subject.ts";

const PICTURE = { width: 640, height: 400, ratio: 2 };
/** The CSV has all of them. */
const MOST_SEEDS_LISTED = 20;

/** A row for each value. Its runs can be opened from there too, which serves the keyboard. */
export function tableOf(findings: Findings, open: (run: number) => unknown): HTMLElement {
  const headings = [...findings.variables.map(({ label }) => label), t("Mean"), t("Spread"), t("Runs, by seed")];
  const line = (group: Group) => {
    const runs = group.dots.slice(0, MOST_SEEDS_LISTED).map(({ run, seed, outcome }) => {
      const title = t("Open the run with {0} and seed {1}", placeInWords(findings, group), seed);
      return h(
        "button",
        { type: "button", className: "link", title, onclick: () => void open(run) },
        outcome === null ? t("never") : formatNumber(outcome),
      );
    });
    const figures = group.mean === undefined ? ["", ""] : [group.mean, group.spread].map(formatNumber);
    const values = group.values.map((value, at) =>
      h("th", { scope: "row" }, formatValue(findings.variables[at], value)),
    );
    return h("tr", null, ...values, ...figures.map((figure) => h("td", null, figure)), h("td", null, ...runs));
  };
  const head = h("thead", null, h("tr", null, ...headings.map((heading) => h("th", { scope: "col" }, heading))));
  const body = h("tbody", null, ...findings.groups.filter(({ dots }) => dots.length).map(line));
  return h("table", null, h("caption", null, findings.axisName), head, body);
}

const stemOf = ({ subject }: Lab) => fileStem(`${subject.title} ${t("Experiment")}`);

export function saveCsv(lab: Lab, { variables }: Findings): void {
  const { experiment, subject } = lab;
  const { summary } = experiment;
  const rows = lab.runs.flatMap((run, number) =>
    run
      ? `\n${[...settingsOf(experiment, number).map(([, value]) => value), run.generation, ...run[summary].map((value) => (value === null ? "" : Number(value.toFixed(6))))]}`
      : [],
  );
  const measures = subject.measures.map(({ label }) => translate(SUMMARIES[summary]).replace("{0}", () => label));
  download(
    `${stemOf(lab)}.csv`,
    forSpreadsheet(`${rows.join("")}\n`, [
      ...variables.map(({ label }) => label),
      t("Seed"),
      t("Generation"),
      ...measures,
    ]),
  );
}

export function savePicture(lab: Lab, findings: Findings): void {
  const canvas = h("canvas");
  drawPlot(canvas, findings, PICTURE);
  canvas.toBlob((picture) => picture && download(`${stemOf(lab)}.png`, picture));
}
