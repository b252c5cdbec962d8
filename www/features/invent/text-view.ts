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
const MOST_DRAFTS = 5;

export function showText(app: App, host: HTMLElement): void {
  const box = h("textarea", { className: "invention-text", rows: 16, spellcheck: false, wrap: "off", lang: "en" });
  box.autocapitalize = "off";
  const problem = problemLine();
  const revert = button({ label: t("Drop my changes"), run: () => keep(undefined) });
  const recall = button({ label: t("Show the text that I typed earlier"), run: () => takeUpLastDraft() });
  /** The text of the world that is running. */
  let running = "";

  const drafts = () => preferences.inventionDrafts ?? [];
  /** A draft of any other text would undo what has changed since, so it is only offered. */
  const show = () => {
    const draft = drafts().find(({ over }) => over === running);
    if (box.value !== (draft?.typed ?? running)) box.value = draft?.typed ?? running;
    [revert.hidden, recall.hidden] = [!draft, Boolean(draft) || drafts().length === 0];
  };
  const takeUpLastDraft = () => {
    const last = drafts().at(-1);
    if (last) keep(last.typed, last.over);
  };

  /** What has been typed and not yet used is kept, even through a reload. It takes the place of an older draft. */
  const keep = (typed: string | undefined, older = running) => {
    const others = drafts().filter(({ over }) => over !== older && over !== running);
    const draft = typed === undefined || typed === running ? [] : [{ over: running, typed }];
    prefer({ inventionDrafts: [...others, ...draft].slice(-MOST_DRAFTS) });
    show();
    [problem.textContent, box.ariaInvalid] = ["", null];
  };
  const use = async () => {
    try {
      const typedOver = running;
      await app.apply({ rewrite: box.value });
      running = await app.stage.board.export("world");
      keep(undefined, typedOver);
      app.announce(t("The world now follows this text."));
    } catch (error) {
      [problem.textContent, box.ariaInvalid] = [explain(error), "true"];
      selectLine(box, (error as { detail?: { line: number | null } }).detail?.line);
    }
  };
  const copy = () => copyText(box.value).then(() => app.notify(t("The text is copied.")));
  const save = () => download(`${fileStem(app.state.rule)}.world`, box.value);
  box.oninput = () => keep(box.value);
  [revert.hidden, recall.hidden] = [true, true];
  host.append(
    row(button({ label: t("Use this text"), primary: true, run: use }), revert, recall),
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
