// Named saves, and the earlier work that the page kept by itself.
import { Download, Trash2 } from "lucide-static";
import type { App } from "../../shell/app.ts";
import { jobList } from "../../shell/job-list.ts";
import { pictures } from "../../shell/pictures.ts";
import { shownSaves } from "../../storage/locks.ts";
import { type AnyRecord, loadOf, titleOf } from "../../storage/records.ts";
import { deleteSave, listSaves, wholeSave } from "../../storage/shelf.ts";
import { restoreSave } from "../../storage/store.ts";
import { currentLanguage, failure, t, translate } from "../../text/index.ts";
import { formatCount } from "../../text/numbers.ts";
import { button, card, entry, note, section } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h } from "../../ui/dom.ts";
import { download, fileStem } from "../../ui/transfer.ts";

const isBlank = ({ isEdited, population }: AnyRecord) => !isEdited && population === "0";

/** Says what the browser has answered, as it may clear storage that is not persistent. */
function durabilityNote(): HTMLElement & { show(isPersistent: Promise<boolean> | undefined): Promise<void> } {
  const element = note();
  const show = async (isPersistent: Promise<boolean> | undefined) => {
    element.textContent = (await isPersistent?.catch(() => false))
      ? t("Saves stay in this browser. Export one to keep it elsewhere.")
      : t("This browser may clear saves, as Safari does after seven days without a visit. Export those that matter.");
  };
  return Object.assign(element, { show });
}

export default async (page: App): Promise<void> => {
  const [app, end] = page.branch();
  const { autosave } = app.shell;
  await app.apply("endPractice");
  const worlds = new Map(
    (await app.query("worldGuides")).map(({ name, title }) => [
      name,
      translate(typeof title === "string" ? title : title.own),
    ]),
  );
  const lists = h("div", { className: "section" });
  let shown: string[] = [];
  const pictureOf = pictures(app);

  function line(record: AnyRecord): HTMLElement {
    const { id, rule } = record;
    const when = new Date(record.savedAt).toLocaleString(currentLanguage(), {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const facts = t("Generation {0}, population {1}.", formatCount(record.generation), formatCount(record.population));
    const title = titleOf(record) || (worlds.get(rule) ?? t("Untitled"));
    const open = async () => {
      dialog.close();
      await autosave
        .reopen(id)
        .catch((error) => page.shell.report(error, t("“{0}” was not opened, and is kept.", title)));
    };
    const remove = async () => {
      const save = await deleteSave(autosave, id);
      const undo = button({ label: t("Undo"), run: () => restoreSave(save).then(refresh) });
      element.replaceChildren(h("span", { className: "card note" }, t("Deleted “{0}”.", title)), undo);
      undo.focus();
    };
    const picture = pictureOf(async () => ({ load: loadOf(await wholeSave(autosave, id), "preview") }));
    const choice = card({ title, text: `${facts} ${worlds.get(rule) ?? rule} · ${when}`, picture, run: open });
    const deleter = button({ label: t("Delete “{0}”", title), icon: Trash2, iconOnly: true, run: remove });
    if (id === autosave.current?.id) {
      choice.ariaCurrent = "true";
      choice.querySelector("strong")?.after(h("span", { className: "badge" }, t("On the board")));
      // The board would be left with nowhere to keep its changes.
      deleter.disabled = true;
      deleter.title = t("This save is on the board. Open or clear the board first, to delete it.");
    } else if (shown.includes(id)) {
      choice.querySelector("strong")?.after(h("span", { className: "badge" }, t("In another tab")));
      deleter.disabled = true;
      deleter.title = t("This save is open in another tab. Close it there first.");
    }
    const run = () => exportSave(app, id, title);
    const exporter = button({ label: t("Export “{0}”", title), icon: Download, iconOnly: true, run });
    const element = h("div", { className: "save", id: `save-${id}` }, choice, exporter, deleter);
    return element;
  }

  async function refresh(): Promise<void> {
    const saves = (await listSaves(autosave)).filter((save) => !isBlank(save) || save.id === autosave.current?.id);
    shown = await shownSaves();
    const group = (title: string, isNamed: boolean, whenEmpty: string) => {
      const members = saves.filter((save) => (save.name !== null) === isNamed);
      return section(title, members.length ? h("div", { className: "cards" }, ...members.map(line)) : note(whenEmpty));
    };
    lists.replaceChildren(
      group(t("Named saves"), true, t("None yet.")),
      group(t("Earlier work"), false, t("Whatever you draw or open is kept here by itself.")),
    );
  }

  const durability = durabilityNote();
  const submit = async (typed: string) => {
    const name = typed.trim();
    if (!name) throw failure("Give the save a name.");
    // Otherwise its files and links would keep the name of the pattern that it was drawn over.
    await app.apply({ setAbout: { ...app.state.about, name } });
    await autosave.flush();
    await autosave.current?.copyAs(name).catch(() => {
      throw failure("This browser’s storage is full or blocked. Keep your work as a file or a link instead.");
    });
    void durability.show(navigator.storage?.persist?.());
    app.announce(t("Saved “{0}”.", name));
    await refresh();
  };
  await Promise.all([refresh(), durability.show(navigator.storage?.persisted?.())]);
  const namer = entry({ label: t("Name"), value: app.state.about.name, action: t("Save"), submit });
  namer.append(durability);
  const dialog = openDialog(t("Saves and earlier work"), namer, jobList(app, ["export", "save"]), lists);
  dialog.addEventListener("close", end);
};

async function exportSave(app: App, id: string, title: string): Promise<void> {
  const input = { load: loadOf(await wholeSave(app.shell.autosave, id), "save"), address: app.stage.address };
  const { extension, text, warning } = await app.stage.errand("export", input);
  download(`${fileStem(title)}.${extension}`, text);
  if (warning) app.notify(translate(warning), { kind: "warning" });
}
