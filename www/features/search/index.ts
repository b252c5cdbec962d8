// The ways into the field guide. A search belongs to the page and not to the board, so it goes on whatever is opened.
import { Binoculars } from "lucide-static";
import { fetched } from "../../runtime/network.ts";
import { duringActivity } from "../../shell/activity.ts";
import type { App } from "../../shell/app.ts";
import { preferences } from "../../storage/preferences.ts";
import { t } from "../../text/index.ts";
import { button } from "../../ui/button.ts";
import { showGuide } from "./shown.ts";

const searching = () => fetched(import("./search.ts"));

export function guideButton(app: App): HTMLElement {
  const run = async () => {
    await (await searching()).searchRuleOf(app);
    showGuide(app);
  };
  return button({ label: t("What lives here?"), icon: Binoculars, run });
}

export default function search(app: App): void {
  duringActivity(app, "search", () => import("./link.ts"));
  const resume = async () =>
    preferences.runningSearch && (await searching()).resumeSearch(app.stage, preferences.runningSearch);
  app.shell.started.listen(resume, app.signal);
}
