// What can be varied and measured in a world, or in a soup under a rule.
import type { WorldGuide, WorldRange } from "../../generated/vivarium.js";
import { spaced } from "../../runtime/experiment.ts";
import { currentLanguage, t, translate } from "../../text/index.ts";

export interface Variable extends WorldRange {
  key: string;
  label: string;
}

export interface Measure {
  name: string;
  label: string;
  /** What it is counted in, where its name does not say. */
  unit: string;
}

export interface Subject {
  title: string;
  variables: Variable[];
  /** In the order of a run's lists. */
  measures: Measure[];
  usualMeasure: string;
  /** How many cells a step visits. */
  cells: number;
}

export function subjectOf(guide: WorldGuide | null, cells: number): Subject {
  if (!guide) {
    const variables = [
      { key: "density", label: t("Density"), min: 0, max: 1, step: 0.01, unit: "%" },
      { key: "size", label: t("Size"), min: 1, max: 512, step: 1, unit: t("cells") },
    ];
    const measures = [{ name: "population", label: t("Population"), unit: t("cells") }];
    return { title: t("Soup"), variables, measures, usualMeasure: "population", cells };
  }
  return {
    title: translate(guide.title),
    variables: guide.parameters.flatMap(({ key, label, range }) =>
      range ? { ...range, key, label: translate(label), unit: translate(range.unit) } : [],
    ),
    measures: guide.measures.map(({ name, label, chart }) => ({
      name,
      label: translate(label),
      unit: typeof label === "string" ? translate(chart) : t("cells"),
    })),
    usualMeasure: (guide.measures.findLast(({ chart }) => chart === guide.mainChart) ?? guide.measures[0]).name,
    cells,
  };
}

export const usualValues = (variable: Variable, count = 11): string[] =>
  spaced(variable.min, variable.max, count, variable);

export const withUnit = ({ label, unit }: { label: string; unit: string }): string =>
  unit && unit !== label ? `${label} (${unit})` : label;

/** A share is shown as a percentage. */
export const scaleOf = ({ unit }: Variable): number => (unit === "%" ? 100 : 1);

export const formatNumber = (value: number): string =>
  value.toLocaleString(
    currentLanguage(),
    Math.abs(value) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );

export const formatValue = (variable: Variable, value: string): string =>
  Number(value).toLocaleString(currentLanguage(), {
    style: variable.unit === "%" ? "percent" : "decimal",
    maximumFractionDigits: 4,
  });
