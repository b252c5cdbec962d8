import type { App } from "../../shell/app.ts";
import { t } from "../../text/index.ts";

export const birthOnZeroNote = (): string =>
  t(
    "This rule brings all empty space to life. As in Golly, each generation in which the background is alive is shown with live and dead exchanged.",
  );

/** Says so when the board does not show what the rule literally does. The Rules panel says it itself. */
export default function ruleNote(app: App): void {
  const tell = () => app.state.b0 && app.panel !== "rules" && app.notify(birthOnZeroNote(), { kind: "warning" });
  app.watch((state) => state.b0 && state.rule, tell);
  app.onOpen(tell);
}
