import { useLayoutEffect, useState } from "preact/hooks";
import { Field } from "../../ui/fields.tsx";

interface TextFieldProps {
  label: string;
  value: string;
  isColour?: boolean;
  onChange(typed: string): unknown;
}

/** A box whose text is taken when it is left, or on Enter. */
export function TextField({ label, value, isColour, onChange }: TextFieldProps) {
  const [typed, setTyped] = useState(value);
  useLayoutEffect(() => setTyped(value), [value]);
  return (
    <Field label={label}>
      {(ties) => (
        <input
          {...ties}
          {...(isColour ? { type: "color" } : { type: "text" })}
          value={typed}
          autocomplete="off"
          onInput={(event) => setTyped(event.currentTarget.value)}
          onChange={(event) => onChange(event.currentTarget.value.trim().normalize())}
        />
      )}
    </Field>
  );
}
