// Named saves, and the earlier work that the page kept by itself.
import { Download, Trash2 } from "lucide-static";
import { rememberName } from "../files/name.ts";
import type { App } from "../shell/app.ts";
import { deleteSave, listSaves, newId, type Save, saveOf, writeSave } from "../storage/saves.ts";
import { currentLanguage, failure, t, translate } from "../text/index.ts";
import { formatCount } from "../text/numbers.ts";
import { button, card, entry, note, section } from "../ui/controls.ts";
import { openDialog } from "../ui/dialog.ts";
import { h } from "../ui/dom.ts";
import { download, fileStem } from "../ui/transfer.ts";

const PREVIEW_SIDE = 128;
/** A larger save takes too long to open only for its picture. */
const PREVIEW_BYTES = 100_000;

export default async (app: App): Promise<void> => {
  const worlds = new Map((await app.core.worldGuides()).map(({ name, title }) => [name, translate(title)]));
  const lists = h("div", { className: "section" });
  const previews = new Map<Element, Save>();
  const observer = new IntersectionObserver(async (sightings) => {
    for (const { target } of sightings.filter((sighting) => sighting.isIntersecting)) {
      observer.unobserve(target);
      if (dialog.open) await paintPreview(app, target as HTMLCanvasElement, previews.get(target) as Save);
    }
  });

  function line(save: Save): HTMLElement {
    const picture = h("canvas", { width: PREVIEW_SIDE, height: PREVIEW_SIDE });
    previews.set(picture, save);
    if (save.bytes.length < PREVIEW_BYTES) observer.observe(picture);
    const when = new Date(save.savedAt).toLocaleString(currentLanguage(), { dateStyle: "medium", timeStyle: "short" });
    const facts = t("Generation {0}, population {1}.", formatCount(save.generation), formatCount(save.population));
    const world = worlds.get(save.rule);
    const title = save.name ?? (save.title || (world ?? t("Untitled")));
    const open = async () => {
      dialog.close();
      await app.shell.reopen(save);
      rememberName(app, save.name ?? "");
    };
    const remove = async () => {
      await deleteSave(save.id);
      const restore = async () => {
        await writeSave(save);
        await refresh();
      };
      const undo = button({ label: t("Undo"), run: restore });
      element.replaceChildren(h("span", { className: "card note" }, t("Deleted “{0}”.", title)), undo);
      undo.focus();
    };
    const element = h(
      "div",
      { className: "save" },
      card({ title, text: `${facts} ${world ?? save.rule} · ${when}`, picture, run: open }),
      button({
        label: t("Export “{0}”", title),
        icon: Download,
        iconOnly: true,
        run: () => exportSave(app, save, title),
      }),
      button({ label: t("Delete “{0}”", title), icon: Trash2, iconOnly: true, run: remove }),
    );
    return element;
  }

  async function refresh(): Promise<void> {
    const saves = await listSaves().catch(() => []);
    const group = (title: string, members: Save[], whenEmpty: string) =>
      section(title, members.length ? h("div", { className: "cards" }, ...members.map(line)) : note(whenEmpty));
    lists.replaceChildren(
      group(
        t("Named saves"),
        saves.filter((save) => save.name !== null),
        t("None yet."),
      ),
      group(
        t("Earlier work"),
        saves.filter((save) => save.name === null),
        t("Whatever you draw or open is kept here by itself."),
      ),
    );
  }

  const submit = async (typed: string) => {
    const name = typed.trim();
    if (!name) throw failure("Give the save a name.");
    const save = saveOf(await app.stage.host.snapshot(), { id: newId(), name, isEdited: true });
    await writeSave(save).catch(() => {
      throw failure("This browser’s storage is full or blocked. Keep your work as a file or a link instead.");
    });
    // Asks the browser not to clear this site's storage when it runs short.
    void navigator.storage?.persist?.();
    rememberName(app, name);
    app.announce(t("Saved “{0}”.", name));
    await refresh();
  };
  await app.shell.autosave.flush();
  await refresh();
  const hint = t("Saves stay in this browser. Export one to keep it elsewhere.");
  const namer = entry({ label: t("Name"), value: app.state.name, hint, action: t("Save"), submit });
  const dialog = openDialog(t("Saves and earlier work"), namer, lists);
  dialog.addEventListener("close", () => observer.disconnect());
};

async function paintPreview(app: App, canvas: HTMLCanvasElement, save: Save): Promise<void> {
  // A save that cannot be read says why when it is opened.
  const pixels = await app.stage.studio.preview(save.bytes, PREVIEW_SIDE).catch(() => undefined);
  if (pixels) canvas.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(pixels), PREVIEW_SIDE), 0, 0);
}

async function exportSave(app: App, save: Save, title: string): Promise<void> {
  const { extension, content } = await app.stage.studio.fileOf(save.bytes, location.origin + location.pathname);
  download(`${fileStem(title)}.${extension}`, content);
}
