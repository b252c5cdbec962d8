// The two ways on from a first visit, which the welcome and the tour both offer.
import { prefer } from "../storage/preferences.ts";
import { t } from "../text/index.ts";
import { stage } from "./board.ts";
import { notify } from "./notices.ts";
import { closePanel, openCard } from "./route.ts";

export function startTour(): void {
  prefer({ isTourAnswered: true });
  closePanel();
  openCard("tour");
}

/** Empties the board, and says what to do with it until it runs. */
export async function drawYourOwn(): Promise<void> {
  await stage.apply("clear");
  const withdraw = notify(t("Fill in some squares, and then press Play."));
  const stopListening = stage.on("board", ({ kind }) => {
    if (kind !== "moved") return;
    withdraw();
    stopListening();
  });
}
