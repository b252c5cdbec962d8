// The ways into puzzles. A puzzle's card is beside the board for as long as the puzzle is.
import { Puzzle } from "lucide-static";
import { fetched } from "../../runtime/network.ts";
import { duringActivity } from "../../shell/activity.ts";
import type { App } from "../../shell/app.ts";
import { t, translate } from "../../text/index.ts";
import { showView } from "../worlds/views.ts";

const makePuzzle = async (app: App): Promise<void> => (await fetched(import("./maker.ts"))).beginMaking(app);

export default function puzzles(app: App): void {
  app.action({
    label: t("Make a puzzle…"),
    icon: Puzzle,
    keys: ["Shift+P"],
    place: "edit",
    run: () => makePuzzle(app),
  });
  app.action({ label: t("Puzzles"), icon: Puzzle, place: "help", run: () => showView(app, "puzzles") });
  app.watch(
    (state) => state.activityProblem,
    (problem) => problem && app.notify(translate(problem)),
  );
  duringActivity(app, "puzzle", () => import("./card.ts"));
}
