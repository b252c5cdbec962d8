import { currentLanguage, t } from "../text/index.ts";
import { h } from "../ui/dom.ts";
import { App } from "./app.ts";
import { menu } from "./menu.ts";
import { panels } from "./panels.ts";
import { FEATURES } from "./plugins.ts";
import { rail } from "./rail.ts";
import type { Shell } from "./shell.ts";
import { status } from "./status.ts";
import { toolbar } from "./toolbar.ts";

let life: AbortController | undefined;

/** Builds every control around the board in the present language, in place of any earlier ones. */
export function furnish(shell: Shell): App {
  life?.abort();
  life = new AbortController();
  const app = new App(shell, life.signal);
  document.documentElement.lang = currentLanguage();
  document.title = t("Vivarium: Conway’s Game of Life");
  const instructions = t(
    "The arrow keys move a cursor, and Enter changes the cell under it. Space plays. The question mark lists all keys.",
  );
  shell.stage.canvas.ariaLabel = t("Board");
  shell.stage.canvas.setAttribute("aria-describedby", "instructions");
  const bottom = h("div", { className: "bottom" }, shell.dock, toolbar(app));
  const [tabs, panel] = panels(app);
  shell.chrome.replaceChildren(
    h("p", { id: "instructions", hidden: true }, instructions),
    shell.free,
    bottom,
    rail(app),
    h("div", { className: "top" }, status(app), tabs, menu(app)),
    panel,
  );
  for (const feature of FEATURES) feature(app);
  return app;
}
