// The invention as its text, to type, paste or copy.
import { Copy, Download } from "lucide-static";
import type { App } from "../../shell/app.ts";
import { paced } from "../../shell/paced.ts";
import { prefer, preferences } from "../../storage/preferences.ts";
import { explain, t } from "../../text/index.ts";
import { button, field, row } from "../../ui/controls.ts";
import { h, problemLine } from "../../ui/dom.ts";
import { copyText, download, fileStem } from "../../ui/transfer.ts";
import "./invent.css";

const REFRESH_MS = 200;
const MOST_DRAFTS = 20;

export function showText(app: App, host: HTMLElement): void {
  const box = h("textarea", { className: "invention-text", rows: 16, spellcheck: false, wrap: "off", lang: "en" });
  box.autocapitalize = "off";
  const problem = problemLine();
  const revert = button({ label: t("Drop my changes"), run: () => keep(undefined) });
  /** The text of the world that is running. */
  let running = "";

  let title = app.state.rule;
  const draft = () => new Map(preferences.inventionDrafts).get(title);
  const show = () => {
    const shown = draft() ?? running;
    if (box.value !== shown) box.value = shown;
    revert.hidden = draft() === undefined;
  };

  /** What has been typed and not yet used is kept for its own world, even through a reload. */
  const keep = (typed: string | undefined, world = title) => {
    const drafts = (preferences.inventionDrafts ?? []).filter(([other]) => other !== world).slice(-MOST_DRAFTS);
    prefer({ inventionDrafts: typed === undefined || typed === running ? drafts : [...drafts, [world, typed]] });
    show();
    [problem.textContent, box.ariaInvalid] = ["", null];
  };
  const use = async () => {
    try {
      const typedOver = title;
      await app.apply({ rewrite: box.value });
      running = await app.stage.board.export("world");
      keep(undefined, typedOver);
      title = app.state.rule;
      app.announce(t("The world now follows this text."));
    } catch (error) {
      [problem.textContent, box.ariaInvalid] = [explain(error), "true"];
      selectLine(box, (error as { detail?: { line: number | null } }).detail?.line);
    }
  };
  const copy = () => copyText(box.value).then(() => app.notify(t("The text is copied.")));
  const save = () => download(`${fileStem(app.state.rule)}.world`, box.value);
  box.oninput = () => keep(box.value);
  show();
  host.append(
    row(button({ label: t("Use this text"), primary: true, run: use }), revert),
    problem,
    field(
      t("The world as text"),
      box,
      t("The text is in English, so that every Vivarium reads it. Names can be in any language."),
    ),
    row(
      button({ label: t("Copy"), icon: Copy, run: copy }),
      button({ label: t("Save as a file"), icon: Download, run: save }),
    ),
  );
  const refresh = paced(app, REFRESH_MS, async () => {
    const invention = await app.query("invention");
    running = invention ? await app.query({ inventionText: invention }) : running;
    title = app.state.rule;
    show();
  });
  app.watch((state) => state.revision, refresh);
}

function selectLine(box: HTMLTextAreaElement, number: number | null | undefined): void {
  if (!number) return;
  const lines = box.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((length, line) => length + line.length + 1, 0);
  box.focus({ preventScroll: true });
  box.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
  box.scrollTop = (box.scrollHeight * (number - 1)) / lines.length - box.clientHeight / 2;
}
