import { Palette } from "lucide-static";
import type { App } from "../../shell/app.ts";
import { t } from "../../text/index.ts";

export default function looks(app: App): void {
  const run = app.onDemand(() => import("./card.ts"));
  app.action({
    label: t("Look"),
    icon: Palette,
    keys: ["V"],
    place: "rail",
    enabled: ({ world }) => world === null,
    run,
  });
}
