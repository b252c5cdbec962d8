import { GraduationCap } from "lucide-static";
import type { App } from "../../shell/app.ts";
import { t } from "../../text/index.ts";
import { greet } from "./hint.ts";

export default function tour(app: App): void {
  const run = app.onDemand(() => import("./tour.ts"));
  app.action({ label: t("Tour: the rules of Life"), icon: GraduationCap, place: "help", run });
  greet(app, run);
  app.shell.started.listen(() => greet(app, run), app.signal);
}
