// "Make it fit". The first press finds the fits and takes the best, and each further press takes the next.
import { computed } from "@preact/signals";
import type { Fit } from "../../generated/vivarium.js";
import { board, stage } from "../../state/board.ts";
import { notify } from "../../state/notices.ts";
import { sentences, t } from "../../text/index.ts";
import { changePiece } from "./change.ts";
import { pinPaste } from "./paste-tool.ts";

/** A new object whenever the board or the piece has changed. */
const situation = computed(() => [board.revision, board.held, board.heldPrint, board.selection]);

let fits: Fit[] = [];
let nextIndex = 0;
/** As the last fit left it. Any other change needs a new search. */
let situationAfterFit: unknown;
let search = new AbortController();
let dismissNotice = () => {};

async function findFits(): Promise<Fit[]> {
  search.abort();
  const own = new AbortController();
  search = own;
  const atStart = situation.value;
  const stopWatching = situation.subscribe((now) => {
    if (now !== atStart) own.abort();
  });
  return stage.run("fit", own.signal).finally(stopWatching);
}

export async function takeNextFit(): Promise<void> {
  dismissNotice();
  pinPaste();
  await stage.pause();
  if (situation.value !== situationAfterFit) {
    await stage.apply("settle");
    fits = await findFits();
    nextIndex = 0;
  }
  const index = nextIndex;
  nextIndex = (index + 1) % fits.length;
  await changePiece({ takeFit: index });
  situationAfterFit = situation.value;

  const { swallows, replacesShips } = fits[index];
  const effect = swallows ? t("It swallows what comes.") : t("It sends on what comes.");
  const cost = replacesShips && t("It takes the place of the ships in its way.");
  const action = fits.length > 1 ? { label: t("Next fit"), run: takeNextFit } : undefined;
  dismissNotice = notify(sentences(t("Fit {0} of {1}.", index + 1, fits.length), effect, cost), { action });
}
