// The generated types of queries and tasks, paired with the types of what they give.
import type {
  ActivityAnswer,
  ActivityQuery,
  Answer,
  Command,
  Output,
  Query,
  Request as TaskRequest,
} from "../generated/vivarium.js";

/** Each is a name, or an object whose one key is its name. */
type Tagged = Command | Query | TaskRequest;
type NameOf<Value> = Value extends string ? Value : keyof Value;
type ValueOf<Union, Name> = Union extends Record<Name & string, infer Value> ? Value : never;

export type AnswerTo<Asked extends Query> = ValueOf<Answer, NameOf<Asked>>;
export type ActivityAnswerTo<Asked extends ActivityQuery> = ValueOf<ActivityAnswer, NameOf<Asked>>;
export type OutputOf<Asked extends TaskRequest> = ValueOf<Output, NameOf<Asked>>;
export type TaskName = NameOf<TaskRequest>;

export const nameOf = <Value extends Tagged>(value: Value) =>
  (typeof value === "string" ? value : Object.keys(value)[0]) as NameOf<Value>;

const MOVES_IN_TIME: NameOf<Command>[] = ["step", "goTo", "returnToStart", "undo", "redo"];

export const movesInTime = (command: Command): boolean => MOVES_IN_TIME.includes(nameOf(command));
