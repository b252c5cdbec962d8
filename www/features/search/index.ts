// The ways into the field guide. A search belongs to the page and not to the board, so it goes on whatever is opened.
import { Binoculars } from "lucide-static";
import { fetched } from "../../runtime/network.ts";
import { activityOf } from "../../shell/activity.ts";
import type { App } from "../../shell/app.ts";
import { tab } from "../../storage/tab.ts";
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
  // Not when Undo brings the link's search back, which would never let Undo get past it.
  const followLink = app.onDemand(() => import("./link.ts"));
  app.onOpen((cause) => cause !== "save" && activityOf(app.state) === "search" && followLink());
  const resume = async () => {
    const { search } = tab.read();
    if (search) await (await searching()).resumeSearch(app.stage, search);
  };
  app.shell.started.listen(resume, app.signal);
}
