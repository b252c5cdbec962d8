// Where there is no room for the Worlds panel beside the board, a card says what is on it.
import { SlidersHorizontal, X } from "lucide-static";
import type { WorldGuide } from "../../generated/vivarium.js";
import type { App } from "../../shell/app.ts";
import { t, translate } from "../../text/index.ts";
import { button, note } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { classroomStarts, leaveButton } from "./classroom.ts";
import { worldLegend } from "./legend.ts";

export async function addCard(app: App, guide: WorldGuide): Promise<void> {
  const legend = worldLegend();
  const more = button({ label: t("Details"), icon: SlidersHorizontal, run: () => app.openPanel("worlds") });
  const close = async () => {
    card.remove();
    await app.stage.resize();
    await app.fit();
  };
  const closer = button({ label: t("Dismiss"), icon: X, iconOnly: true, run: close });
  const isClassroom = guide.name === "classroom";
  const card = h(
    "section",
    { className: "world-card", ariaLabel: translate(guide.title) },
    h("header", null, h("strong", null, translate(guide.title)), isClassroom && leaveButton(app), more, closer),
    isClassroom ? classroomStarts(app) : note(translate(guide.summary)),
    app.state.isWorld && legend.node,
  );
  const refresh = async () => {
    card.hidden = app.panel !== undefined;
    const state = app.state.isWorld && (await app.query("worldState"));
    if (state) legend.show(state);
  };
  app.dock(card);
  app.shell.panelChanged.listen(refresh, app.signal);
  app.onOpen(refresh);
  await refresh();
}
