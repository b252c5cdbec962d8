// Says what will come of the hovering piece, and has the board show it.
import type { Foreseen } from "../../generated/vivarium.js";
import { isCancellation } from "../../runtime/scheduler.ts";
import type { App } from "../../shell/app.ts";
import { explain, sentences, t } from "../../text/index.ts";
import { formatCount } from "../../text/numbers.ts";
import { select } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";

const SPANS = [30, 100, 250, 500, 1000, 4000];
/** While the board plays, the future is worked out again only this often. */
const REST_MS = 400;

/** Kept from one piece to the next. */
let generations = 500;

function inWords({ fate, with: after, without }: Foreseen): string {
  const fates = {
    apart: t("It meets nothing."),
    whole: t("It comes out whole."),
    changed: t("It does not stay whole."),
  };
  return sentences(fates[fate], t("Cells: {0}, or {1} without it.", formatCount(after), formatCount(without)));
}

/** Each look ahead gives way to the next. */
export function lookAhead(app: App, tell: (sentence: string) => void = () => {}): () => void {
  let looking = new AbortController();
  const look = () => {
    looking.abort();
    if (!app.state.held) return;
    looking = new AbortController();
    app.stage.run({ foresee: generations }, looking.signal).then(
      (found) => tell(inWords(found)),
      (error) => isCancellation(error) || tell(explain(error)),
    );
  };
  app.signal.addEventListener("abort", () => looking.abort());
  app.watch(
    ({ held, heldPrint, playing, revision }) => [
      held,
      heldPrint,
      playing ? Math.floor(performance.now() / REST_MS) : revision,
    ],
    look,
  );
  return look;
}

export function foresight(app: App): HTMLElement {
  const words = h("p", { role: "status" });
  const look = lookAhead(app, (sentence) => words.textContent === sentence || words.replaceChildren(sentence));
  const span = select({
    label: t("Look ahead"),
    options: SPANS.map((value) => ({ label: t("{0} generations on", formatCount(value)), value })),
    value: generations,
    change: (value) => {
      generations = value;
      look();
    },
  });
  return h("div", { className: "foresight" }, span, words);
}
