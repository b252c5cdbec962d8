// A bar with Cancel for any job that takes long enough to be noticed.
import type { JobKind } from "../../runtime/scheduler.ts";
import { useActions } from "../../state/actions.ts";
import { board, stage } from "../../state/board.ts";
import { t } from "../../text/index.ts";
import { canCancel, JobList } from "../../widgets/job-list.tsx";
import { OverFreeArea } from "../../widgets/places.tsx";

/** Identify and the census show their own bars, beside their answers. */
const SHOWN: JobKind[] = [
  "load",
  "check",
  "travel",
  "paste",
  "fit",
  "export",
  "workFile",
  "copy",
  "share",
  "populations",
  "save",
];

const latestJob = () => board.jobs.findLast((job) => SHOWN.includes(job.kind) && canCancel(job));

export default function Progress() {
  useActions({
    label: t("Cancel"),
    keys: ["Escape"],
    enabled: () => latestJob() !== undefined,
    run: () => stage.host.cancel(latestJob()?.id ?? 0),
  });
  return (
    <OverFreeArea>
      <JobList kinds={SHOWN} />
    </OverFreeArea>
  );
}
