// Has Rust judge a pupil's program, by running in Python whatever the judge asks for.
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
  return { returned: call.returned, argument: call.arguments[0] ?? null, failure: failureOf(call.error) };
}

function namespaceOf({ error, functions, globalsRead, numbers, grids }: Loaded): Namespace {
  return {
    failure: failureOf(error),
    functions: Object.entries(functions).map(([name, count]) => ({
      name,
      arguments: count,
      reads: globalsRead[name] ?? [],
    })),
    numbers: Object.values(numbers),
    grids: Object.entries(grids).map(([name, size]) => ({ name, ...size })),
  };
}

export async function judgeProgram(
  engine: Engine,
  python: Python,
  submission: Submission,
  signal?: AbortSignal,
): Promise<ProgramVerdict> {
  const { source, step, rule } = submission;
  const namespace = namespaceOf(await python.load(source));
  const evidence: ProgramEvidence = { source, step, rule, namespace, results: [], printed: null };
  for (;;) {
    const progress = await engine.run({ judgeProgram: evidence }, signal);
    signal?.throwIfAborted();
    if (progress === "print") {
      const { printed, error } = await python.runProgram(source);
      evidence.printed = { text: printed, failure: failureOf(error) };
    } else if ("call" in progress) {
      const calls = await python.call(progress.call.function, progress.call.inputs as Json[][]);
      evidence.results.push(calls.map(resultOf));
    } else {
      return progress.verdict;
    }
  }
}
