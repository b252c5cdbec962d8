// A bar with Cancel for any job that takes long enough to be noticed.
import type { JobKind } from "../../runtime/scheduler.ts";
import type { App, State } from "../../shell/app.ts";
import { canCancel, jobList } from "../../shell/job-list.ts";
import { t } from "../../text/index.ts";

/** Identify and the census show their own bars, beside their answers. */
const SHOWN: JobKind[] = ["load", "travel", "paste", "fit", "export", "copy", "share", "populations", "save"];

export default function progress(app: App): void {
  app.dock(jobList(app, SHOWN));
  const latest = ({ jobs }: State) => jobs.findLast((job) => SHOWN.includes(job.kind) && canCancel(job));
  app.action({
    label: t("Cancel"),
    keys: ["Escape"],
    enabled: (state) => latest(state) !== undefined,
    run: () => app.stage.host.cancel(latest(app.state)?.id ?? 0),
  });
}
