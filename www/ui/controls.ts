// The controls that panels and dialogs are built from. All are real HTML elements with names.
import { explain, t } from "../text/index.ts";
import { formatExact } from "../text/numbers.ts";
import { type Child, h, problemLine, uniqueId } from "./dom.ts";

export { button } from "./button.ts";

export const section = (title: string, ...children: Child[]): HTMLElement =>
  h("section", { className: "section" }, h("h3", null, title), ...children);

/** Heads one view of a panel. The way out of it comes last. */
export const viewHeader = (title: string, ...buttons: Child[]): HTMLElement =>
  h("header", { className: "view-header" }, h("h3", null, title), ...buttons);

export const row = (...children: Child[]): HTMLElement => h("div", { className: "row" }, ...children);

export const note = (...children: Child[]): HTMLElement => h("p", { className: "note" }, ...children);

function describe(input: HTMLElement, hint: string | undefined): Child {
  if (!hint) return undefined;
  const description = Object.assign(note(hint), { id: uniqueId() });
  input.setAttribute("aria-describedby", description.id);
  return description;
}

function labelFor(input: HTMLElement, label: string): HTMLLabelElement {
  input.id ||= uniqueId();
  return h("label", { htmlFor: input.id }, label);
}

export const field = (label: string, input: HTMLElement, hint?: string): HTMLElement =>
  h("div", { className: "field" }, labelFor(input, label), input, describe(input, hint));

interface Setting<Value> {
  label: string;
  hint?: string;
  change: (value: Value) => unknown;
}

interface SliderOptions extends Setting<number> {
  min: number;
  max: number;
  step?: number;
  value: number;
  unit?: string;
  format?: (value: number) => string;
}

/** `change` is called all through a drag. `set` moves the slider without calling it. */
export function slider(options: SliderOptions): HTMLElement & { set(value: number): void } {
  const { min, max, step = 1, unit, format = (value) => formatExact(value) + (unit ? ` ${unit}` : "") } = options;
  const input = h("input", { type: "range", min: String(min), max: String(max), step: String(step) });
  const reading = h("span", { className: "reading", ariaHidden: "true" });
  const set = (value: number) => {
    input.value = String(value);
    input.ariaValueText = reading.textContent = format(value);
  };
  set(options.value);
  input.oninput = () => {
    set(input.valueAsNumber);
    options.change(input.valueAsNumber);
  };
  const parts = [labelFor(input, options.label), reading, input, describe(input, options.hint)];
  return Object.assign(h("div", { className: "field slider" }, ...parts), { set });
}

export function toggle({ label, hint, checked, change }: Setting<boolean> & { checked: boolean }): HTMLElement {
  const input = h("input", { type: "checkbox", checked, onchange: () => void change(input.checked) });
  return h("div", { className: "toggle" }, h("label", null, h("span", null, label), input), describe(input, hint));
}

interface ChoiceOptions<Value> extends Setting<Value> {
  options: { label: string; value: Value }[];
  value: Value;
}

export function select<Value>({ label, hint, options, value, change }: ChoiceOptions<Value>): HTMLElement {
  const input = h("select", null, ...options.map((option) => h("option", null, option.label)));
  input.selectedIndex = options.findIndex((option) => option.value === value);
  input.onchange = () => void change(options[input.selectedIndex].value);
  return field(label, input, hint);
}

/** A few choices side by side. */
export function segmented<Value>({ label, hint, options, value, change }: ChoiceOptions<Value>): HTMLElement {
  const name = uniqueId();
  const choices = options.map((option) => {
    const onchange = () => void change(option.value);
    const input = h("input", { type: "radio", name, checked: option.value === value, onchange });
    return h("label", null, input, h("span", null, option.label));
  });
  const group = h("fieldset", { className: "field" }, h("legend", null, label));
  group.append(h("div", { className: "segmented" }, ...choices), describe(group, hint) || "");
  return group;
}

interface EntryOptions {
  label: string;
  value?: string;
  placeholder?: string;
  hint?: string;
  /** The button's label. */
  action?: string;
  submit: (text: string) => unknown;
}

/** A text box with a button. If `submit` fails, the reason appears below the box and the text stays. */
export function entry(options: EntryOptions): HTMLFormElement & { input: HTMLInputElement } {
  const { value, placeholder, action = t("Apply") } = options;
  const input = h("input", { type: "text", value, placeholder, spellcheck: false, autocomplete: "off" });
  input.autocapitalize = "off";
  const problem = problemLine();
  const report = (reason: string) => {
    problem.textContent = reason;
    input.ariaInvalid = reason ? "true" : null;
  };
  input.oninput = () => report("");
  const onsubmit = async (event: Event) => {
    event.preventDefault();
    report("");
    try {
      await options.submit(input.value);
    } catch (error) {
      report(explain(error));
    }
  };
  const line = h("div", { className: "entry" }, input, h("button", { className: "button primary" }, action));
  const parts = [labelFor(input, options.label), line, problem, describe(input, options.hint)];
  return Object.assign(h("form", { className: "field", onsubmit }, ...parts), { input });
}

interface CardOptions {
  title: string;
  text?: string;
  picture?: Node;
  run: () => unknown;
}

/** Goes inside an element of class `cards` (a list) or `cards tiles` (a grid). Mark the chosen one `aria-current`. */
export function card({ title, text, picture, run }: CardOptions): HTMLButtonElement {
  return h(
    "button",
    { type: "button", className: "card", onclick: () => void run() },
    picture && h("span", { className: "picture", ariaHidden: "true" }, picture),
    h("span", { className: "words" }, h("strong", null, title), text && h("span", { className: "note" }, text)),
  );
}
