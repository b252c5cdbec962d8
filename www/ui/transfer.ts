// Moving data in and out of the page.
import { failure } from "../text/index.ts";
import { h } from "./dom.ts";

const DOWNLOAD_GRACE_MS = 60_000;

export function download(name: string, content: Blob | string): void {
  const href = URL.createObjectURL(typeof content === "string" ? new Blob([content]) : content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
}

/** A title as the stem of a file's name. */
export const fileStem = (title: string): string =>
  title
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join("-")
    .slice(0, 60) ?? "vivarium";

/**
 * Safari allows copying only during the click or key press itself. So await nothing before this call, not even a
 * script, and pass a text that is still being made as a promise.
 */
export async function copyText(text: string | Promise<string>): Promise<void> {
  const blob = Promise.resolve(text).then((ready) => new Blob([ready], { type: "text/plain" }));
  blob.catch(() => {});
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  } catch {
    if (!copyBySelection(await text)) throw failure("The browser did not allow copying to the clipboard.");
  }
}

export const succeeds = (attempt: Promise<unknown>): Promise<boolean> =>
  attempt.then(
    () => true,
    () => false,
  );

/** The only way on a host without HTTPS, such as one on a school's network. */
function copyBySelection(value: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const box = h("textarea", { value, readOnly: true, className: "unseen" });
  (document.querySelector("dialog[open]") ?? document.body).append(box);
  box.select();
  const copied = document.execCommand("copy");
  box.remove();
  focused?.focus();
  return copied;
}

/** Opens the file picker. The list is empty if it is dismissed. */
export function pickFiles(): Promise<File[]> {
  return new Promise((picked) => {
    const input = h("input", { type: "file", multiple: true });
    input.onchange = input.oncancel = () => picked([...(input.files ?? [])]);
    input.click();
  });
}
