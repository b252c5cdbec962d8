// The ways into experiments. One runs for as long as it lies beside the board, whether or not it is shown.
import { fetched } from "../../runtime/network.ts";
import { activityOf, duringActivity } from "../../shell/activity.ts";
import type { App } from "../../shell/app.ts";
import { t } from "../../text/index.ts";
import { h } from "../../ui/dom.ts";

/** Adds "Try every value" to a parameter's control. `fixed` gives settings that the board itself does not know. */
export function offerExperiment(
  app: App,
  control: HTMLElement,
  key: string,
  fixed = (): Record<string, string> => ({}),
): void {
  // It would take the puzzle's place.
  if (activityOf(app.state) === "puzzle") return;
  const onclick = async () => (await fetched(import("./begin.ts"))).beginExperiment(app, key, fixed());
  const input = control.querySelector("input") as HTMLElement;
  const link = h("button", { type: "button", className: "link try", onclick }, t("Try every value"));
  link.ariaDescription = control.querySelector("label")?.textContent ?? "";
  if (control.matches(".slider")) input.after(link);
  else control.append(link);
}

export default (app: App): void => duringActivity(app, "experiment", () => import("./lab.ts"));
