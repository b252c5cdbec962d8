// The control that suits a parameter. Values pass as text, as a link or the command line would give them.
import type { WorldParameter } from "../../generated/vivarium.js";
import { currentLanguage, translate } from "../../text/index.ts";
import { entry, field, slider } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";

export interface Control {
  node: HTMLElement;
  set(value: string): void;
}

/** With more stops than this, a slider is too fine to hit a value. */
const MOST_STOPS = 200;

export function control(parameter: WorldParameter, change: (value: string) => unknown): Control {
  const { range, options } = parameter;
  const [label, hint] = [parameter.label, parameter.meaning].map(translate);
  if (range && (range.max - range.min) / range.step <= MOST_STOPS) {
    const style = range.unit === "%" ? "percent" : "decimal";
    const numbers = new Intl.NumberFormat(currentLanguage(), { style, maximumFractionDigits: 4 });
    const format = (value: number) =>
      `${numbers.format(value)} ${style === "percent" ? "" : translate(range.unit)}`.trim();
    const node = slider({ ...range, label, hint, format, value: range.min, change: (value) => change(String(value)) });
    return { node, set: (value) => node.set(Number(value)) };
  }
  if (!range && options.length === 0) {
    const node = entry({ label, hint, submit: change });
    return { node, set: setterOf(node.input) };
  }
  const input = range
    ? h("input", { type: "number", min: `${range.min}`, max: `${range.max}`, step: `${range.step}`, required: true })
    : h("select", null, ...options.map((option) => h("option", { value: option.key }, translate(option.label))));
  input.onchange = () => void (input.reportValidity() && change(input.value));
  const node = field(range?.unit ? `${label} (${translate(range.unit)})` : label, input, hint);
  node.classList.toggle("short", Boolean(range) && !hint);
  return { node, set: setterOf(input) };
}

const setterOf =
  (input: { value: string }): Control["set"] =>
  (value) => {
    input.value = value;
  };
