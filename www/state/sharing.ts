// Passing the board on, as a link or as a file. Any feature may begin that, and the share feature shows it.
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Part } from "../generated/vivarium.js";
import { isCancellation } from "../runtime/scheduler.ts";
import { explain, t, translate } from "../text/index.ts";
import { formatExact } from "../text/numbers.ts";
import { useLatest } from "../ui/hooks.ts";
import { copyText, download, fileStem, succeeds } from "../ui/transfer.ts";
import { autosave, board, stage } from "./board.ts";
import { notify } from "./notices.ts";
import { openDialog } from "./route.ts";

/** Chromium refuses to open an address that is longer than this. */
export const LONGEST_LINK = 2 * 2 ** 20;

/** Some chat apps and mail programs cut a longer link. */
const SAFE_LINK_LENGTH = 2000;

export function lengthProblemOf(link: string): string | undefined {
  if (link.length <= SAFE_LINK_LENGTH) return undefined;
  const length = formatExact(link.length);
  return t("This link has {0} characters: too long for most chat apps and mail. Send the file instead.", length);
}

export interface Shared {
  part: Part | undefined;
  /** It is empty if no link could be made, and `refusal` then says why. */
  link: string;
  refusal?: string;
  isPresentOnly?: boolean;
  isCopied?: boolean;
}

/** What the Share dialog shows. */
export const shared = signal<Shared>();

/** What the toolbar's Share does in place of `share`. */
export const shareInstead = signal<() => unknown>();

/**
 * Copies a link to the board, and shows it. Unless a `part` is named, a puzzle is shared without what has been tried on it.
 * Safari allows copying only during the click itself, so await nothing before this call.
 */
export async function share(
  part: Part | undefined = board.activity?.kind === "puzzle" ? "start" : undefined,
): Promise<void> {
  // The link is of one generation, which should be the one on the screen.
  void stage.pause();
  const request = part ? stage.run({ sharePart: part }) : stage.run("share");
  const link = request.then(({ fragment }) => `${stage.address}#${fragment}`);
  const usableLink = link.then((link) => (link.length <= LONGEST_LINK ? link : Promise.reject(new RangeError())));
  const isCopied = succeeds(copyText(usableLink));
  try {
    shared.value = { part, link: await link, isPresentOnly: (await request).isPresentOnly };
  } catch (error) {
    if (isCancellation(error)) return;
    shared.value = { part, link: "", refusal: explain(error) };
  }
  openDialog("share");
  // The browser may take its time, or ask the person first.
  const outcome = await isCopied;
  shared.value = { ...shared.value, isCopied: outcome };
}

/** While the component is rendered, the toolbar's Share runs this. It can check something first, and then call `share`. */
export function useShareInstead(run: () => unknown): void {
  const latest = useLatest(run);
  useLayoutEffect(() => {
    shareInstead.value = () => latest.current();
    return () => {
      shareInstead.value = undefined;
    };
  }, []);
}

/** What the board's downloads are called. Most files hold no name, so they are known by their file's, or their save's. */
export function boardStem(): string {
  return fileStem(board.about.name || autosave.current?.knownAs || (board.world ? board.rule : ""));
}

/** Downloads the whole work, or a part of it, as a file that opens again just as it is. */
export async function saveWorkFile(part?: Part): Promise<void> {
  const name = `${boardStem()}.vivarium`;
  const { bytes, warning } = await stage.run({ workFile: { part } });
  download(name, bytes as Uint8Array<ArrayBuffer>);
  if (warning) notify(translate(warning), { kind: "warning" });
}
