// Asking Rust about experiments, puzzles and searches.
import type { ActivityAnswer, ActivityQuery } from "../generated/vivarium.js";
import type { ActivityAnswerTo } from "./calls.ts";

/** A session, or the page's stage. */
export interface Queryable {
  query(query: { activity: ActivityQuery }): ActivityAnswer | Promise<ActivityAnswer>;
}

export async function askActivity<Asked extends ActivityQuery>(
  board: Queryable,
  query: Asked,
): Promise<ActivityAnswerTo<Asked>> {
  return Object.values(await board.query({ activity: query }))[0];
}
