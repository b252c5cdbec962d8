import { Keyboard, Settings } from "lucide-static";
import type { App } from "../../shell/app.ts";
import { t } from "../../text/index.ts";

export default function help(app: App): void {
  const settings = app.onDemand(() => import("./settings.ts"));
  const keys = app.onDemand(() => import("./keys.ts"));
  app.action({ label: t("Language and settings…"), icon: Settings, place: "help", run: settings });
  app.action({ label: t("Keys and gestures"), icon: Keyboard, keys: ["?"], place: "help", run: keys });
}
