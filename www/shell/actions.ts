// LEGACY: use state/actions.ts.
import type { State } from "../stage/state.ts";
import type { Action as Current } from "../state/actions.ts";

export { keyLabel, shortcutOf } from "../state/actions.ts";

export interface Action extends Omit<Current, "enabled" | "checked" | "place"> {
  enabled?(state: State): boolean;
  checked?(state: State): boolean;
  place?: Current["place"] | "edit";
}
