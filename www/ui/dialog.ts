import { X } from "lucide-static";
import { t } from "../text/index.ts";
import { button } from "./button.ts";
import { type Child, h, uniqueId } from "./dom.ts";

/** A title with a close button. */
export function heading(title: string, id: string, close: () => void): HTMLElement {
  const closer = button({ label: t("Close"), icon: X, iconOnly: true, run: close });
  return h("div", { className: "heading" }, h("h2", { id }, title), closer);
}

/** Shows a modal dialog, which removes itself when it closes. */
export function openDialog(title: string, ...content: Child[]): HTMLDialogElement {
  const id = uniqueId();
  const dialog = h("dialog", { "aria-labelledby": id });
  const body = h("div", { className: "content", tabIndex: 0 }, ...content);
  dialog.append(
    heading(title, id, () => dialog.close()),
    body,
  );
  dialog.addEventListener("close", () => dialog.remove());
  // Its children cover the dialog, so only a press on the backdrop has it as the target.
  dialog.addEventListener("mousedown", ({ target }) => target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  body.querySelector<HTMLElement>("input[type=text]:not([readonly]), textarea:not([readonly]), .primary")?.focus();
  return dialog;
}

/** Asks a question. The answer is undefined if the dialog is dismissed. */
export function choose<Value>(
  title: string,
  question: Child,
  choices: { label: string; value: Value }[],
): Promise<Value | undefined> {
  return new Promise((answer) => {
    const buttons = choices.map(({ label, value }, index) => {
      const run = () => {
        answer(value);
        dialog.close();
      };
      return button({ label, primary: index === 0, run });
    });
    const words = typeof question === "string" ? h("p", null, question) : question;
    const dialog = openDialog(title, words, h("div", { className: "row" }, ...buttons));
    dialog.addEventListener("close", () => answer(undefined));
  });
}
