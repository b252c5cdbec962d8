// The one line that greets a newcomer. It leaves when they do anything.

import type { App } from "../../shell/app.ts";
import { t } from "../../text/index.ts";
import { h } from "../../ui/dom.ts";

export function greet(app: App, startTour: () => unknown): void {
  if (!app.shell.isFirstVisit) return;
  const isTouch = matchMedia("(pointer: coarse)").matches;
  const words = isTouch ? t("Tap to draw, then press Play.") : t("Click or drag to draw cells, then press Play.");
  const onclick = () => {
    leave();
    return startTour();
  };
  const remove = app.dock(
    h(
      "p",
      { className: "hint" },
      words,
      " ",
      h("button", { type: "button", className: "link", onclick }, t("Take the tour")),
    ),
  );
  const leave = () => {
    app.shell.isFirstVisit = false;
    remove();
  };
  app.onOpen(leave);
  app.shell.panelChanged.listen(leave, app.signal);
  app.watch(
    ({ playing, generation }) => playing || generation > 0n,
    (hasBegun) => hasBegun && leave(),
  );
}
