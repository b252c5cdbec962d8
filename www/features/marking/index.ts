// A pupil's printout with a wrong step has a card beside the board, for as long as its marks are there.
import { duringActivity } from "../../shell/activity.ts";
import type { App } from "../../shell/app.ts";

export default function marking(app: App): void {
  duringActivity(app, "printout", () => import("./card.ts"));
}
