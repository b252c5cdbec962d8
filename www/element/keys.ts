import type { Cursor } from "../stage/cursor.ts";
import { watchShortcuts } from "../ui/keys.ts";
import type { Figure } from "./view.tsx";

export function watchKeys({ stage, attempt, restart }: Figure, cursor: Cursor): void {
  const actions: Record<string, () => unknown> = {
    Space: () => stage.togglePlay(),
    N: () => stage.step(1),
    B: () => stage.state.generation > stage.state.earliest && stage.step(-1),
    F: () => stage.fit(),
    Home: restart,
    "+": () => stage.shiftSpeed(1),
    "=": () => stage.shiftSpeed(1),
    "-": () => stage.shiftSpeed(-1),
    "]": () => stage.zoomBy(1),
    "[": () => stage.zoomBy(-1),
  };
  watchShortcuts(stage.element, (key) => {
    const action = actions[key];
    if (!action) return cursor.handle(key);
    attempt(action);
    return true;
  });
}
