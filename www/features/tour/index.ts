// The ways into the tour. It stays on offer beside the board until it is taken or dismissed.
import { GraduationCap, X } from "lucide-static";
import type { App } from "../../shell/app.ts";
import { Channel } from "../../stage/channel.ts";
import { prefer, preferences } from "../../storage/preferences.ts";
import { t } from "../../text/index.ts";
import { button } from "../../ui/button.ts";
import { h } from "../../ui/dom.ts";

const answered = new Channel();

function stopOffering(): void {
  prefer({ isTourAnswered: true });
  answered.tell();
}

function start(app: App): Promise<unknown> {
  stopOffering();
  return app.onDemand(() => import("./tour.ts"))();
}

export const tourButton = (app: App): HTMLElement =>
  h("button", { type: "button", className: "link", onclick: () => start(app) }, t("Take the tour"));

export default function tour(app: App): void {
  app.action({ label: t("Tour: the rules of Life"), icon: GraduationCap, place: "help", run: () => start(app) });
  if (preferences.isTourAnswered) return;
  const dismiss = button({ label: t("No tour, thanks"), icon: X, iconOnly: true, run: stopOffering });
  const offer = h("div", { className: "tour-offer" }, tourButton(app), dismiss);
  answered.listen(app.dock(offer), app.signal);
  // The welcome has the same button, and a world needs the room.
  const show = () => {
    offer.hidden = app.shell.isFirstVisit || app.state.world !== null;
  };
  app.watch((state) => state.world, show);
  app.shell.started.listen(show, app.signal);
  app.shell.firstVisitEnded.listen(show, app.signal);
}
