// Inspect's keys work while its panel is closed, too.
import type { App } from "../../shell/app.ts";
import { t } from "../../text/index.ts";
import { guide } from "../search/shown.ts";

/** The key that opened the panel, until the panel has acted on it. */
export const opener: { key?: string } = {};

export default function inspect(app: App): void {
  for (const [key, label] of Object.entries({ I: t("Identify"), W: t("Why?") })) {
    const run = () => {
      opener.key = key;
      app.closePanel();
      app.openPanel("inspect");
    };
    app.action({ label, keys: [key], enabled: () => app.panel !== "inspect" || guide.isShown, run });
  }
}
