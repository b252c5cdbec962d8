// The ways in and out for files, and the caption that names the pattern. The work itself is loaded on demand.

import { ClipboardCopy, ClipboardType, Download, FolderOpen, Info } from "lucide-static";
import { fetched } from "../../runtime/network.ts";
import type { App, State } from "../../shell/app.ts";
import { t } from "../../text/index.ts";
import { button } from "../../ui/button.ts";
import { h } from "../../ui/dom.ts";
import { copyText, pickFiles } from "../../ui/transfer.ts";
import "./files.css";

const opening = () => fetched(import("./open.ts"));
const showAbout = async (app: App) => (await fetched(import("./about.ts"))).showAbout(app);

/** Asks for a format, and downloads the board in it. */
export const saveFile = async (app: App): Promise<void> => (await fetched(import("./save.ts"))).askToSave(app);

/** Opens pasted text or the bytes of a file, asking if it could be read in two ways. */
export const openSource = async (app: App, source: string | Uint8Array): Promise<void> =>
  (await opening()).openSource(app, source);

export const openFiles = async (app: App, files: File[]): Promise<void> => (await opening()).openFiles(app, files);

export const chooseFiles = async (app: App): Promise<void> => openFiles(app, await pickFiles());

function acceptDrops(app: App): void {
  const target = h(
    "div",
    { className: "drop-target", hidden: true },
    h("p", null, t("Drop a pattern, a rule file or an invention")),
  );
  document.querySelector("main")?.append(target);
  app.signal.addEventListener("abort", () => target.remove());
  // Text that is dragged into a box belongs to that box.
  const isWelcome = ({ dataTransfer, target }: DragEvent) =>
    dataTransfer?.types.includes("Files") ||
    (dataTransfer?.types.includes("text/plain") && !(target as Element).closest?.("input, textarea"));
  const listen = (type: "dragover" | "dragleave" | "drop") =>
    addEventListener(
      type,
      (event) => {
        if (!event.dataTransfer || !isWelcome(event)) return;
        event.preventDefault();
        target.hidden = type !== "dragover";
        if (type !== "drop") return;
        const files = [...event.dataTransfer.files];
        void (files.length ? openFiles(app, files) : openSource(app, event.dataTransfer.getData("text/plain")));
      },
      { signal: app.signal },
    );
  for (const type of ["dragover", "dragleave", "drop"] as const) listen(type);
}

function showCaption(app: App): void {
  let remove: (() => void) | undefined;
  const caption = ({ about: { name, author, comments } }: State) =>
    name || (author || comments.some((line) => !line.startsWith("[[")) ? t("About this pattern") : "");
  app.watch(caption, (label) => {
    remove?.();
    remove = label ? app.caption(button({ label, icon: Info, run: () => showAbout(app) })) : undefined;
  });
}

export default function files(app: App): void {
  const isPattern = (state: State) => !state.isWorld;
  const copy = async () => {
    await copyText(app.stage.board.export("rle"));
    app.notify(t("The pattern is copied as RLE."));
  };
  const typeIn = async () => (await opening()).askForText(app);
  const place = "file";
  app.action({ label: t("Open a file…"), icon: FolderOpen, keys: ["Mod+O"], place, run: () => chooseFiles(app) });
  app.action({ label: t("Open from text…"), icon: ClipboardType, place, run: typeIn });
  app.action({ label: t("Save as a file…"), icon: Download, keys: ["Mod+S"], place, run: () => saveFile(app) });
  app.action({ label: t("Copy as RLE"), icon: ClipboardCopy, place, run: copy });
  app.action({ label: t("About this pattern"), icon: Info, place, enabled: isPattern, run: () => showAbout(app) });
  acceptDrops(app);
  showCaption(app);
}
