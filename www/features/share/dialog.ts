// The link that Share has copied, and the other ways to pass a board on.

import { Copy, Download, Image, Puzzle, QrCode, Send } from "lucide-static";
import type { Part } from "../../generated/vivarium.js";
import { isCancellation } from "../../runtime/scheduler.ts";
import { activityOf } from "../../shell/activity.ts";
import type { App } from "../../shell/app.ts";
import { explain, t } from "../../text/index.ts";
import { formatExact } from "../../text/numbers.ts";
import { button, note, row, section } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h, problemLine } from "../../ui/dom.ts";
import { copyText, download, succeeds } from "../../ui/transfer.ts";
import { saveFile } from "../files/index.ts";
import { boardStem } from "../files/name.ts";
import { askForPicture } from "../pictures/index.ts";
import { showCode } from "./qr.ts";

/** Some chat apps and mail programs cut a longer link. */
const SAFE_LINK_LENGTH = 2000;

interface Shared {
  link: Promise<string>;
  isPresentOnly: Promise<boolean>;
  /** Whether there is a link, and a browser would open it. */
  isUsable: boolean;
  isCopied: Promise<boolean>;
  part?: Part;
}

const escaped = (words: string) => words.replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

function iframeCode(link: string, title: string): string {
  const address = new URL(`embed.html${link.slice(link.indexOf("#"))}`, location.href).href;
  return `<iframe src="${escaped(address)}" title="${escaped(title)}" width="640" height="420" loading="lazy" style="border:0;max-width:100%"></iframe>`;
}

/** Text to take away, with a button that copies it and a line that says how that went. */
function copyable(label: string, value: string, copied: string) {
  const box = h("input", { type: "text", readOnly: true, value, ariaLabel: label, onfocus: () => box.select() });
  const outcome = Object.assign(note(), { role: "status" });
  const refused = t("The browser did not allow copying. Select the text and copy it yourself.");
  const report = async (isCopied: Promise<boolean>) => outcome.replaceChildren((await isCopied) ? copied : refused);
  const copy = () => report(succeeds(copyText(value)));
  const line = h("div", { className: "entry" }, box, button({ label: t("Copy"), icon: Copy, run: copy }));
  return { element: h("div", { className: "field" }, line, outcome), report };
}

function copiedInWords({ state }: App, part: Part | undefined): string {
  if (part === "start") return t("Link copied. It opens the puzzle, without anything that has been tried on it.");
  if (part === "attempt") return t("Link copied. It opens the puzzle with your solution, which is then checked again.");
  if (activityOf(state) === "experiment") return t("Link copied. It opens this board, and repeats the experiment.");
  return t("Link copied. It opens these cells, this generation and this view.");
}

export async function showShare(app: App, shared: Shared): Promise<void> {
  const instead = (run: () => unknown) => () => {
    dialog.close();
    return run();
  };
  let problem = "";
  let link = await shared.link.catch((error) => {
    if (isCancellation(error)) throw error;
    problem = explain(error);
    return undefined;
  });
  let save = () => saveFile(app);
  if (link && link.length > SAFE_LINK_LENGTH) {
    const [length, text] = [formatExact(link.length), `${link}\n`];
    problem = t("This link has {0} characters: too long for most chat apps and mail. Send the file instead.", length);
    // No pattern format can hold a world, a puzzle or an experiment, but a file with a link in it opens too.
    if (app.state.isWorld || app.state.activity) save = async () => download(`${boardStem(app)}.txt`, text);
    if (!shared.isUsable) link = undefined;
  }
  const address = link ? copyable(t("Link"), link, copiedInWords(app, shared.part)) : undefined;
  const embed =
    link &&
    copyable(
      t("Embed code"),
      iframeCode(link, app.state.about.name || (await app.query("invention"))?.title || "Vivarium"),
      t("Code copied."),
    );
  const send = (url: string) => navigator.share({ url }).catch(() => {});
  const dialog = openDialog(
    t("Share"),
    problem && problemLine(problem),
    address?.element,
    (await shared.isPresentOnly) &&
      note(
        t("To stay short, the link holds only this generation. The earlier ones, and any later changes, are left out."),
      ),
    row(
      link && button({ label: t("QR code"), icon: QrCode, run: () => showCode(link) }),
      button({
        label: t("Save as a file…"),
        icon: Download,
        primary: problem !== "",
        run: instead(save),
      }),
      button({ label: t("Picture or animation…"), icon: Image, run: instead(() => askForPicture(app)) }),
      link && "share" in navigator && button({ label: t("Send…"), icon: Send, run: () => send(link) }),
      !shared.part &&
        button({ label: t("Make a puzzle…"), icon: Puzzle, run: instead(() => app.shell.runAction("Shift+P")) }),
    ),
    embed &&
      section(
        t("Put it in a page"),
        note(t("This code shows a live board, even on sites that allow no scripts.")),
        embed.element,
      ),
  );
  await address?.report(shared.isCopied);
}
