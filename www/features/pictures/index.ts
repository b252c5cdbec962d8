import { Image } from "lucide-static";
import type { App } from "../../shell/app.ts";
import { t } from "../../text/index.ts";

export const askForPicture = (app: App): Promise<unknown> => app.onDemand(() => import("./dialog.ts"))();

export default function pictures(app: App): void {
  app.action({ label: t("Picture or animation…"), icon: Image, place: "file", run: () => askForPicture(app) });
}
