// What lies beside the board's timeline, such as an experiment or a puzzle.
import type { App, State } from "./app.ts";

export const activityOf = ({ activity }: State): string | undefined => activity?.kind;

/** Fetches a script whenever an activity of this kind comes on the board, and runs it with an App that ends when it goes. */
export function duringActivity(page: App, kind: string, load: () => Promise<{ default(app: App): unknown }>): void {
  const next = page.succession();
  page.watch(
    (state) => activityOf(state) === kind,
    (isOn) => {
      const app = next();
      if (!isOn) return;
      return app.onDemand(load)();
    },
  );
}
