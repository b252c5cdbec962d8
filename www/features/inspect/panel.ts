// The Inspect panel: why cells live and die, what a pattern is, and how its population goes.

import type { App } from "../../shell/app.ts";
import { t } from "../../text/index.ts";
import { button, note, row, section, toggle } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { identifySection } from "./identify.ts";
import { opener } from "./index.ts";
import { populationSection } from "./population.ts";
import { whySection } from "./why.ts";
import "./inspect.css";

export default async function inspect(app: App): Promise<Node> {
  const { key } = opener;
  opener.key = undefined;
  const showsChanges = await app.query("showsChanges");
  const panel = h("div", { className: "inspect" });
  let end = () => {};
  app.watch(
    (state) => state.isWorld,
    (isWorld) => {
      end();
      const [part, endPart] = app.branch();
      end = endPart;
      if (isWorld) panel.replaceChildren(worldNote(part));
      else
        panel.replaceChildren(
          identifySection(part),
          whySection(part),
          changesSwitch(part, showsChanges),
          populationSection(part),
        );
    },
  );
  if (key && !app.signal.aborted) app.shell.runAction(key);
  return panel;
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
