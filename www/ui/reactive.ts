import { batch, type Signal, signal } from "@preact/signals";
import { dequal } from "dequal/lite";

/**
 * An object with a signal behind each field, and the function that changes it. A component that reads a field is drawn
 * again when that field changes. A new value that equals the old one is no change.
 */
export function reactive<Fields extends object>(
  initial: Partial<Fields>,
): [Readonly<Fields>, (changes: Partial<Fields>) => void] {
  const signals = new Map<PropertyKey, Signal>();
  function signalFor(key: PropertyKey): Signal {
    const found = signals.get(key) ?? signal();
    signals.set(key, found);
    return found;
  }

  function change(changes: Partial<Fields>): void {
    batch(() => {
      for (const [key, value] of Object.entries(changes)) {
        const field = signalFor(key);
        if (!dequal(field.peek(), value)) field.value = value;
      }
    });
  }

  change(initial);
  return [new Proxy({} as Fields, { get: (_, key) => signalFor(key).value }), change];
}
