// The way to the saves, and what the page says about them as it goes.
import { Archive } from "lucide-static";
import type { Cause } from "../../generated/vivarium.js";
import { activityOf } from "../../shell/activity.ts";
import type { App } from "../../shell/app.ts";
import { t } from "../../text/index.ts";

const REPLACING: Cause[] = ["link", "file", "random"];

/** Says where a drawing, a puzzle or an experiment is, when something else has taken its place. */
async function pointToEarlierWork(app: App, cause: Cause, hadActivity: boolean): Promise<void> {
  const { autosave } = app.shell;
  const endsActivity = hadActivity && !app.state.activity && (cause === "clear" || REPLACING.includes(cause));
  // Going on to the next puzzle, or to another run of an experiment, takes nothing away.
  const replaces = REPLACING.includes(cause) && (cause === "link" || !hadActivity);
  if (!endsActivity && !replaces) return;
  const [current, earlier] = [autosave.current, await autosave.previous().catch(() => undefined)];
  if (!(endsActivity ? earlier : earlier?.isEdited) || autosave.current !== current) return;
  const words = endsActivity
    ? t("This is a new board. The last one is kept under “Saves and earlier work” in the menu.")
    : t("Your drawing is kept under “Saves and earlier work” in the menu.");
  app.notify(words, { action: { label: t("Bring it back"), run: () => autosave.cross("undo") } });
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
  // Events are told before the watchers, so this is still the last board's.
  let hadActivity = false;
  app.watch(
    (state) => ["puzzle", "experiment"].includes(activityOf(state) ?? ""),
    (hasActivity) => {
      hadActivity = hasActivity;
    },
  );
  app.onOpen((cause) => app.shell.isFirstVisit || pointToEarlierWork(app, cause, hadActivity));
  askToKeepStorage(app);
}
