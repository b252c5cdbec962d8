import type { CoreTranscript } from "../../generated/vivarium.js";
import { hideProgress, print, showProgress } from "./terminal.ts";

/** The text of a slow run is printed at least this often. */
const PART_MS = 100;

/** Prints every generation of a run. */
export async function printTranscript(transcript: CoreTranscript, steps: number): Promise<void> {
  for (let part = transcript.nextPart(PART_MS); part !== undefined; part = transcript.nextPart(PART_MS)) {
    await print(part);
    if (!process.stdout.isTTY) showProgress(() => `Step ${transcript.stepsDone()} of ${steps}`);
  }
  hideProgress();
}
