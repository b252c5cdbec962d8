// Moving data in and out of the page.
import { failure } from "../text/index.ts";

const DOWNLOAD_GRACE_MS = 60_000;
const LONGEST_STEM = 60;
const TYPES: Record<string, string> = { ".csv": "text/csv", ".txt": "text/plain" };

/** A phone adds ".txt" to a file that has no type, or the type of plain text. It leaves the name of unknown bytes alone. */
const typeOf = (name: string) => TYPES[name.slice(name.lastIndexOf("."))] ?? "application/octet-stream";

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content], { type: typeOf(name) }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
}

/** A title as the stem of a file's name. Marks stay, since Hindi and Thai write their vowels with them. */
export function fileStem(title: string): string {
  const words = title
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? ["vivarium"];
  return [...words.join("-")].slice(0, LONGEST_STEM).join("");
}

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
  const box = Object.assign(document.createElement("textarea"), { value, readOnly: true, className: "unseen" });
  (document.querySelector("dialog[open]") ?? document.body).append(box);
  box.select();
  const copied = document.execCommand("copy");
  box.remove();
  focused?.focus();
  return copied;
}

/** What systems put into folders by themselves. */
const SYSTEM_FILE = /^(\.|~\$|__MACOSX$|thumbs\.db$|desktop\.ini$)/i;
/** More than anything here takes, so that a whole disk is refused without being read to its end. */
const MOST_FILES_FOUND = 1000;

async function addFilesIn(entry: FileSystemEntry, files: File[]): Promise<void> {
  if (SYSTEM_FILE.test(entry.name) || files.length >= MOST_FILES_FOUND) return;
  if (entry.isFile) {
    files.push(await new Promise((found, failed) => (entry as FileSystemFileEntry).file(found, failed)));
    return;
  }
  // Each call gives only some of the entries.
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((found, failed) => reader.readEntries(found, failed));
    if (entries.length === 0) return;
    for (const inner of entries) await addFilesIn(inner, files);
  }
}

/** With those inside any folder. Call it during the drop's event, after which the browser gives nothing. */
export async function droppedFiles(transfer: DataTransfer): Promise<{ files: File[]; hasFolder: boolean }> {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return { files: [...transfer.files], hasFolder: false };
  const files: File[] = [];
  for (const entry of entries) await addFilesIn(entry, files);
  return { files, hasFolder: true };
}

/** Opens the file picker. The list is empty if it is dismissed. */
export function pickFiles(): Promise<File[]> {
  return new Promise((picked) => {
    // On iOS, an input outside the document may never report its files. An older one reports no dismissal.
    document.querySelector("body > input[type=file]")?.remove();
    const input = Object.assign(document.createElement("input"), { type: "file", multiple: true, hidden: true });
    document.body.append(input);
    function finish(): void {
      picked([...(input.files ?? [])]);
      input.remove();
    }
    input.onchange = finish;
    input.oncancel = finish;
    input.click();
  });
}
