// The population chart, and its data.
import { Download } from "lucide-static";
import { boardStem } from "../../files/name.ts";
import type { App } from "../../shell/app.ts";
import { t } from "../../text/index.ts";
import { Chart } from "../../ui/chart.ts";
import { button, row, section } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { paced } from "../../ui/paced.ts";
import { download } from "../../ui/transfer.ts";

const REFRESH_MS = 200;
const SLICE_MS = 30;
/** Filling in the gaps that jumps have left may take this long for each change of the board. */
const SURVEY_MS = 5000;

export function populationSection(app: App): Node {
  const host = h("div");
  const colour = getComputedStyle(app.stage.element).getPropertyValue("--born");
  const chart = new Chart(host, {
    series: [{ label: t("Population"), colour }],
    xLabel: t("Generation"),
    signal: app.signal,
  });
  let surveyEnd = 0;

  /** Tells whether the chart is as full as it will get. A running board has the engine to itself. */
  const survey = async (milliseconds: number) => {
    for (const end = performance.now() + milliseconds; performance.now() < end; ) {
      if (app.signal.aborted || app.state.playing || app.state.job || (await app.core.survey(SLICE_MS))) return true;
    }
    return false;
  };
  const refresh = paced(app, REFRESH_MS, async () => {
    const isFull = await survey(REFRESH_MS);
    const { generations, populations } = await app.core.populations();
    if (!app.signal.aborted) chart.update([generations.map(Number), populations.map(Number)]);
    if (!isFull && performance.now() < surveyEnd) refresh();
  });
  app.watch(
    ({ revision, playing, job }) => `${revision} ${playing} ${!job}`,
    () => {
      surveyEnd = performance.now() + SURVEY_MS;
      refresh();
    },
  );

  const save = async () => {
    await survey(SURVEY_MS);
    const { generations, populations } = await app.core.populations();
    const rows = generations.map((generation, index) => `${generation},${populations[index]}\n`);
    download(`${boardStem(app)}-population.csv`, `generation,population\n${rows.join("")}`);
  };
  return section(t("Population"), host, row(button({ label: t("Save as CSV"), icon: Download, run: save })));
}
