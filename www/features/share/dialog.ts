// The link that Share has copied, and the other ways to pass a board on.

import { Copy, Download, Image, Send } from "lucide-static";
import { isCancellation } from "../../runtime/scheduler.ts";
import type { App } from "../../shell/app.ts";
import { explain, t } from "../../text/index.ts";
import { formatExact } from "../../text/numbers.ts";
import { button, note, row, section } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h } from "../../ui/dom.ts";
import { copyText, succeeds } from "../../ui/transfer.ts";
import { saveFile } from "../files/index.ts";
import { askForPicture } from "../pictures/index.ts";

/** Some chat apps and mail programs cut a longer link. */
const SAFE_LINK_LENGTH = 2000;

interface Shared {
  link: Promise<string>;
  isPresentOnly: Promise<boolean>;
  /** Whether there is a link, and a browser would open it. */
  isUsable: boolean;
  isCopied: Promise<boolean>;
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
  if (link && link.length > SAFE_LINK_LENGTH) {
    const length = formatExact(link.length);
    problem = app.state.isWorld
      ? t(
          "This link has {0} characters: too long for most chat apps and mail. Export the world from “Saves and earlier work”, and send that file.",
          length,
        )
      : t("This link has {0} characters: too long for most chat apps and mail. Send the file instead.", length);
    if (!shared.isUsable) link = undefined;
  }
  const address = link
    ? copyable(t("Link"), link, t("Link copied. It opens these cells, this generation and this view."))
    : undefined;
  const embed =
    link && copyable(t("Embed code"), iframeCode(link, app.state.about.name || "Vivarium"), t("Code copied."));
  const send = (url: string) => navigator.share({ url }).catch(() => {});
  const dialog = openDialog(
    t("Share"),
    problem && h("p", { className: "problem", role: "alert" }, problem),
    address?.element,
    (await shared.isPresentOnly) &&
      note(
        t("To stay short, the link holds only this generation. The earlier ones, and any later changes, are left out."),
      ),
    row(
      button({
        label: t("Save as a file…"),
        icon: Download,
        primary: problem !== "" && !app.state.isWorld,
        run: instead(() => saveFile(app)),
      }),
      button({ label: t("Picture or animation…"), icon: Image, run: instead(() => askForPicture(app)) }),
      link && "share" in navigator && button({ label: t("Send…"), icon: Send, run: () => send(link) }),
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
