// Controls that hold a value. All are real HTML elements with names.
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { explain, t } from "../text/index.ts";
import { formatExact } from "../text/numbers.ts";
import { Problem } from "./blocks.tsx";
import { classes } from "./buttons.tsx";

/** How long a control goes on showing what was chosen, if the board does not take it up. */
const CHOICE_PATIENCE_MS = 600;

interface Labelled {
  label: string;
  hint?: string;
}

interface Setting<Value> extends Labelled {
  value: Value;
  onChange(value: Value): unknown;
}

/** The attributes that tie a control to its label and its hint. */
interface Ties {
  id: string;
  "aria-describedby": string | undefined;
}

function useTies(hint: string | undefined): Ties {
  const id = useId();
  return { id, "aria-describedby": hint ? `${id}-hint` : undefined };
}

function Hint({ ties, hint }: { ties: Ties; hint: string | undefined }) {
  if (!hint) return null;
  return (
    <p id={ties["aria-describedby"]} class="note">
      {hint}
    </p>
  );
}

/**
 * The value for a control to show, and the way to show a choice at once. The board answers a moment later, and
 * meanwhile the control must not jump back. While it `isHeld`, late answers do not move it either.
 */
function useShownValue<Value>(value: Value, isHeld = false): [Value, (chosen: Value) => void] {
  const [choice, setChoice] = useState<{ value: Value }>();
  useLayoutEffect(() => {
    if (!choice || isHeld) return;
    if (choice.value === value) return setChoice(undefined);
    const timer = setTimeout(() => setChoice(undefined), CHOICE_PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [choice, value, isHeld]);
  return [choice ? choice.value : value, (chosen) => setChoice({ value: chosen })];
}

/** A label and a hint around any control, which takes the ties as attributes. */
export function Field(props: Labelled & { class?: string; children(ties: Ties): ComponentChildren }) {
  const ties = useTies(props.hint);
  return (
    <div class={classes("field", props.class)}>
      <label for={ties.id}>{props.label}</label>
      {props.children(ties)}
      <Hint ties={ties} hint={props.hint} />
    </div>
  );
}

interface SliderProps extends Labelled {
  min: number;
  max: number;
  step?: number;
  value: number;
  format?(value: number): string;
  /** Called all through a drag. `continues` is true for all but its first move. */
  onChange(value: number, continues: boolean): unknown;
  /** Goes below the track. */
  children?: ComponentChildren;
}

export function Slider({ label, hint, min, max, step = 1, value, format, onChange, children }: SliderProps) {
  const [isHeld, setHeld] = useState(false);
  const continues = useRef(false);
  const [shown, show] = useShownValue(value, isHeld);
  const reading = format?.(shown) ?? formatExact(shown);
  function move(next: number): void {
    show(next);
    setHeld(true);
    onChange(next, continues.current);
    continues.current = true;
  }
  function letGo(): void {
    setHeld(false);
    continues.current = false;
  }
  return (
    <Field label={label} hint={hint} class="slider">
      {(ties) => (
        <>
          <span class="reading" aria-hidden="true">
            {reading}
          </span>
          <input
            type="range"
            {...ties}
            {...{ min, max, step }}
            value={shown}
            aria-valuetext={reading}
            onInput={(event) => move(event.currentTarget.valueAsNumber)}
            onChange={letGo}
            onPointerUp={letGo}
          />
          {children}
        </>
      )}
    </Field>
  );
}

export function Toggle({ label, hint, value, onChange }: Setting<boolean>) {
  const ties = useTies(hint);
  const [shown, show] = useShownValue(value);
  function choose(checked: boolean): void {
    show(checked);
    onChange(checked);
  }
  return (
    <div class="toggle">
      <label>
        <span>{label}</span>
        <input type="checkbox" {...ties} checked={shown} onChange={(event) => choose(event.currentTarget.checked)} />
      </label>
      <Hint ties={ties} hint={hint} />
    </div>
  );
}

interface ChoiceProps<Value> extends Setting<Value> {
  options: { label: string; value: Value }[];
}

export function Select<Value>({ label, hint, options, value, onChange }: ChoiceProps<Value>) {
  const [shown, show] = useShownValue(value);
  function choose(index: number): void {
    show(options[index].value);
    onChange(options[index].value);
  }
  const shownLabel = options.find((option) => option.value === shown)?.label ?? "";
  return (
    <Field label={label} hint={hint}>
      {(ties) => (
        <select {...ties} value={shownLabel} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
          {options.map((option) => (
            <option key={option.label} value={option.label}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** A few choices side by side. */
export function Segmented<Value>({ label, hint, options, value, onChange }: ChoiceProps<Value>) {
  const ties = useTies(hint);
  const [shown, show] = useShownValue(value);
  function choose(chosen: Value): void {
    show(chosen);
    onChange(chosen);
  }
  return (
    <fieldset class="field" {...ties}>
      <legend>{label}</legend>
      <div class="segmented">
        {options.map((option) => (
          <label key={option.label}>
            <input type="radio" name={ties.id} checked={option.value === shown} onChange={() => choose(option.value)} />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
      <Hint ties={ties} hint={hint} />
    </fieldset>
  );
}

interface EntryProps extends Labelled {
  /** The box takes this text at first, and again whenever it changes. */
  value?: string;
  /** The button's label. */
  action?: string;
  onSubmit(text: string): unknown;
}

/** A text box with a button. If `onSubmit` fails, the reason appears below the box and the text stays. */
export function Entry({ label, hint, value = "", action = t("Apply"), onSubmit }: EntryProps) {
  const ties = useTies(hint);
  const [typed, setTyped] = useState(value);
  const [problem, setProblem] = useState("");
  function type(text: string): void {
    setTyped(text);
    setProblem("");
  }
  useLayoutEffect(() => type(value), [value]);
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    setProblem("");
    try {
      await onSubmit(typed);
    } catch (error) {
      setProblem(explain(error));
    }
  }
  return (
    <form class="field" onSubmit={submit}>
      <label for={ties.id}>{label}</label>
      <div class="entry">
        <input
          type="text"
          {...ties}
          value={typed}
          spellcheck={false}
          autocomplete="off"
          autocapitalize="off"
          aria-invalid={problem ? true : undefined}
          onInput={(event) => type(event.currentTarget.value)}
        />
        <button type="submit" class="button primary">
          {action}
        </button>
      </div>
      <Problem>{problem}</Problem>
      <Hint ties={ties} hint={hint} />
    </form>
  );
}
