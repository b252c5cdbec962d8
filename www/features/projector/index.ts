import { Presentation } from "lucide-static";
import type { App } from "../../shell/app.ts";
import { t } from "../../text/index.ts";

export default function projector(app: App): void {
  app.action({
    label: t("Projector view"),
    icon: Presentation,
    keys: ["P"],
    place: "view",
    run: app.onDemand(() => import("./view.ts")),
  });
}
