// Says what is in the cell under the mouse, the last touch or the keyboard cursor.
import { CircleHelp } from "lucide-static";
import type { App, Cell } from "../../shell/app.ts";
import { paced } from "../../shell/paced.ts";
import { placeLabel } from "../../shell/pointing.ts";
import { t, translate } from "../../text/index.ts";
import { h } from "../../ui/dom.ts";
import { sentenceInWords } from "../invent/phrases.ts";

const REFRESH_MS = 80;

async function phrasesOn(app: App, { x, y }: Cell): Promise<string[]> {
  const [phrases, cause] = await Promise.all([app.query({ describeWorld: [x, y] }), app.query({ cause: [x, y] })]);
  const invention = cause === null ? null : await app.query("invention");
  const sentence = cause !== null && invention?.sentences[cause];
  const why =
    invention && sentence
      ? [t("Changed by sentence {0}: {1}", Number(cause) + 1, sentenceInWords(invention, sentence))]
      : [];
  return [...phrases.map(translate), ...why];
}

export function addPointing(app: App): void {
  // With it a press only asks, which is how a finger points.
  app.tool({ label: t("Why?"), icon: CircleHelp, key: "W", cursor: "help", press() {} });
  const label = h("div", { className: "pointing", hidden: true });
  let cell: Cell | undefined;
  let isNewCell = false;
  const refresh = paced(app, REFRESH_MS, async () => {
    const phrases = cell ? await phrasesOn(app, cell) : [];
    label.hidden = !cell || phrases.length === 0;
    if (!cell) return;
    label.replaceChildren(...phrases.map((phrase) => h("div", null, phrase)));
    placeLabel(app, label, { ...cell, width: 1, height: 1 });
    if (isNewCell && app.cursor) app.announce([`${cell.x}, ${cell.y}`, ...phrases].join(". "));
    isNewCell = false;
  });
  const pointAt = (place: Cell | undefined) => {
    [cell, isNewCell] = [place, true];
    refresh();
  };
  app.overlay(label);
  app.onHover(pointAt);
  app.onView(() => pointAt(app.cursor));
  app.watch(
    (state) => state.revision,
    () => cell && refresh(),
  );
}
