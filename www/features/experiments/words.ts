// An experiment's results in the page's language.
import type { Description, Experiment, Filler, Findings, Statistic, Variable } from "../../generated/vivarium.js";
import { currentLanguage, t, text, translate } from "../../text/index.ts";

export interface Results extends Findings {
  experiment: Experiment;
  description: Description;
}

export const STATISTICS: Record<Statistic, string> = {
  end: text("{0} at the end"),
  mean: text("{0} on average"),
  peak: text("{0} at the peak"),
  zero: text("Generation in which {0} reached zero"),
};

export const statisticOf = (statistic: Statistic, measure: string): string =>
  translate(STATISTICS[statistic]).replace("{0}", () => measure);

/** Those that are varied. Rust has checked that each exists. */
export const variablesOf = ({ experiment, description }: Results): Variable[] =>
  experiment.vary.flatMap(({ key }) => description.variables.filter((variable) => variable.key === key));

const measureOf = ({ experiment, description }: Results) =>
  description.measures.find(({ name }) => name === experiment.measure) ?? description.measures[0];

export const measureName = (results: Results): string => translate(measureOf(results).label);

export const plottedName = (results: Results): string => statisticOf(results.experiment.summary, measureName(results));

export function plottedNameWithUnit(results: Results): string {
  const unit = translate(measureOf(results).unit);
  const needsUnit = results.experiment.summary !== "zero" && unit !== "" && unit !== measureName(results);
  return needsUnit ? `${plottedName(results)} (${unit})` : plottedName(results);
}

export const shareName = (results: Results): string => t("Runs in which {0} reached zero", measureName(results));

export const labelWithUnit = ({ label, unit }: Variable): string =>
  unit ? `${translate(label)} (${translate(unit)})` : translate(label);

/** A share is shown as a percentage. */
export const scaleOf = ({ unit }: Variable): number => (unit === "%" ? 100 : 1);

export function formatNumber(value: number): string {
  const digits = Math.abs(value) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 };
  return value.toLocaleString(currentLanguage(), digits);
}

export const formatShare = (share: number): string => share.toLocaleString(currentLanguage(), { style: "percent" });

export const formatValue = ({ unit }: Variable, value: string): string =>
  Number(value).toLocaleString(currentLanguage(), {
    style: unit === "%" ? "percent" : "decimal",
    maximumFractionDigits: 4,
  });

/** As in “cover 50% and spread 80%”. */
export function settingsInWords(results: Results, values: string[]): string {
  const [first, second] = variablesOf(results).map(
    (variable, axis) => `${translate(variable.label)} ${formatValue(variable, values[axis])}`,
  );
  return second ? t("{0} and {1}", first, second) : first;
}

/** All that is the same in every run. */
export function constantsInWords({ experiment, description }: Results): string[] {
  const constants = description.constants.map(({ key, label, value }) => {
    const variable = description.variables.find((variable) => variable.key === key);
    return t("{0}: {1}", translate(label), variable ? formatValue(variable, value) : translate(value));
  });
  const seeds = t("{0}: {1}", t("Seeds for each"), formatNumber(experiment.seeds));
  return [...constants, seeds, t("{0}: {1}", t("Steps"), formatNumber(experiment.steps))];
}

function fillerInWords(results: Results, filler: Filler): string {
  if ("number" in filler) return formatNumber(filler.number);
  if ("settings" in filler) return settingsInWords(results, filler.settings);
  return formatValue(variablesOf(results)[0], filler.value);
}

export function conclusionInWords(results: Results): string {
  if (!results.conclusion) return "";
  const subject = results.experiment.summary === "zero" ? measureName(results) : plottedName(results);
  const words = [subject, ...results.conclusion.fillers.map((filler) => fillerInWords(results, filler))];
  return translate(results.conclusion.template).replace(/\{(\d)\}/g, (_, place) => words[place]);
}

export function timeInWords(seconds: number): string {
  const inUnit = (unit: string, length: number) =>
    Math.max(Math.round(seconds / length), 1).toLocaleString(currentLanguage(), {
      style: "unit",
      unit,
      unitDisplay: "long",
    });
  if (seconds < 90) return inUnit("second", 1);
  return seconds < 90 * 60 ? inUnit("minute", 60) : inUnit("hour", 3600);
}
