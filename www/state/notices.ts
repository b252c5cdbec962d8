// What the page says over the board, and to screen readers.
import { signal } from "@preact/signals";
import { isCancellation } from "../runtime/scheduler.ts";
import { explain, sentences } from "../text/index.ts";

export interface NoticeOptions {
  /** Warnings and errors stay until they are dismissed or the board that they speak of has gone. */
  kind?: "warning" | "error";
  /** A button. The one that is `"reload"` saves the work first. */
  action?: { label: string; run(): unknown } | "reload";
  /** For what stays true whatever is on the board. */
  lasting?: boolean;
}

export interface Notice extends NoticeOptions {
  sentence: string;
}

const MOST_SHOWN = 3;
const SHOWN_MS = 5000;
const ANNOUNCEMENT_DELAY_MS = 120;

export const notices = signal<Notice[]>([]);
export const announcement = signal("");

export function dismiss(notice: Notice | undefined): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

/** Gives the way to take it away. */
export function notify(sentence: string, options: NoticeOptions = {}): () => void {
  const notice = { sentence, ...options };
  const shown = [...notices.peek().filter((other) => other.sentence !== sentence), notice];
  notices.value = shown;
  if (shown.length > MOST_SHOWN) dismiss(shown.find(({ lasting }) => !lasting));
  if (!notice.kind) announce(sentence);
  if (!notice.kind && !notice.lasting) setTimeout(() => dismiss(notice), notice.action ? 2 * SHOWN_MS : SHOWN_MS);
  return () => dismiss(notice);
}

/** Takes away what was said about the board that has gone, or only the notices of one kind. */
export function clearNotices(kind?: NoticeOptions["kind"]): void {
  notices.value = notices.peek().filter((notice) => notice.lasting || (kind !== undefined && notice.kind !== kind));
}

/** Shows why something failed, unless it was cancelled. A promise that is rejected unhandled comes here by itself. */
export function report(error: unknown, sentenceBefore = ""): void {
  if (isCancellation(error)) return;
  const needsReload = (error as { needsReload?: true } | null)?.needsReload;
  notify(sentences(sentenceBefore, explain(error)), { kind: "error", action: needsReload && "reload" });
}

let waitingAnnouncement: ReturnType<typeof setTimeout> | undefined;

/** Tells a screen reader. Of several sentences in quick succession, only the last is spoken. */
export function announce(sentence: string): void {
  clearTimeout(waitingAnnouncement);
  announcement.value = "";
  waitingAnnouncement = setTimeout(() => {
    announcement.value = sentence;
  }, ANNOUNCEMENT_DELAY_MS);
}
