// The classroom board's keys: Enter starts over, Esc leaves, and any other plain key steps.
import { fetched } from "../core/network.ts";
import type { App } from "../shell/app.ts";
import { t } from "../text/index.ts";
import { h } from "../ui/dom.ts";

/** Tab, the function keys and keys that only modify others keep their usual meaning. */
const NOT_PLAIN = /^(Tab|F\d+|Shift|Control|Alt(Graph)?|Meta|\w+Lock|ContextMenu|Dead|Browser\w+|Audio\w+|Media\w+)$/;

export function keyLegend(): HTMLElement {
  const keys = [
    [t("Any key"), t("Next generation")],
    ["Enter", t("Start over")],
    ["Esc", t("Leave")],
  ];
  const lines = keys.map(([key, meaning]) => h("li", null, h("kbd", null, key), meaning));
  return h("ul", { className: "key-legend", ariaLabel: t("Keys on the board") }, ...lines);
}

export function addClassroomKeys(app: App): void {
  app.interceptKeys(({ key, target, ctrlKey, metaKey, altKey }) => {
    const isOnBoard = target === app.stage.canvas || target === document.body;
    if (!isOnBoard || ctrlKey || metaKey || altKey || NOT_PLAIN.test(key)) return false;
    if (key === "Enter") void startOver(app);
    else if (key === "Escape") void leave(app);
    else void app.step(1);
    return true;
  });
  // The panel shows the legend too.
  const legend = h("div", { className: "classroom-keys" }, keyLegend());
  const showLegend = () => {
    legend.hidden = app.panel === "worlds";
  };
  showLegend();
  app.shell.panelChanged.listen(showLegend, app.signal);
  app.dock(legend);
}

/** Set until the panel has put the focus on its choice of a start. */
export const startChoice = { wantsFocus: false };

async function startOver(app: App): Promise<void> {
  await app.replace(() => app.core.openWorld("classroom"));
  startChoice.wantsFocus = true;
  app.closePanel();
  app.openPanel("worlds");
}

async function leave(app: App): Promise<void> {
  const { patternSource } = await fetched(import("../library/index.ts"));
  await app.load(patternSource("gosper-glider-gun"));
}
