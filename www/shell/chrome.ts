// Builds the controls around the board.
import { currentLanguage, t } from "../text/index.ts";
import { h } from "../ui/dom.ts";
import { placedButtons } from "./action-button.ts";
import { App } from "./app.ts";
import { menu } from "./menu.ts";
import { type Panel, panels } from "./panels.ts";
import { rail } from "./rail.ts";
import type { PanelId, Shell } from "./shell.ts";
import { status } from "./status.ts";
import { toolbar } from "./toolbar.ts";

export interface Plugins {
  /** Run at the start, and again after a change of language. The menu and the toolbar list their actions in this order. */
  features: ((app: App) => void)[];
  panels: Record<PanelId, Panel>;
}

let built: { life: AbortController; plugins: Plugins } | undefined;

/** Builds every control in the present language, in place of any earlier ones. */
export function buildChrome(shell: Shell, plugins = built?.plugins as Plugins): App {
  built?.life.abort();
  built = { life: new AbortController(), plugins };
  const app = new App(shell, built.life.signal);
  document.documentElement.lang = currentLanguage();
  document.title = t("Vivarium: Conway’s Game of Life");
  const instructions = t(
    "The arrow keys move a cursor, and Enter changes the cell under it. Space plays. The question mark lists all keys.",
  );
  shell.stage.canvas.ariaLabel = t("Board");
  shell.stage.canvas.setAttribute("aria-describedby", "instructions");
  const bottom = h("div", { className: "bottom" }, shell.dock, toolbar(app));
  const [tabs, panel] = panels(app, plugins.panels);
  shell.chrome.replaceChildren(
    h("p", { id: "instructions", hidden: true }, instructions),
    shell.free,
    bottom,
    rail(app),
    h("div", { className: "top" }, status(app), tabs, menu(app)),
    panel,
  );
  for (const feature of plugins.features) feature(app);
  bottom.lastElementChild?.append(...placedButtons(app, "toolbar"));
  return app;
}
