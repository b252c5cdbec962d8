// Where there is no room for the Worlds panel beside the board, these say what is on it.
import { SlidersHorizontal } from "lucide-static";
import type { WorldGuide } from "../../generated/vivarium.js";
import type { App } from "../../shell/app.ts";
import { translate } from "../../text/index.ts";
import { button } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { classroomStarts } from "./classroom.ts";
import { worldLegend } from "./legend.ts";

export async function addCard(app: App, guide: WorldGuide): Promise<void> {
  const label = translate(guide.title);
  app.caption(button({ label, icon: SlidersHorizontal, run: () => app.openPanel("worlds") }));
  if (app.state.world === "console") return;
  const legend = worldLegend();
  const card = h("section", { className: "world-card", ariaLabel: label });
  card.append(app.state.isWorld ? legend.node : classroomStarts(app));
  // Its legend can be wider than a phone.
  if (app.state.isWorld) card.tabIndex = 0;
  const refresh = async () => {
    card.hidden = app.panel === "worlds";
    const state = app.state.isWorld && (await app.query("worldState"));
    if (state) legend.show(state);
  };
  app.dock(card);
  app.shell.panelChanged.listen(refresh, app.signal);
  app.onOpen(refresh);
  await refresh();
}
