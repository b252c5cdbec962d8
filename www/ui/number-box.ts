// A box for a number. The browser's own drops full-width digits, and reads 1.103 by its language and not the page's.
import { explain, failure } from "../text/index.ts";
import { formatExact, formatTyped, plainNumber } from "../text/numbers.ts";
import { field } from "./controls.ts";
import { h, problemLine, uniqueId } from "./dom.ts";
import { keyOf } from "./keys.ts";

interface NumberOptions {
  label: string;
  hint?: string;
  min: number;
  max: number;
  /** What an arrow key adds. If it is whole, so must the number be. */
  step?: number;
  value?: number;
  placeholder?: string;
  /** Called with a good number: on Enter, on an arrow key, and on leaving the box after a change. */
  change?: (value: number) => unknown;
}

export interface NumberBox extends HTMLElement {
  input: HTMLInputElement;
  set(value: number): void;
  /** The number, or undefined after saying what is wrong with it. */
  read(): number | undefined;
}

const ARROWS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

function parse(typed: string, min: number, max: number, isWhole: boolean): number {
  const plain = plainNumber(typed, { isWhole });
  const value = /^-?(\d+|\d*\.\d+)(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : Number.NaN;
  if (value >= min && value <= max && (!isWhole || Number.isInteger(value))) return value;
  if (isWhole) throw failure("Give a whole number from {0} to {1}.", formatExact(min), formatExact(max));
  throw failure("Give a number from {0} to {1}.", formatTyped(min), formatTyped(max));
}

export function numberBox(options: NumberOptions): NumberBox {
  const { min, max, step = 1, placeholder } = options;
  const isWhole = Number.isInteger(step);
  const problem = Object.assign(problemLine(), { id: uniqueId() });
  const input = h("input", {
    type: "text",
    role: "spinbutton",
    // The keypads of a phone have no minus sign.
    inputMode: min < 0 ? "text" : isWhole ? "numeric" : "decimal",
    autocomplete: "off",
    placeholder,
    "aria-valuemin": String(min),
    "aria-valuemax": String(max),
    "aria-errormessage": problem.id,
  });
  /** The last good number that was set or passed on. */
  let known: number | undefined;

  function report(reason: string): void {
    problem.textContent = reason;
    input.ariaInvalid = reason ? "true" : null;
    reveal();
  }

  /** Not as the box is left, which may be in the middle of a click. */
  function reveal(): void {
    if (input.ariaInvalid && input.matches(":focus")) problem.scrollIntoView({ block: "nearest" });
  }

  function set(value: number): void {
    known = value;
    input.value = formatTyped(value);
    input.ariaValueNow = String(value);
    report("");
  }

  function read(): number | undefined {
    try {
      return parse(input.value, min, max, isWhole);
    } catch (error) {
      report(explain(error));
      return undefined;
    }
  }

  function commit(value: number): void {
    set(value);
    options.change?.(value);
  }

  // A box with a placeholder may be left empty.
  const readUnlessEmpty = () => (placeholder && !input.value.trim() ? undefined : read());
  input.onfocus = reveal;
  input.oninput = () => report("");
  input.onchange = () => {
    const value = readUnlessEmpty();
    if (value !== undefined && value !== known) commit(value);
  };
  input.onkeydown = (event) => {
    const key = keyOf(event);
    if (key === "Enter") {
      const value = readUnlessEmpty();
      if (value !== undefined) commit(value);
    } else if (key in ARROWS) {
      event.preventDefault();
      const from = read() ?? known ?? min;
      commit(Math.min(Math.max(Number((from + ARROWS[key] * step).toFixed(6)), min), max));
    }
  };
  if (options.value !== undefined) set(options.value);
  const box = field(options.label, input, options.hint);
  box.classList.add("number-box");
  input.after(problem);
  return Object.assign(box, { input, set, read });
}
