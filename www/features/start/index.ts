// The two ways to start again under the same rule.
import { Dices, Eraser } from "lucide-static";
import type { App } from "../../shell/app.ts";
import { t } from "../../text/index.ts";

export default function start(app: App): void {
  const [clear, random] = [() => app.apply("clear"), app.onDemand(() => import("./soup.ts"))];
  app.action({ label: t("Clear"), icon: Eraser, keys: ["Shift+Delete"], place: "toolbar", run: clear });
  app.action({ label: t("Random"), icon: Dices, keys: ["Shift+R"], place: "toolbar", repeats: true, run: random });
}
