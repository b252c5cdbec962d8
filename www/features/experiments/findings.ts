// What the finished runs show: their means and spreads, and one sentence that claims no more than they do.
import type { Run } from "../../generated/vivarium.js";
import { countOf, settingsOf } from "../../runtime/experiment.ts";
import { t, text, translate } from "../../text/index.ts";
import type { Experiment } from "./experiment.ts";
import { formatNumber, formatValue, type Measure, type Subject, type Variable, withUnit } from "./subject.ts";

export const SUMMARIES: Record<Experiment["summary"], string> = {
  end: text("{0} at the end"),
  mean: text("{0} on average"),
  peak: text("{0} at the peak"),
  zero: text("Generation in which {0} reached zero"),
};

/** How many standard errors apart two means must be. With many means to pick from, fewer would often be chance. */
const CONVINCING = 5;

/** A change is called sharp if it is so many times the average from one value to the next. */
const SHARP = 2.5;

/** The runs of one value, or of one pair of values. */
export interface Group {
  values: string[];
  /** A run that never reached zero has no outcome. */
  dots: { run: number; seed: number; outcome: number | null }[];
  outcomes: number[];
  mean?: number;
  /** The standard deviation. */
  spread: number;
}

export interface Findings {
  variables: Variable[];
  /** Each variable's values. */
  axes: string[][];
  measure: Measure;
  /** What is plotted, without and with its unit. */
  name: string;
  axisName: string;
  groups: Group[];
}

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

export function findingsOf(experiment: Experiment, subject: Subject, runs: (Run | undefined)[]): Findings {
  const { seeds, summary, vary } = experiment;
  const place = subject.measures.findIndex(({ name }) => name === experiment.measure);
  const groups = Array.from({ length: countOf(experiment) / seeds }, (_, group): Group => {
    const dots = Array.from({ length: seeds }, (_, at) => group * seeds + at).flatMap((run) => {
      const outcome = runs[run]?.[summary][place];
      return outcome === undefined ? [] : { run, seed: (run % seeds) + 1, outcome };
    });
    const outcomes = dots.flatMap(({ outcome }) => outcome ?? []);
    const mean = sum(outcomes) / outcomes.length;
    const spread = Math.sqrt(sum(outcomes.map((outcome) => (outcome - mean) ** 2)) / Math.max(outcomes.length - 1, 1));
    const values = settingsOf(experiment, group * seeds)
      .slice(0, -1)
      .map(([, value]) => value);
    return { values, dots, outcomes, mean: outcomes.length ? mean : undefined, spread };
  });
  const measure = subject.measures[place];
  const name = translate(SUMMARIES[summary]).replace("{0}", () => measure.label);
  return {
    variables: vary.map(({ key }) => subject.variables.find((variable) => variable.key === key) as Variable),
    axes: vary.map(({ values }) => values),
    measure,
    name,
    axisName:
      summary === "zero" || measure.unit === measure.label ? name : withUnit({ label: name, unit: measure.unit }),
    groups,
  };
}

export const placeInWords = ({ variables }: Findings, { values }: Group): string =>
  variables
    .map((variable, at) => `${variable.label} ${formatValue(variable, values[at])}`)
    .reduce((all, next) => t("{0} and {1}", all, next));

function extinctionsInWords(findings: Findings, groups: Group[]): string {
  const { label } = findings.measure;
  const [reached, all] = [
    sum(groups.map(({ outcomes }) => outcomes.length)),
    sum(groups.map(({ dots }) => dots.length)),
  ];
  const always = ({ dots, outcomes }: Group) => outcomes.length === dots.length;
  for (const ordered of findings.variables.length === 1 && reached > 0 && reached < all
    ? [groups, groups.toReversed()]
    : []) {
    const never = ordered[ordered.findIndex(({ outcomes }) => outcomes.length > 0) - 1];
    const ever = ordered[ordered.findLastIndex((group) => !always(group)) + 1];
    if (!never || !ever) continue;
    const [safe, fatal] = [never, ever].map((group) => placeInWords(findings, group));
    return ordered === groups
      ? t("{0} reached zero in no run with {1} or less, and in every run with {2} or more.", label, safe, fatal)
      : t("{0} reached zero in no run with {1} or more, and in every run with {2} or less.", label, safe, fatal);
  }
  return t("{0} reached zero in {1} of these {2} runs.", label, formatNumber(reached), formatNumber(all));
}

/** Empty while there is nothing to compare. */
export function findingInWords(findings: Findings, summary: Experiment["summary"]): string {
  const groups = findings.groups.filter(({ dots }) => dots.length > 0);
  if (groups.length === 0) return "";
  if (summary === "zero") return extinctionsInWords(findings, groups);
  const { name } = findings;
  const meanOf = (group: Group) => group.mean as number;
  const sorted = groups.toSorted((one, other) => meanOf(one) - meanOf(other));
  const [low, high] = [sorted[0], sorted[sorted.length - 1]];
  const [span, [least, most]] = [meanOf(high) - meanOf(low), [low, high].map((group) => formatNumber(meanOf(group)))];
  if (span === 0 && groups.every(({ spread }) => spread === 0)) return t("{0} was {1} in every run.", name, least);
  if (groups.length === 1) return t("{0} averaged {1}.", name, least);
  if (Math.min(low.dots.length, high.dots.length) < 3) {
    return t(
      "{0} lay between {1} and {2}, but there are too few seeds to tell an effect from chance.",
      name,
      least,
      most,
    );
  }
  const pooled = Math.sqrt(sum(groups.map(({ spread }) => spread ** 2)) / groups.length);
  const isConvincing = (one: Group, other: Group) =>
    Math.abs(meanOf(one) - meanOf(other)) >
    CONVINCING * pooled * Math.sqrt(1 / one.dots.length + 1 / other.dots.length);
  if (!isConvincing(low, high)) return t("{0} shows no clear effect: the values differ no more than seeds do.", name);
  const jumps = groups.slice(1).map((group, at) => Math.abs(meanOf(group) - meanOf(groups[at])));
  const steepest = jumps.indexOf(Math.max(...jumps));
  const [before, after] = groups.slice(steepest);
  if (
    findings.variables.length === 1 &&
    jumps[steepest] > (SHARP * sum(jumps)) / jumps.length &&
    isConvincing(before, after)
  ) {
    const [from, to] = [before, after].map((group) => formatNumber(meanOf(group)));
    return t(
      "{0} changed most sharply between {1} and {2}, where its mean went from {3} to {4}.",
      name,
      placeInWords(findings, before),
      formatValue(findings.variables[0], after.values[0]),
      from,
      to,
    );
  }
  return t(
    "{0} had its lowest mean, {1}, with {2}, and its highest, {3}, with {4}.",
    name,
    least,
    placeInWords(findings, low),
    most,
    placeInWords(findings, high),
  );
}
