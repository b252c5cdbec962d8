// The record of one traced call, as harness/log.py writes it. Steps, scopes, lists and rounds are named by number.
import * as v from "valibot";
import { count, errorSchema, json, type PythonError } from "../replies.ts";

/** The harness follows no longer list, so no index can be larger. */
const MAX_LIST_LENGTH = 5000;

const text = v.pipe(v.string(), v.maxLength(1000));
const index = v.pipe(count, v.maxValue(MAX_LIST_LENGTH));
/** An index as the program wrote it, so it may be negative. */
const writtenIndex = v.pipe(v.number(), v.integer());
/** The index by which a row was taken from its grid, if that is known. */
const rowIndex = v.nullable(writtenIndex);
const value = v.union([text, count]);

export const traceSchema = v.object({
  /** The first and last line, and the scope. */
  steps: v.array(v.tuple([count, count, count])),
  /** One for each call of a function: its name, and the scope of its caller. Scope 0 has the globals. */
  scopes: v.array(v.tuple([text, v.nullable(count)])),
  /** The step, the scope, the name, and the new value, which is null once the variable is gone. */
  variables: v.array(v.tuple([count, count, text, v.nullable(value)])),
  changes: v.array(
    v.union([
      /** One item is written: the step, the list, the index, the value, the row's index, and the round. */
      v.tuple([count, count, index, value, rowIndex, v.nullable(count)]),
      /** A list is made, or changed as a whole: the step, the list, and all its items. */
      v.tuple([count, count, v.pipe(v.array(value), v.maxLength(MAX_LIST_LENGTH))]),
    ]),
  ),
  /** The step, the list, the index, that index as it was written, the value, and the row's index. */
  reads: v.array(v.tuple([count, count, index, writtenIndex, text, rowIndex])),
  /**
   * The cell that a round may write: the list, the index, the row's index and the round. The last field is true if the
   * round keeps the cell's coordinates instead, as in a set. The list is then a row of the given grid.
   */
  aims: v.array(v.tuple([count, index, rowIndex, count, v.boolean()])),
  /** A list that is a slice, the list that it was cut from, and the slice's start and stride. */
  slices: v.array(v.tuple([count, count, writtenIndex, writtenIndex])),
  /** One pass through a loop's body: the loop, and the first and last step. */
  rounds: v.array(v.tuple([count, count, count])),
  /** The list that is the first argument. */
  given: v.nullable(count),
  /** The list that was returned or, if nothing was, the first argument. */
  result: v.nullable(count),
  returned: json,
  /** The call had more steps than a trace holds. */
  wasCut: v.boolean(),
  error: v.optional(errorSchema),
});

export type TraceLog = v.InferOutput<typeof traceSchema>;

/** A list, by its number, or the text of anything else. */
export type Value = number | string;

export const emptyLog = (error?: PythonError): TraceLog => ({
  ...{ steps: [], scopes: [], variables: [], changes: [], reads: [], aims: [], slices: [], rounds: [] },
  ...{ given: null, result: null, returned: null, wasCut: false, error },
});
