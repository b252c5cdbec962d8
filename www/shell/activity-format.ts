// Reading the JSON of an experiment or a puzzle, which a link can hold in any shape.
import { type GenericSchema, safeParse } from "valibot";
import { failure } from "../text/index.ts";

export function readActivity<Value>(text: string, version: number, schema: GenericSchema<unknown, Value>): Value {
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
  throw failure("The link or save is damaged. Ask for it again.");
}
