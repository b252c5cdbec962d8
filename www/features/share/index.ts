// Share begins to copy its link at once, and fetches its dialog meanwhile.

import { Share2 } from "lucide-static";
import type { Part } from "../../generated/vivarium.js";
import { fetched } from "../../runtime/network.ts";
import { activityOf } from "../../shell/activity.ts";
import type { App } from "../../shell/app.ts";
import { t } from "../../text/index.ts";
import { copyText, succeeds } from "../../ui/transfer.ts";

/** Chromium opens no longer address. */
const LONGEST_LINK = 2 * 2 ** 20;

export default function addShare(app: App): void {
  app.action({ label: t("Share"), icon: Share2, keys: ["L"], place: "toolbar", run: () => share(app) });
}

/** Unless a `part` is named, a puzzle is shared without what has been tried on it. */
export async function share(
  app: App,
  part: Part | undefined = activityOf(app.state) === "puzzle" ? "start" : undefined,
): Promise<void> {
  // The link is of one generation, which should be the one on the screen.
  void app.pause();
  const made = part ? app.stage.run({ sharePart: part }) : app.stage.run("share");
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
    part,
  });
}
