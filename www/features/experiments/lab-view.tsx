// An experiment's plot as it fills in, what it has found, and the ways to change and keep it.
import { Download, Image, Share2 } from "lucide-static";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Experiment, Statistic } from "../../generated/vivarium.js";
import { keepsFindingBack } from "../../state/assignment.ts";
import { stage } from "../../state/board.ts";
import { share } from "../../state/sharing.ts";
import { explain, t, translate } from "../../text/index.ts";
import { formatCount } from "../../text/numbers.ts";
import { Note, Problem, Row } from "../../ui/blocks.tsx";
import { Button, classes } from "../../ui/buttons.tsx";
import { Select } from "../../ui/fields.tsx";
import { useAbortable, usePolled } from "../../ui/hooks.ts";
import { darkScheme, reducedMotion } from "../../ui/theme.ts";
import { KeptBack } from "../../widgets/kept-back.tsx";
import { saveCsv, savePicture } from "./downloads.ts";
import { ExperimentForm } from "./form.tsx";
import { type Lab, setExperiment } from "./lab.ts";
import { drawPlot, type Target } from "./plot.ts";
import { ResultsTable } from "./table.tsx";
import {
  conclusionInWords,
  constantsInWords,
  plottedName,
  type Results,
  STATISTICS,
  settingsInWords,
  statisticOf,
  timeInWords,
  variablesOf,
} from "./words.ts";

const REFRESH_MS = 200;
/** How far from a dot a tap may land, in CSS pixels. */
const REACH = 30;

function PlotCanvas({ results, chosen, onOpen }: { results: Results; chosen?: number; onOpen(run: number): unknown }) {
  const ref = useRef<HTMLCanvasElement>(null);
  const [targets, setTargets] = useState<Target[]>([]);
  const settings = variablesOf(results).map(({ label }) => translate(label));
  const label = t("A plot of {0} against {1}", plottedName(results), settings.join(", "));
  const isHeatMap = settings.length > 1;

  useAbortable(
    (signal) => {
      const canvas = ref.current as HTMLCanvasElement;
      function draw(): void {
        const size = { width: canvas.clientWidth, height: canvas.clientHeight, ratio: devicePixelRatio };
        setTargets(drawPlot(canvas, results, { ...size, chosen }));
      }
      // An observer also reports the size that it finds at first.
      const observer = new ResizeObserver(draw);
      observer.observe(canvas);
      signal.addEventListener("abort", () => observer.disconnect());
      darkScheme().addEventListener("change", draw, { signal });
    },
    [results, chosen, label],
  );

  function openNearest({ offsetX, offsetY }: MouseEvent): void {
    const distance = ({ x, y }: Target) => Math.hypot(x - offsetX, y - offsetY);
    const [nearest] = targets.toSorted((one, other) => distance(one) - distance(other));
    if (nearest && (isHeatMap || distance(nearest) < REACH)) onOpen(nearest.run);
  }

  const isTall = results.experiment.summary === "zero" && !isHeatMap;
  return <canvas ref={ref} class={classes(isTall && "tall")} role="img" aria-label={label} onClick={openNearest} />;
}

function Progress({ lab }: { lab: Lab }) {
  const finished = lab.finished.value;
  const total = lab.settings.length;
  const counts = [formatCount(finished), formatCount(total)];
  const isRunning = lab.isRunning.value;
  return (
    <div class="runs">
      <progress aria-label={t("Runs")} value={finished / total} />
      <Note>
        {isRunning
          ? t("{0} of {1} runs. About {2} left.", ...counts, timeInWords(lab.secondsFor(total - finished)))
          : t("{0} of {1} runs.", ...counts)}
      </Note>
      <Button
        label={isRunning ? t("Stop") : t("Go on")}
        style={{ visibility: finished < total ? "visible" : "hidden" }}
        onClick={() => (isRunning ? lab.stop() : lab.run())}
      />
    </div>
  );
}

function chosenInWords(results: Results, chosen: number | undefined): string {
  for (const { values, dots } of results.groups) {
    const dot = dots.find(({ run }) => run === chosen);
    if (dot) return t("On the board: {0}, seed {1}.", settingsInWords(results, values), dot.seed);
  }
  return t("Tap a dot to watch that run on the board.");
}

function WhatIsPlotted({ lab, experiment }: { lab: Lab; experiment: Experiment }) {
  const measures = lab.description.measures.map(({ name, label }) => ({ label: translate(label), value: name }));
  const statistics = (Object.keys(STATISTICS) as Statistic[]).map((value) => ({
    label: statisticOf(value, "…"),
    value,
  }));
  return (
    <div class="plotted">
      <Select
        label={t("Measure")}
        options={measures}
        value={experiment.measure}
        onChange={(measure) => setExperiment({ ...experiment, measure })}
      />
      <Select
        label={t("Plot")}
        options={statistics}
        value={experiment.summary}
        onChange={(summary) => setExperiment({ ...experiment, summary })}
      />
    </div>
  );
}

export function LabView({ lab, experiment, closer }: { lab: Lab; experiment: Experiment; closer: ComponentChildren }) {
  // The plot marks the threshold that the sentence names, so both go together.
  const isKeptBack = keepsFindingBack();
  const find = () => lab.results(experiment).then((found) => (isKeptBack ? { ...found, conclusion: null } : found));
  const results = usePolled(find, [experiment.measure, experiment.summary, isKeptBack], {
    when: () => `${lab.finished.value} ${lab.isRunning.value}`,
    restMs: REFRESH_MS,
  });
  if (!results) return null;

  async function watch(run: number): Promise<void> {
    await lab.openRun(run);
    if (!reducedMotion().matches) await stage.play();
  }
  const problem = lab.problem.value;
  return (
    <>
      <PlotCanvas results={results} chosen={lab.chosen.value} onOpen={watch} />
      <Progress lab={lab} />
      <Problem>{problem !== undefined && explain(problem)}</Problem>
      <p class="finding" role="status">
        {conclusionInWords(results)}
      </p>
      {isKeptBack && <KeptBack>{t("Write your own conclusion first. The page then says what it finds.")}</KeptBack>}
      <p class="note" role="status">
        {chosenInWords(results, lab.chosen.value)}
      </p>
      <p class="note constants">{constantsInWords(results).join(" · ")}</p>
      <WhatIsPlotted lab={lab} experiment={experiment} />
      <ExperimentForm lab={lab} experiment={experiment} />
      <ResultsTable results={results} onOpen={watch} />
      <Row>
        <Button label={t("Share the experiment")} icon={Share2} onClick={() => share()} />
        <Button label={t("Save as CSV")} icon={Download} onClick={() => saveCsv(lab, results)} />
        <Button label={t("Save the plot")} icon={Image} onClick={() => savePicture(results)} />
        {closer}
      </Row>
    </>
  );
}
