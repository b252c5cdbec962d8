// A line with a bar and Cancel for each slow job of some kinds.
import type { JobKind } from "../runtime/scheduler.ts";
import { t, text, translate } from "../text/index.ts";
import { button } from "../ui/button.ts";
import { h, uniqueId } from "../ui/dom.ts";
import type { App, State } from "./app.ts";

type Job = State["jobs"][number];

const DOING: Partial<Record<JobKind, string>> = {
  load: text("Opening…"),
  travel: text("Calculating…"),
  paste: text("Pasting…"),
  fit: text("Looking for a fit…"),
  export: text("Writing the file…"),
  copy: text("Copying…"),
  share: text("Making the link…"),
  populations: text("Counting…"),
  save: text("Saving…"),
  identify: text("Identifying…"),
  census: text("Counting…"),
};

/** Stopping the autosave could only lose work. */
export const canCancel = ({ kind }: Job): boolean => kind !== "save";

function line(app: App, job: Job): HTMLElement {
  const words = h("span", { id: uniqueId() }, translate(DOING[job.kind] ?? ""));
  const cancel = canCancel(job) && button({ label: t("Cancel"), run: () => app.stage.host.cancel(job.id) });
  return h("div", { className: "job" }, words, h("progress", { "aria-labelledby": words.id }), cancel);
}

/** It is hidden while there are none. */
export function jobList(app: App, kinds: JobKind[]): HTMLElement {
  const list = h("div", { className: "jobs" });
  const lines = new Map<number, HTMLElement>();
  // A running board is saved again and again, which is no news.
  const isShown = ({ kind }: Job) => kinds.includes(kind) && !(kind === "save" && app.state.playing);
  app.watch(
    (state) => state.jobs.filter(isShown),
    (jobs) => {
      for (const [id, element] of lines) {
        if (jobs.some((job) => job.id === id)) continue;
        if (element.contains(document.activeElement))
          (list.closest<HTMLElement>(".content") ?? app.stage.canvas).focus();
        element.remove();
        lines.delete(id);
      }
      for (const job of jobs) {
        if (!lines.has(job.id)) lines.set(job.id, list.appendChild(line(app, job)));
        const bar = lines.get(job.id)?.querySelector("progress") as HTMLProgressElement;
        if (job.progress === null) bar.removeAttribute("value");
        else bar.value = job.progress;
      }
      list.hidden = jobs.length === 0;
    },
  );
  return list;
}
