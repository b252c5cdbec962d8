// A browser optimises wasm only once it has run for a while. So the engines run a little while nothing else needs to.
import type { Session } from "../runtime/session.ts";

// Each turn is short enough to fit between two frames.
const TURNS = 10;
const TURN_MS = 6;
const REST_MS = 120;

export async function warmUp(session: Session): Promise<void> {
  for (let turn = 0; turn < TURNS; turn++) {
    await new Promise((wake) => setTimeout(wake, REST_MS));
    if (session.scheduler.jobs.length === 0) session.core.warmUp(turn % 3 !== 0, TURN_MS);
  }
}
