// The Inspect panel: why cells live and die, what a pattern is, and how its population goes.

import type { Look, LookChange } from "../../generated/vivarium.js";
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
  const look = await app.query("look");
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
          whySection(part),
          identifySection(part),
          lookSection(part, look),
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

function lookSection(app: App, look: Look): Node {
  const option = (name: keyof Look, label: string, hint: string) => {
    const change = (isOn: boolean) => {
      look[name] = isOn;
      return app.apply({ setLook: { [name]: isOn } as LookChange });
    };
    return toggle({ label, hint, checked: look[name], change });
  };
  return section(
    t("Show on the board"),
    option("changes", t("Next generation"), t("A dot marks a birth to come, and a cell that will die changes colour.")),
    option("ages", t("Age"), t("Young cells are bright, and take the usual colour as they grow older.")),
    option("trails", t("Trails"), t("Cells fade away slowly after they die.")),
  );
}
