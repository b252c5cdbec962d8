import type { Activity } from "../../generated/vivarium.js";
import { countOf } from "../../runtime/experiment.ts";
import { failure } from "../../text/index.ts";
import { formatCount } from "../../text/numbers.ts";

export const [MOST_RUNS, MOST_STEPS] = [10_000, 1_000_000];

export type Experiment = Extract<Activity, { kind: "experiment" }>;

export function checkSize(experiment: Experiment): Experiment {
  if (countOf(experiment) <= MOST_RUNS) return experiment;
  throw failure(
    "That makes {0} runs, which is past the limit of {1}.",
    formatCount(countOf(experiment)),
    formatCount(MOST_RUNS),
  );
}

/** All that decides its runs. What is measured does not, since every run keeps every measure. */
export const identityOf = ({ start, fixed, vary, seeds, steps }: Experiment): string =>
  JSON.stringify([1, start, fixed, vary, seeds, steps]);
