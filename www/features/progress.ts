// A bar with Cancel for any job that takes long enough to be noticed.
import type { JobKind } from "../core/jobs.ts";
import type { App } from "../shell/app.ts";
import { t, text, translate } from "../text/index.ts";
import { button } from "../ui/button.ts";
import { h } from "../ui/dom.ts";

const DOING: Record<JobKind, string> = {
  load: text("Opening…"),
  travel: text("Calculating…"),
  identify: text("Identifying…"),
};

export default (app: App): void => {
  const [words, bar] = [h("span", { id: "job" }), h("progress", { "aria-labelledby": "job" })];
  const cancel = { label: t("Cancel"), run: () => app.pause() };
  const card = h("div", { className: "job", hidden: true }, words, bar, button({ ...cancel, shortcut: "Esc" }));
  app.dock(card);
  app.command({ ...cancel, keys: ["Escape"], enabled: (state) => state.job !== null });
  app.watch(
    (state) => state.job,
    (job) => {
      card.hidden = !job;
      if (!job) return;
      words.textContent = translate(DOING[job.kind]);
      if (job.progress === null) bar.removeAttribute("value");
      else bar.value = job.progress;
    },
  );
};
