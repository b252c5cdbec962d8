// Has Rust judge a pupil's program, by running in Python whatever the judge asks for.
import { dequal } from "dequal/lite";
import type {
  CallResult,
  Namespace,
  ProgramEvidence,
  ProgramProgress,
  ProgramVerdict,
  PythonFailure,
} from "../generated/vivarium.js";
import type { Python } from "./python.ts";
import type { Call, Json, Loaded, PythonError } from "./replies.ts";

export interface Submission {
  source: string;
  /** Of the path, or 0 for a program of the pupil's own. */
  step: number;
  /** The board's, as `ruleParts.family` spells it. */
  rule: string;
}

/** A session, or the page's stage. Its board is not touched. */
export interface Engine {
  run(request: { judgeProgram: ProgramEvidence }, signal?: AbortSignal): Promise<ProgramProgress>;
}

function failureOf(error: PythonError | undefined): PythonFailure | null {
  return error ? { kind: error.name || error.kind, message: error.message, line: error.line } : null;
}

export function resultOf(call: Call): CallResult {
  // An error may end a batch early, so it must never come with an answer that could pass for the right one.
  if (call.error) return { returned: null, argument: null, failure: failureOf(call.error) };
  return { returned: call.returned, argument: call.arguments[0] ?? null, failure: null };
}

function namespaceOf({ error, functions, optionalParameters, globalsRead, numbers, grids }: Loaded): Namespace {
  return {
    failure: failureOf(error),
    functions: Object.entries(functions).map(([name, count]) => ({
      name,
      arguments: count,
      optional: optionalParameters[name] ?? 0,
      reads: globalsRead[name] ?? [],
    })),
    numbers: Object.values(numbers),
    grids: Object.entries(grids).map(([name, size]) => ({ name, ...size })),
  };
}

/** `printed` is what the program's top level printed, and then its call on the example, or else its first call. */
export async function judgeProgram(
  engine: Engine,
  python: Python,
  submission: Submission,
  signal?: AbortSignal,
): Promise<ProgramVerdict & { printed: string }> {
  const { source, step, rule } = submission;
  const loaded = await python.load(source);
  const evidence: ProgramEvidence = { source, step, rule, namespace: namespaceOf(loaded), results: [], printed: null };
  const made: { inputs: Json[]; printed: string }[] = [];
  for (;;) {
    const progress = await engine.run({ judgeProgram: evidence }, signal);
    signal?.throwIfAborted();
    if (progress === "print") {
      const { printed, error } = await python.runProgram(source);
      evidence.printed = { text: printed, failure: failureOf(error) };
    } else if ("call" in progress) {
      const inputs = progress.call.inputs as Json[][];
      const calls = await python.call(progress.call.function, inputs, progress.call.times);
      evidence.results.push(calls.map(resultOf));
      made.push(...calls.map(({ printed }, index) => ({ inputs: inputs[index], printed })));
    } else {
      const { verdict } = progress;
      const shown = made.find(({ inputs }) => dequal(inputs, verdict.example?.arguments)) ?? made.at(0);
      return { ...verdict, printed: evidence.printed?.text ?? loaded.printed + (shown?.printed ?? "") };
    }
  }
}
