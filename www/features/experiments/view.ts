// An experiment in the Worlds panel: its plot as it fills in, what it has found, and the ways to change and keep it.
import { Download, Image, Share2, X } from "lucide-static";
import { countOf } from "../../runtime/experiment.ts";
import type { App } from "../../shell/app.ts";
import { paced } from "../../shell/paced.ts";
import { explain, t, translate } from "../../text/index.ts";
import { formatCount } from "../../text/numbers.ts";
import { button, note, row, select } from "../../ui/controls.ts";
import { h, problemLine } from "../../ui/dom.ts";
import { darkScheme, reducedMotion } from "../../ui/theme.ts";
import { share } from "../share/index.ts";
import type { Experiment } from "./experiment.ts";
import { findingInWords, findingsOf, type Group, placeInWords, SUMMARIES } from "./findings.ts";
import { experimentForm, timeInWords } from "./form.ts";
import { type Lab, labs } from "./lab.ts";
import { saveCsv, savePicture, tableOf } from "./output.ts";
import { drawPlot, type Target } from "./plot.ts";
import "./experiments.css";

const REFRESH_MS = 100;
/** How far from a dot a tap may land, in CSS pixels. */
const REACH = 30;

export function showExperiment(page: App, host: HTMLElement): void {
  const body = host.appendChild(h("div", { className: "experiment" }));
  let shown: unknown = null;
  const next = page.succession();
  const follow = () => {
    const { current, problem } = labs;
    if (shown === (current ?? problem)) return;
    shown = current ?? problem;
    const app = next();
    if (body.contains(document.activeElement)) body.closest<HTMLElement>(".content")?.focus();
    if (current) showLab(app, body, current);
    else if (problem) body.replaceChildren(problemLine(explain(problem)), row(closer(app)));
    else body.replaceChildren(h("progress", { ariaLabel: t("Opening…") }));
  };
  labs.changed.listen(follow, page.signal);
  follow();
}

const closer = (app: App) => button({ label: t("Put it away"), icon: X, run: () => app.apply({ setActivity: null }) });

function progressOf(lab: Lab): { node: HTMLElement; show(): void } {
  const [bar, words] = [h("progress", { ariaLabel: t("Runs") }), note()];
  const toggle = button({ label: "", run: () => (lab.isRunning ? lab.stop() : lab.run()) });
  const show = () => {
    const [{ finished, isRunning }, total] = [lab, countOf(lab.experiment)];
    const counts = [finished, total].map(formatCount);
    bar.value = finished / total;
    words.textContent = isRunning
      ? t("{0} of {1} runs. About {2} left.", ...counts, timeInWords(lab.secondsFor(total - finished)))
      : t("{0} of {1} runs.", ...counts);
    toggle.textContent = isRunning ? t("Stop") : t("Go on");
    toggle.style.visibility = finished < total ? "" : "hidden";
  };
  return { node: h("div", { className: "runs" }, bar, words, toggle), show };
}

function measureChoice(app: App, lab: Lab): HTMLElement[] {
  const set = (changes: Partial<Experiment>) => app.apply({ setActivity: { ...lab.experiment, ...changes } });
  const measures = lab.subject.measures.map(({ name, label }) => ({ label, value: name }));
  const summaries = Object.entries(SUMMARIES).map(([value, template]) => ({
    label: translate(template).replace("{0}", "…"),
    value: value as Experiment["summary"],
  }));
  return [
    select({
      label: t("Measure"),
      options: measures,
      value: lab.experiment.measure,
      change: (measure) => set({ measure }),
    }),
    select({
      label: t("Plot"),
      options: summaries,
      value: lab.experiment.summary,
      change: (summary) => set({ summary }),
    }),
  ];
}

function showLab(app: App, body: HTMLElement, lab: Lab): void {
  const findings = () => findingsOf(lab.experiment, lab.subject, lab.runs);
  const canvas = h("canvas", { role: "img" });
  const [finding, problem] = [h("p", { className: "finding", role: "status" }), problemLine()];
  const hint = Object.assign(note(t("Tap a dot to watch that run on the board.")), { role: "status" });
  const [progress, form, choices, tableHost] = [
    progressOf(lab),
    experimentForm(app, lab),
    row(),
    h("div", { className: "table" }),
  ];
  const table = h("details", { ontoggle: () => refresh() }, h("summary", null, t("The results as a table")), tableHost);
  let [targets, chosen, measured, tabled]: [Target[], number | undefined, string, string] = [[], undefined, "", ""];

  const open = async (run: number) => {
    await lab.open(run);
    const all = findings();
    const group = all.groups.find(({ dots }) => dots.some((dot) => dot.run === run)) as Group;
    hint.textContent = t("On the board: {0}, seed {1}.", placeInWords(all, group), (run % lab.experiment.seeds) + 1);
    chosen = run;
    refresh();
    if (!reducedMotion().matches) await app.play();
  };
  canvas.onclick = ({ offsetX, offsetY }) => {
    const distance = ({ x, y }: Target) => Math.hypot(x - offsetX, y - offsetY);
    const [nearest] = targets.toSorted((one, other) => distance(one) - distance(other));
    if (nearest && (distance(nearest) < REACH || lab.experiment.vary.length > 1)) void open(nearest.run);
  };
  const refresh = paced(app, REFRESH_MS, async () => {
    const [all, { measure, summary }] = [findings(), lab.experiment];
    targets = drawPlot(
      canvas,
      all,
      { width: canvas.clientWidth, height: canvas.clientHeight, ratio: devicePixelRatio },
      chosen,
    );
    canvas.ariaLabel = t("A plot of {0} against {1}", all.name, all.variables.map(({ label }) => label).join(", "));
    progress.show();
    const said = lab.isRunning ? "" : findingInWords(all, summary);
    if (finding.textContent !== said) finding.textContent = said;
    problem.textContent = lab.problem ? explain(lab.problem) : "";
    if (!form.node.contains(document.activeElement)) form.estimate();
    // Undo can change what is measured.
    if (measured !== `${measure} ${summary}` && !choices.contains(document.activeElement))
      choices.replaceChildren(...measureChoice(app, lab));
    measured = `${measure} ${summary}`;
    if (!table.open || tabled === `${measured} ${lab.finished}`) return;
    tabled = `${measured} ${lab.finished}`;
    tableHost.replaceChildren(tableOf(all, open));
  });
  body.replaceChildren(
    canvas,
    progress.node,
    problem,
    finding,
    hint,
    choices,
    form.node,
    table,
    row(
      button({ label: t("Share the experiment"), icon: Share2, run: () => share(app) }),
      button({ label: t("Save as CSV"), icon: Download, run: () => saveCsv(lab, findings()) }),
      button({ label: t("Save the plot"), icon: Image, run: () => savePicture(lab, findings()) }),
      closer(app),
    ),
  );
  const observer = new ResizeObserver(refresh);
  observer.observe(canvas);
  app.signal.addEventListener("abort", () => observer.disconnect());
  darkScheme().addEventListener("change", refresh, { signal: app.signal });
  labs.changed.listen(refresh, app.signal);
}
