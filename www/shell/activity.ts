// What lies beside the board's timeline, such as an experiment or a puzzle. Its text is JSON that begins with its kind.
import type { App, State } from "./app.ts";

export const activityOf = ({ activity }: State): string | undefined => /^\{"kind":"(\w+)"/.exec(activity ?? "")?.[1];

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
