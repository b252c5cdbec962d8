import { h, icon } from "./dom.ts";

export interface ButtonOptions {
  label: string;
  icon?: string;
  /** The label is then the button's name and tooltip. */
  iconOnly?: boolean;
  primary?: boolean;
  /** Shown in the tooltip. */
  shortcut?: string;
  /** Both clicks of a double click count, as on Step. */
  repeats?: boolean;
  run: () => unknown;
}

export function button(options: ButtonOptions): HTMLButtonElement {
  const element = h("button", { type: "button", className: "button", onclick: () => void options.run() });
  element.classList.toggle("primary", Boolean(options.primary));
  element.classList.toggle("icon-only", Boolean(options.iconOnly));
  element.toggleAttribute("data-repeats", Boolean(options.repeats));
  labelButton(element, options);
  return element;
}

export function labelButton(element: HTMLButtonElement, options: Omit<ButtonOptions, "run">): void {
  const { label, shortcut } = options;
  element.replaceChildren(options.icon ? icon(options.icon) : "", h("span", { className: "label" }, label));
  if (shortcut) element.title = `${label} (${shortcut})`;
  else if (options.iconOnly) element.title = label;
}
