// The Inspect panel: why cells live and die, what a pattern is, and how its population goes.

import { fetched } from "../../runtime/network.ts";
import type { App } from "../../shell/app.ts";
import { t } from "../../text/index.ts";
import { button, note, row, section, toggle } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { guideButton } from "../search/index.ts";
import { guide } from "../search/shown.ts";
import { identifySection } from "./identify.ts";
import { opener } from "./index.ts";
import { populationSection } from "./population.ts";
import { whySection } from "./why.ts";
import "./inspect.css";

export default async function inspect(app: App): Promise<Node> {
  const { key } = opener;
  opener.key = undefined;
  const panel = h("div", { className: "inspect" });
  guide.isShown &&= !key;
  const next = app.succession();
  const fill = async () => {
    const part = next();
    const parts = guide.isShown
      ? [await (await fetched(import("../search/view.ts"))).fieldGuide(part)]
      : await sections(part);
    if (part.signal.aborted) return;
    const content = panel.closest<HTMLElement>(".content");
    if (panel.contains(document.activeElement)) content?.focus();
    panel.replaceChildren(...parts);
    content?.scrollTo(0, 0);
  };
  let wasWorld = app.state.isWorld;
  app.onOpen(() => {
    if (wasWorld !== app.state.isWorld && !guide.isShown) void fill();
    wasWorld = app.state.isWorld;
  });
  guide.changed.listen(fill, app.signal);
  await fill();
  if (key && !app.signal.aborted) app.shell.runAction(key);
  return panel;
}

async function sections(app: App): Promise<Node[]> {
  const showsChanges = await app.query("showsChanges");
  if (app.state.isWorld) return [worldNote(app)];
  const search = section(
    t("Field guide"),
    note(t("Search thousands of random starts for what this rule makes.")),
    row(guideButton(app)),
  );
  return [identifySection(app), whySection(app), changesSwitch(app, showsChanges), search, populationSection(app)];
}

function worldNote(app: App): Node {
  return section(
    t("A world is open"),
    note(t("Point at a cell to see what is in it. The world’s chart and its data are under Worlds.")),
    row(button({ label: t("Show the world’s chart"), run: () => app.openPanel("worlds") })),
  );
}

function changesSwitch(app: App, checked: boolean): Node {
  const hint = t("A dot marks a birth to come, and a cell that will die changes colour.");
  return toggle({ label: t("Next generation"), hint, checked, change: (showChanges) => app.apply({ showChanges }) });
}
