// What an experiment is, as links and saves hold it. `docs/storage.md` describes it.
import * as v from "valibot";
import type { Run } from "../../generated/vivarium.js";
import { countOf } from "../../runtime/experiment.ts";
import { readVersioned } from "../../storage/versioned.ts";
import { failure } from "../../text/index.ts";
import { formatCount } from "../../text/numbers.ts";

export const [MOST_RUNS, MOST_STEPS] = [10_000, 1_000_000];

const whole = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(most));
const numeral = v.pipe(v.string(), v.decimal());

const schema = v.object({
  kind: v.literal("experiment"),
  version: v.literal(1),
  /** The fragment of a link to the world as it was painted and set, or to the rule. */
  start: v.string(),
  fixed: v.record(v.string(), v.string()),
  vary: v.pipe(
    v.array(v.object({ key: v.string(), values: v.pipe(v.array(numeral), v.minLength(1)) })),
    v.minLength(1),
    v.maxLength(2),
  ),
  seeds: whole(MOST_RUNS),
  steps: whole(MOST_STEPS),
  measure: v.string(),
  summary: v.picklist(["end", "mean", "peak", "zero"] satisfies (keyof Run)[]),
});

export type Experiment = v.InferOutput<typeof schema>;

export function checkSize(experiment: Experiment): Experiment {
  if (countOf(experiment) <= MOST_RUNS) return experiment;
  throw failure(
    "That makes {0} runs, which is past the limit of {1}.",
    formatCount(countOf(experiment)),
    formatCount(MOST_RUNS),
  );
}

export const readExperiment = (text: string): Experiment => checkSize(readVersioned(text, 1, schema));

/** All that decides its runs. What is measured does not, since every run keeps every measure. */
export const identityOf = ({ version, start, fixed, vary, seeds, steps }: Experiment): string =>
  JSON.stringify([version, start, fixed, vary, seeds, steps]);
