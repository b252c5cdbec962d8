// The control that suits a parameter. Values pass as text, as a link or the action line would give them.
import type { WorldParameter } from "../../generated/vivarium.js";
import { currentLanguage, translate } from "../../text/index.ts";
import { toAscii } from "../../text/numbers.ts";
import { entry, field, slider } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { numberBox } from "../../ui/number-box.ts";

export interface Control {
  node: HTMLElement;
  set(value: string): void;
  /** Tells whether what was typed can be used, and shows why if not. */
  check?(): boolean;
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
  if (range) {
    const name = range.unit ? `${label} (${translate(range.unit)})` : label;
    const node = numberBox({ ...range, label: name, hint, change: (value) => change(String(value)) });
    node.classList.toggle("short", !hint);
    return { node, set: (value) => node.set(Number(value)), check: () => node.read() !== undefined };
  }
  if (options.length === 0) {
    const node = entry({ label, hint, submit: (typed) => change(toAscii(typed)) });
    return { node, set: setterOf(node.input) };
  }
  const input = h("select", null, ...options.map(({ key, label }) => h("option", { value: key }, translate(label))));
  input.onchange = () => void change(input.value);
  return { node: field(label, input, hint), set: setterOf(input) };
}

const setterOf =
  (input: { value: string }): Control["set"] =>
  (value) => {
    input.value = value;
  };
