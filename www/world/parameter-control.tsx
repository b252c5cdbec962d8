// The control that suits a world's parameter. Values pass as text, as a link or the command line would give them.
import type { ComponentChildren } from "preact";
import type { WorldParameter, WorldRange } from "../generated/vivarium.js";
import { currentLanguage, translate } from "../text/index.ts";
import { toAscii } from "../text/numbers.ts";
import { Entry, Select, Slider } from "../ui/fields.tsx";
import { NumberField } from "../ui/number-field.tsx";

/** With more stops than this, a slider is too fine to hit a value. */
const MOST_STOPS = 200;

interface ParameterControlProps {
  parameter: WorldParameter;
  value: string;
  /** `continues` is true for all but the first move of a drag. */
  onChange(value: string, continues: boolean): unknown;
  /** Leaves out what the parameter means. */
  isBrief?: boolean;
  /** Called after Enter in a box for a number. */
  onEnter?(): unknown;
  /** Goes below a slider or a box for a number. */
  children?: ComponentChildren;
}

export const hasSlider = ({ range }: WorldParameter): boolean =>
  range !== null && (range.max - range.min) / range.step <= MOST_STOPS;

function withUnit(value: number, { unit }: WorldRange): string {
  if (unit === "%") return value.toLocaleString(currentLanguage(), { style: "percent", maximumFractionDigits: 4 });
  return `${value.toLocaleString(currentLanguage(), { maximumFractionDigits: 4 })} ${translate(unit)}`.trim();
}

export function ParameterControl({ parameter, value, onChange, isBrief, onEnter, children }: ParameterControlProps) {
  const { range, options } = parameter;
  const label = translate(parameter.label);
  const hint = isBrief ? undefined : translate(parameter.meaning);
  if (range) {
    const { min, max, step, unit } = range;
    const shared = { min, max, step, hint, value: Number(value), children };
    const change = (number: number, continues = false) => onChange(String(number), continues);
    if (hasSlider(parameter)) {
      return <Slider {...shared} label={label} format={(number) => withUnit(number, range)} onChange={change} />;
    }
    const name = unit ? `${label} (${translate(unit)})` : label;
    return <NumberField {...shared} label={name} onChange={change} onEnter={onEnter} />;
  }
  if (options.length === 0) {
    return <Entry label={label} hint={hint} value={value} onSubmit={(typed) => onChange(toAscii(typed), false)} />;
  }
  const choices = options.map((option) => ({ label: translate(option.label), value: option.key }));
  return <Select label={label} hint={hint} options={choices} value={value} onChange={(key) => onChange(key, false)} />;
}
