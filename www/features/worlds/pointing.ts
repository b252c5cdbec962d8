// Says what is in the cell under the mouse, the last touch or the keyboard cursor.
import type { App, Cell } from "../../shell/app.ts";
import { paced } from "../../shell/paced.ts";
import { placeLabel } from "../../shell/pointing.ts";
import { translate } from "../../text/index.ts";
import { h } from "../../ui/dom.ts";

const REFRESH_MS = 80;

export function addPointing(app: App): void {
  const label = h("div", { className: "pointing", hidden: true });
  let cell: Cell | undefined;
  let isNewCell = false;
  const refresh = paced(app, REFRESH_MS, async () => {
    const phrases = cell ? (await app.query({ describeWorld: [cell.x, cell.y] })).map(translate) : [];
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
