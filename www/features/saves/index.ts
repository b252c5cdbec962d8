// The way to the saves, and what the page says about them as it goes.
import { Archive } from "lucide-static";
import type { Cause } from "../../generated/vivarium.js";
import type { App } from "../../shell/app.ts";
import { t } from "../../text/index.ts";

const REPLACING: Cause[] = ["link", "file", "random"];

/** Says where a drawing is, when something else has taken its place. */
async function pointToEarlierWork(app: App): Promise<void> {
  const { autosave } = app.shell;
  const [current, earlier] = [autosave.current, await autosave.previous().catch(() => undefined)];
  if (!earlier?.isEdited || autosave.current !== current) return;
  const action = { label: t("Bring it back"), run: () => autosave.cross("undo") };
  app.notify(t("Your drawing is kept under “Saves and earlier work” in the menu."), { action });
}

/** Safari clears a site's storage after seven days without a visit, unless it is persistent. */
function askToKeepStorage(page: App): void {
  // Firefox would put the question to the person, in the middle of their first stroke.
  if (navigator.userAgent.includes("Firefox")) return;
  const [app, end] = page.branch();
  app.onEvent(({ kind }) => {
    if (kind !== "edited") return;
    end();
    navigator.storage?.persist?.().catch(() => {});
  });
}

export default function saves(app: App): void {
  const run = app.onDemand(() => import("./dialog.ts"));
  app.action({ label: t("Saves and earlier work…"), icon: Archive, place: "file", run });
  // Going on to the next puzzle, or to another run of an experiment, takes nothing away.
  const isNews = (cause: Cause) => REPLACING.includes(cause) && (cause === "link" || !app.state.activity);
  app.onOpen((cause) => isNews(cause) && !app.shell.isFirstVisit && pointToEarlierWork(app));
  askToKeepStorage(app);
}
