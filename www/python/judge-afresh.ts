import type { ProgramVerdict } from "../generated/vivarium.js";
import { startPython } from "./index.ts";
import { type Engine, judgeProgram, type Submission } from "./judge.ts";

/** Judges a program in a worker of its own, so that no other program can have left anything behind in it. */
export async function judgeInFreshWorker(
  engine: Engine,
  submission: Submission,
  signal?: AbortSignal,
): Promise<ProgramVerdict> {
  const python = await startPython({ signal });
  const stop = () => python.stop();
  signal?.addEventListener("abort", stop);
  try {
    return await judgeProgram(engine, python, submission, signal);
  } finally {
    signal?.removeEventListener("abort", stop);
    stop();
  }
}
