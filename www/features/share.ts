// Share begins to copy its link at once, and fetches its dialog meanwhile.

import { fetched } from "../core/network.ts";
import type { App } from "../shell/app.ts";
import { copyText, succeeds } from "../ui/transfer.ts";

/** Chromium opens no longer address. */
const LONGEST_LINK = 2 * 2 ** 20;

export async function share(app: App): Promise<void> {
  const link = app.board.link();
  const usableLink = link.then((link) => (link.length <= LONGEST_LINK ? link : Promise.reject(new RangeError())));
  const isCopied = succeeds(copyText(usableLink));
  const { showShare } = await fetched(import("../dialogs/share.ts"));
  await showShare(app, { link, isUsable: await succeeds(usableLink), isCopied });
}
