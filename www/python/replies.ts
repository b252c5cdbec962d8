// What the worker may answer. A pupil's code can take over its worker, so the page checks every reply against these.
import * as v from "valibot";

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** Replies are parsed from JSON, so any value in one is JSON. Its shape is the pupil's. */
export const json = v.custom<Json>((value) => value !== undefined);
export const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 31 - 1));

export const errorSchema = v.object({
  /** All but the first two are limits. "size" is that of the source, and "crash" means that Python itself broke down. */
  kind: v.picklist(["syntax", "exception", "time", "output", "memory", "size", "crash"]),
  /** Python's class, such as "IndexError". It is empty for a limit. */
  name: v.pipe(v.string(), v.maxLength(1000)),
  /** Python's own words. They are empty for a limit. */
  message: v.pipe(v.string(), v.maxLength(1000)),
  /** The pupil's own line, from 1. For a limit it is the line that was running, if that is known. */
  line: v.nullable(count),
  /** From 1, for a syntax error. */
  column: v.nullable(count),
});

export const loadedSchema = v.object({
  /** The functions that the source defines, with their number of required parameters. */
  functions: v.record(v.string(), count),
  /** For each of them, the global names that it reads, by itself or through the others. */
  optionalParameters: v.record(v.string(), count),
  globalsRead: v.record(v.string(), v.array(v.string())),
  /** The global whole numbers, such as a fixed number of rows. */
  numbers: v.record(v.string(), v.number()),
  /** The global lists of lists. */
  grids: v.record(v.string(), v.object({ rows: count, columns: count })),
  printed: v.string(),
  wasCut: v.boolean(),
  /** What the source had defined before the error can still be called. */
  error: v.optional(errorSchema),
});

export const callsSchema = v.array(
  v.object({
    /** A tuple is an array. What JSON cannot hold is named by its type, as in `{ type: "set" }`. */
    returned: json,
    /** As they are after the call. */
    arguments: v.array(json),
    printed: v.string(),
    error: v.optional(errorSchema),
  }),
);

export const programRunSchema = v.object({
  printed: v.string(),
  /** The program would have gone on, so its last board may be incomplete. */
  wasCut: v.boolean(),
  error: v.optional(errorSchema),
});

export type PythonError = v.InferOutput<typeof errorSchema>;
export type Loaded = v.InferOutput<typeof loadedSchema>;
export type Call = v.InferOutput<typeof callsSchema>[number];
export type ProgramRun = v.InferOutput<typeof programRunSchema>;

export const limitError = (kind: PythonError["kind"]): PythonError => ({
  kind,
  name: "",
  message: "",
  line: null,
  column: null,
});

/** The value of a reply, or undefined if it is not what it should be. */
export function readReply<Schema extends v.GenericSchema>(schema: Schema, text: unknown) {
  if (typeof text !== "string") return undefined;
  try {
    return v.parse(schema, JSON.parse(text), { abortEarly: true });
  } catch {
    return undefined;
  }
}
