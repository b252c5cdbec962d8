import { CircleAlert, Info, TriangleAlert, X } from "lucide-static";
import { t } from "../text/index.ts";
import { button } from "../ui/button.ts";
import { h, icon } from "../ui/dom.ts";

export interface NoticeOptions {
  /** Warnings and errors stay until they are dismissed or the board that they speak of has gone. */
  kind?: "warning" | "error";
  action?: { label: string; run: () => unknown };
  /** For what stays true whatever is on the board. */
  lasting?: boolean;
}

const MOST_SHOWN = 3;
const SHOWN_MS = 5000;
const ANNOUNCEMENT_DELAY_MS = 120;

export class Notices {
  readonly element = h("div", { className: "notices" });
  /** Heard by screen readers only. */
  readonly announcer = h("p", { className: "unseen", role: "status" });
  #announcement: ReturnType<typeof setTimeout> | undefined;

  /** Gives the way to take it away. */
  show(sentence: string, { kind, action, lasting }: NoticeOptions = {}): () => void {
    const words = h("p", null, sentence);
    const notice = h("div", { className: "notice floating", role: kind ? "alert" : undefined, "data-kind": kind });
    const dismiss = () => notice.remove();
    const act = () => {
      dismiss();
      return action?.run();
    };
    notice.append(icon(kind === "error" ? CircleAlert : kind ? TriangleAlert : Info), words);
    if (action) notice.append(button({ label: action.label, run: act }));
    notice.append(button({ label: t("Dismiss"), icon: X, iconOnly: true, run: dismiss }));
    notice.classList.toggle("lasting", Boolean(lasting));
    for (const other of this.element.querySelectorAll("p"))
      if (other.textContent === sentence) other.parentElement?.remove();
    this.element.append(notice);
    if (this.element.childElementCount > MOST_SHOWN) this.element.querySelector(".notice:not(.lasting)")?.remove();
    if (!kind) this.announce(sentence);
    if (!kind && !lasting) setTimeout(dismiss, action ? 2 * SHOWN_MS : SHOWN_MS);
    return dismiss;
  }

  /** Takes away what was said about the board that has gone, or only the notices that match a selector. */
  clear(selector = ""): void {
    for (const notice of this.element.querySelectorAll(`.notice:not(.lasting)${selector}`)) notice.remove();
  }

  /** Of several in quick succession, only the last is spoken. */
  announce(sentence: string): void {
    clearTimeout(this.#announcement);
    this.announcer.textContent = "";
    this.#announcement = setTimeout(() => this.announcer.append(sentence), ANNOUNCEMENT_DELAY_MS);
  }
}
