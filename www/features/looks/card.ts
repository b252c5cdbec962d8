// A moving picture of each look. It lies beside the board, so that a choice is seen at once.
import { X } from "lucide-static";
import type { App } from "../../shell/app.ts";
import { applyEngineSettings, engineSettings } from "../../shell/engine-settings.ts";
import { makeWay } from "../../shell/layout.ts";
import { pictures } from "../../shell/pictures.ts";
import { LOOKS, type Look } from "../../stage/looks.ts";
import { prefer } from "../../storage/preferences.ts";
import { t, translate } from "../../text/index.ts";
import { button, toggle } from "../../ui/controls.ts";
import { h, uniqueId } from "../../ui/dom.ts";
import { themeOf } from "../../ui/theme.ts";
import "./looks.css";

/** It has births, deaths, and cells that last. */
const PENTADECATHLON = "2bo4bo$2ob4ob2o$2bo4bo!";

let close: (() => void) | undefined;

export default function toggleCard(page: App): void {
  if (close) return void close();
  const [app, end] = page.branch();
  close = end;
  app.signal.addEventListener("abort", () => {
    close = undefined;
  });
  makeWay(app);
  const [picture, name] = [pictures(app), uniqueId()];
  const choices = (Object.keys(LOOKS) as Look[]).map((look) => {
    const onchange = () => {
      prefer({ look });
      app.stage.setLook(look);
    };
    const input = h("input", { type: "radio", name, onchange });
    app.watch(
      (state) => state.look === look,
      (checked) => Object.assign(input, { checked }),
    );
    const frame = h("span", { "data-look": look, ariaHidden: "true" });
    frame.append(
      picture(PENTADECATHLON, { width: 92, height: 56, frames: 15, loops: true, theme: () => themeOf(frame) }),
    );
    return h("label", null, input, frame, translate(LOOKS[look]));
  });
  const change = (gridLines: boolean) => {
    prefer({ gridLines });
    return applyEngineSettings(app.stage);
  };
  app.dock(
    h(
      "section",
      { className: "looks", ariaLabel: t("Look") },
      h("strong", null, t("Look")),
      toggle({ label: t("Grid lines"), checked: engineSettings().gridLines, change }),
      button({ label: t("Close"), icon: X, iconOnly: true, run: end }),
      h("div", { role: "radiogroup", ariaLabel: t("Look") }, ...choices),
    ),
  );
  app.action({ label: t("Close"), keys: ["Escape"], run: end });
  app.watch(
    (state) => state.world,
    (world) => world === null || end(),
  );
}
