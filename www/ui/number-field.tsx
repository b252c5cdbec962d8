// A box for a number. The browser's own drops full-width digits, and reads 1.103 by its language and not the page's.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { explain, failure } from "../text/index.ts";
import { formatExact, formatTyped, plainNumber } from "../text/numbers.ts";
import { Problem } from "./blocks.tsx";
import { Field } from "./fields.tsx";
import { keyOf } from "./keys.ts";

interface Range {
  min: number;
  max: number;
  /** What an arrow key adds. If it is whole, so must the number be. */
  step?: number;
}

interface NumberFieldProps extends Range {
  label: string;
  hint?: string;
  /** The box takes this number at first, and again whenever it changes. */
  value: number | undefined;
  placeholder?: string;
  /** Called with a good number: on Enter, on an arrow key, and on leaving the box after a change. */
  onChange(value: number): unknown;
  /** Lets the box be left empty, and is called then. */
  onEmpty?(): unknown;
  /** Called after Enter, if the box holds nothing wrong. */
  onEnter?(value: number | undefined): unknown;
  children?: ComponentChildren;
}

const ARROWS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

function parse(typed: string, { min, max, step = 1 }: Range): number {
  const isWhole = Number.isInteger(step);
  const plain = plainNumber(typed, { isWhole });
  const value = /^-?(\d+|\d*\.\d+)(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : Number.NaN;
  if (value >= min && value <= max && (!isWhole || Number.isInteger(value))) return value;
  if (isWhole) throw failure("Give a whole number from {0} to {1}.", formatExact(min), formatExact(max));
  throw failure("Give a number from {0} to {1}.", formatTyped(min), formatTyped(max));
}

/** Puts the focus on the first control inside an element that is marked wrong, and tells whether there is one. */
export function focusFirstWrong(within: Element | null): boolean {
  const wrong = within?.querySelector<HTMLElement>("[aria-invalid=true]");
  wrong?.focus();
  return Boolean(wrong);
}

export function NumberField(props: NumberFieldProps) {
  const { label, hint, min, max, step = 1, value, placeholder, onChange, onEmpty, onEnter, children } = props;
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState("");

  function type(text: string): void {
    setTyped(text);
    setProblem("");
  }
  useLayoutEffect(() => type(value === undefined ? "" : formatTyped(value)), [value]);

  // A box that has been left does not scroll, because that may be in the middle of a click.
  function revealProblem(): void {
    if (problem && input.current?.matches(":focus"))
      input.current.nextElementSibling?.scrollIntoView({ block: "nearest" });
  }
  useLayoutEffect(revealProblem, [problem]);

  /** Says what is wrong with the text, if it is no good number. */
  function read(text: string): number | undefined {
    try {
      return parse(text, props);
    } catch (error) {
      setProblem(explain(error));
      return undefined;
    }
  }

  function commit(number: number): void {
    const text = formatTyped(number);
    // The next key may come before the box is drawn again.
    if (input.current) input.current.value = text;
    type(text);
    onChange(number);
  }

  function leave(text: string): void {
    if (onEmpty && !text.trim()) return void onEmpty();
    const number = read(text);
    if (number !== undefined && number !== value) commit(number);
  }

  function enter(text: string): void {
    if (onEmpty && !text.trim()) {
      onEmpty();
      onEnter?.(undefined);
      return;
    }
    const number = read(text);
    if (number === undefined) return;
    commit(number);
    onEnter?.(number);
  }

  function pressKey(event: KeyboardEvent, text: string): void {
    const key = keyOf(event);
    if (key !== "Enter" && !(key in ARROWS)) return;
    event.preventDefault();
    if (key === "Enter") enter(text);
    else nudge(read(text) ?? value ?? min, ARROWS[key]);
  }

  function nudge(from: number, steps: number): void {
    const next = Number((from + steps * step).toFixed(6));
    commit(Math.min(Math.max(next, min), max));
  }

  const keypad = Number.isInteger(step) ? "numeric" : "decimal";
  return (
    <Field label={label} hint={hint} class="number-box">
      {(ties) => (
        <>
          <input
            ref={input}
            type="text"
            role="spinbutton"
            {...ties}
            // The keypads of a phone have no minus sign.
            inputMode={min < 0 ? "text" : keypad}
            autocomplete="off"
            placeholder={placeholder}
            value={typed}
            aria-valuemin={min}
            aria-valuemax={max}
            aria-valuenow={value}
            aria-invalid={problem ? true : undefined}
            aria-errormessage={`${ties.id}-problem`}
            onFocus={revealProblem}
            onInput={(event) => type(event.currentTarget.value)}
            onChange={(event) => leave(event.currentTarget.value)}
            onKeyDown={(event) => pressKey(event, event.currentTarget.value)}
          />
          <Problem id={`${ties.id}-problem`}>{problem}</Problem>
          {children}
        </>
      )}
    </Field>
  );
}
