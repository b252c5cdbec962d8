// A line with a bar and Cancel for each slow job of some kinds.
import { useId } from "preact/hooks";
import type { JobKind } from "../runtime/scheduler.ts";
import type { State } from "../stage/state.ts";
import { board, stage } from "../state/board.ts";
import { t, text, translate } from "../text/index.ts";
import { Button } from "../ui/buttons.tsx";

type Job = State["jobs"][number];

const DOING: Partial<Record<JobKind, string>> = {
  load: text("Opening…"),
  travel: text("Calculating…"),
  paste: text("Pasting…"),
  fit: text("Looking for a fit…"),
  export: text("Writing the file…"),
  workFile: text("Writing the file…"),
  copy: text("Copying…"),
  share: text("Making the link…"),
  assign: text("Making the link…"),
  handIn: text("Making the link…"),
  populations: text("Counting…"),
  save: text("Saving…"),
  identify: text("Identifying…"),
  census: text("Counting…"),
  check: text("Checking…"),
};

/** Stopping the autosave could only lose work. */
export const canCancel = ({ kind }: Job): boolean => kind !== "save";

function JobLine({ job }: { job: Job }) {
  const id = useId();
  function cancel({ currentTarget }: { currentTarget: HTMLElement }): Promise<void> {
    // The button is about to go, and would take the focus with it.
    if (currentTarget.matches(":focus")) (currentTarget.closest<HTMLElement>(".content") ?? stage.canvas).focus();
    return stage.host.cancel(job.id);
  }
  return (
    <div class="job">
      <span id={id}>{translate(DOING[job.kind] ?? "")}</span>
      <progress aria-labelledby={id} value={job.progress ?? undefined} />
      {canCancel(job) && <Button label={t("Cancel")} onClick={cancel} />}
    </div>
  );
}

export function JobList({ kinds }: { kinds: JobKind[] }) {
  // A running board is saved again and again, which is no news.
  const jobs = board.jobs.filter(({ kind }) => kinds.includes(kind) && !(kind === "save" && board.playing));
  if (jobs.length === 0) return null;
  return (
    <div class="jobs">
      {jobs.map((job) => (
        <JobLine key={job.id} job={job} />
      ))}
    </div>
  );
}
