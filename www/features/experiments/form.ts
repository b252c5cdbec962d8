// Changing an experiment: what is varied, the seeds and the steps. It says how long that will take before it is run.
import { Play } from "lucide-static";
import { countOf, spaced } from "../../runtime/experiment.ts";
import type { App } from "../../shell/app.ts";
import { currentLanguage, explain, failure, t } from "../../text/index.ts";
import { formatCount } from "../../text/numbers.ts";
import { button, note, row, section, select } from "../../ui/controls.ts";
import { h, problemLine } from "../../ui/dom.ts";
import { numberBox } from "../../ui/number-box.ts";
import { checkSize, type Experiment, MOST_RUNS, MOST_STEPS } from "./experiment.ts";
import type { Lab } from "./lab.ts";
import { scaleOf, type Variable, withUnit } from "./subject.ts";

const MOST_VALUES = 200;

export function timeInWords(seconds: number): string {
  const [unit, length] = seconds < 90 ? ["second", 1] : seconds < 5400 ? ["minute", 60] : ["hour", 3600];
  return Math.max(Math.round(seconds / length), 1).toLocaleString(currentLanguage(), {
    style: "unit",
    unit,
    unitDisplay: "long",
  });
}

/** The choice of one setting and its values. `read` gives nothing for no setting, and throws if a box is wrong. */
function axisForm(
  label: string,
  variables: Variable[],
  given: Experiment["vary"][number] | undefined,
  isOptional: boolean,
  changed: () => void,
) {
  const ends = h("div", { className: "row" });
  let read = (): Experiment["vary"] => [];
  const show = (variable: Variable | undefined, values?: string[]) => {
    ends.replaceChildren();
    read = () => [];
    if (!variable) return;
    const shown = (value: number) => Number((value * scaleOf(variable)).toFixed(6));
    const limits = {
      min: shown(variable.min),
      max: shown(variable.max),
      step: variable.step >= 1 ? 1 : Math.min(shown(variable.step), 0.5),
      change: changed,
    };
    const boxes = [
      numberBox({ ...limits, label: t("From"), value: shown(Number(values?.[0] ?? variable.min)) }),
      numberBox({ ...limits, label: t("To"), value: shown(Number(values?.at(-1) ?? variable.max)) }),
      numberBox({
        label: t("Values"),
        min: 1,
        max: MOST_VALUES,
        value: values?.length ?? (isOptional ? 6 : 11),
        change: changed,
      }),
    ];
    ends.append(...boxes);
    read = () => {
      const [from, to, count] = boxes.map((box) => box.read());
      if (from === undefined || to === undefined || count === undefined) throw failure("Correct the marked box first.");
      const [least, most] = [Math.min(from, to), Math.max(from, to)].map((end) => end / scaleOf(variable));
      return [{ key: variable.key, values: spaced(least, most, count, variable) }];
    };
  };
  const present = variables.find(({ key }) => key === given?.key);
  const options = [
    ...(isOptional ? [{ label: t("Nothing else"), value: undefined }] : []),
    ...variables.map((value) => ({ label: withUnit(value), value })),
  ];
  const change = (variable: Variable | undefined) => {
    show(variable);
    changed();
  };
  show(present, given?.values);
  return {
    node: h(
      "div",
      { className: "section", role: "group", ariaLabel: label },
      select({ label, options, value: present, change }),
      ends,
    ),
    read: () => read(),
  };
}

export function experimentForm(app: App, lab: Lab): { node: HTMLElement; estimate(): void } {
  const [forecast, problem] = [note(), problemLine()];
  const axes = [t("Vary"), t("And also vary")].map((label, at) =>
    axisForm(label, lab.subject.variables, lab.experiment.vary[at], at > 0, () => estimate()),
  );
  const boxes = [
    numberBox({
      label: t("Seeds for each"),
      min: 1,
      max: MOST_RUNS,
      value: lab.experiment.seeds,
      change: () => estimate(),
    }),
    numberBox({ label: t("Steps"), min: 1, max: MOST_STEPS, value: lab.experiment.steps, change: () => estimate() }),
  ];
  const read = (): Experiment => {
    const [vary, [seeds, steps]] = [axes.flatMap((axis) => axis.read()), boxes.map((box) => box.read())];
    if (seeds === undefined || steps === undefined) throw failure("Correct the marked box first.");
    if (vary[0].key === vary[1]?.key) throw failure("Choose two different settings.");
    return checkSize({ ...lab.experiment, vary, seeds, steps });
  };
  const estimate = () => {
    try {
      const experiment = read();
      const runs = countOf(experiment);
      forecast.textContent = t(
        "{0} runs, in about {1}.",
        formatCount(runs),
        timeInWords(lab.secondsFor(runs, experiment.steps)),
      );
      problem.textContent = "";
      return experiment;
    } catch (error) {
      [forecast.textContent, problem.textContent] = ["", explain(error)];
    }
  };
  const run = async () => {
    const experiment = estimate();
    if (!experiment) return;
    await app.apply({ setActivity: experiment });
    node.closest(".content")?.scrollTo(0, 0);
  };
  const runner = button({ label: t("Run it"), icon: Play, primary: true, run });
  const node = section(
    t("Change the experiment"),
    ...axes.map(({ node }) => node),
    row(...boxes),
    problem,
    row(runner, forecast),
  );
  estimate();
  return { node, estimate };
}
