// Share begins to copy its link at once, and fetches its dialog meanwhile.

import { Share2 } from "lucide-static";
import { fetched } from "../../runtime/network.ts";
import type { App } from "../../shell/app.ts";
import { t } from "../../text/index.ts";
import { copyText, succeeds } from "../../ui/transfer.ts";

/** Chromium opens no longer address. */
const LONGEST_LINK = 2 * 2 ** 20;

export default function share(app: App): void {
  app.action({ label: t("Share"), icon: Share2, keys: ["L"], place: "toolbar", run: () => copyLink(app) });
}

async function copyLink(app: App): Promise<void> {
  // The link is of one generation, which should be the one on the screen.
  void app.pause();
  const made = app.stage.run("share");
  const link = made.then(({ fragment }) => `${app.stage.address}#${fragment}`);
  const usableLink = link.then((link) => (link.length <= LONGEST_LINK ? link : Promise.reject(new RangeError())));
  const isCopied = succeeds(copyText(usableLink));
  const { showShare } = await fetched(import("./dialog.ts"));
  await showShare(app, {
    link,
    isPresentOnly: made.then(
      (made) => made.isPresentOnly,
      () => false,
    ),
    isUsable: await succeeds(usableLink),
    isCopied,
  });
}
