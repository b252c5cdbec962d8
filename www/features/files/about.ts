import type { App } from "../../shell/app.ts";
import { t } from "../../text/index.ts";
import { button, field, note, row } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h } from "../../ui/dom.ts";

const MOST_ROWS = 14;

/** Shows the name, author and comments, and lets them be changed. */
export function showAbout(app: App): void {
  const { about } = app.state;
  const [name, author] = [about.name, about.author].map((value) => h("input", { type: "text", value, maxLength: 250 }));
  const rows = Math.min(Math.max(about.comments.length + 1, 4), MOST_ROWS);
  const comments = h("textarea", { className: "source", rows, value: about.comments.join("\n"), spellcheck: false });
  const run = async () => {
    const lines = comments.value.trimEnd();
    await app.apply({
      setAbout: { name: name.value.trim(), author: author.value.trim(), comments: lines ? lines.split("\n") : [] },
    });
    dialog.close();
  };
  const dialog = openDialog(
    t("About this pattern"),
    field(t("Name"), name),
    field(t("Author"), author),
    field(t("Comments"), comments),
    note(t("These travel with the pattern in files and links.")),
    row(button({ label: t("Apply"), primary: true, run })),
  );
  // Most people come to read, and a phone's keyboard would cover the text.
  dialog.querySelector<HTMLElement>(".content")?.focus();
}
