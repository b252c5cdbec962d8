// One tap starts an experiment on the world as it is painted and set.
import type { App } from "../../shell/app.ts";
import { showView } from "../worlds/views.ts";
import type { Experiment } from "./experiment.ts";
import { subjectOf, usualValues, type Variable } from "./subject.ts";

export async function beginExperiment(app: App, key: string, fixed: Record<string, string>): Promise<void> {
  const [guide, { fragment }] = await Promise.all([app.query("worldGuide"), app.stage.run({ sharePart: "recipe" })]);
  const { variables, usualMeasure } = subjectOf(guide, 0);
  const experiment: Experiment = {
    kind: "experiment",
    start: fragment,
    fixed,
    vary: [{ key, values: usualValues(variables.find((variable) => variable.key === key) as Variable) }],
    seeds: 5,
    steps: 500,
    measure: usualMeasure,
    summary: "end",
  };
  await app.apply({ setActivity: experiment });
  showView(app, "experiment");
}
