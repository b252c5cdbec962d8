// Reading stored JSON, which a link or a file can hold in any shape.
import { type GenericSchema, safeParse } from "valibot";
import { failure } from "../text/index.ts";

const damagedLink = () => failure("The link or save is damaged. Ask for it again.");

export function readVersioned<Value>(
  text: string,
  version: number,
  schema: GenericSchema<unknown, Value>,
  damaged = damagedLink,
): Value {
  let value: { version?: unknown } | undefined;
  try {
    value = JSON.parse(text);
  } catch {
    // It is refused below.
  }
  if (Number(value?.version) > version)
    throw failure("This comes from a newer version of Vivarium. Reload the page, and open it again.");
  const read = safeParse(schema, value);
  if (read.success) return read.output;
  throw damaged();
}
