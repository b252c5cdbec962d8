// "Why?": counts the neighbours of the cell pointed at, and says what becomes of it.
import { CircleHelp } from "lucide-static";
import type { Explanation } from "../../generated/vivarium.js";
import { actionButton } from "../../shell/action-button.ts";
import type { App, Cell } from "../../shell/app.ts";
import { Outline } from "../../shell/outline.ts";
import { paced } from "../../shell/paced.ts";
import { Patch } from "../../shell/patch.ts";
import { placeLabel } from "../../shell/pointing.ts";
import { fateOf } from "../../text/fate.ts";
import { t } from "../../text/index.ts";
import { note, row, section } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";

const REFRESH_MS = 50;
/** Smaller cells have no room for a number. */
const SMALLEST_NUMBERED = 12;
const MOST_NUMBERED = 99;
/** The label stands clear of a neighbourhood up to this range. */
const WIDEST_CLEARED = 5;

export function whySection(app: App): Node {
  const sentence = h("p", { className: "fate" });
  const label = h("div", { className: "pointing", hidden: true, ariaHidden: "true" });
  const numbers = h("div", { className: "neighbours", ariaHidden: "true" });
  const [middle, reach] = [new Outline(app, "asked"), new Outline(app, "reach")];
  const neighbourhood = new Patch(app, "reach");
  app.overlay(numbers);
  app.overlay(label);
  let cell: Cell | undefined;

  const show = (at: Cell | undefined, explanation: Explanation | undefined) => {
    label.hidden = !explanation;
    sentence.textContent = label.textContent = explanation ? fateOf(explanation) : t("Point at a cell.");
    middle.show(at ? { ...at, width: 1, height: 1 } : null);
    const range = explanation?.range ?? 0;
    const around = at && { x: at.x - range, y: at.y - range, width: 2 * range + 1, height: 2 * range + 1 };
    // A plain square needs only its outline, and a very wide neighbourhood comes without its places.
    const places = explanation?.places ?? [];
    const isSquare = app.state.lattice === "square" && places.length >= (2 * range + 1) ** 2 - 1;
    reach.show(around && (isSquare || places.length === 0) ? around : null);
    neighbourhood.show(at && !isSquare ? places.map(([dx, dy]) => ({ x: at.x + dx, y: at.y + dy })) : []);
    numbers.replaceChildren(...(at && explanation ? numbered(app, at, explanation) : []));
    if (at) placeLabel(app, label, range <= WIDEST_CLEARED && around ? around : { ...at, width: 1, height: 1 });
  };
  const refresh = paced(app, REFRESH_MS, async () => {
    const at = cell;
    // A world may have taken the board since the question was asked.
    show(at, at && (await app.query({ explain: [at.x, at.y] }).catch(() => undefined)));
  });
  const ask = (at: Cell | undefined) => {
    cell = at;
    refresh();
  };

  // With this tool a press only asks, and the answer stays when the pointer leaves for the Step button.
  let pinned: Cell | undefined;
  const pin = (at: Cell | undefined) => {
    pinned = at;
    ask(at);
  };
  const tool = app.tool({ cursor: "help", press: pin, drag: pin });
  const run = () => (tool.isInUse ? tool.leave() : tool.use());
  const action = { label: t("Why?"), icon: CircleHelp, keys: ["W"], checked: () => tool.isInUse, run };
  app.action(action);
  app.onHover((at) => ask(at ?? pinned));
  app.onTool(() => pin(undefined));
  app.onView(refresh);
  app.watch((state) => state.revision, refresh);
  show(undefined, undefined);

  const hint = note(t("Turn on Why? to tap cells without drawing, and to watch one as you step."));
  return section(t("Why cells live and die"), row(actionButton(app, action), sentence), hint);
}

/** Counts the live neighbours off or, if they differ in weight, gives each its weight. */
function numbered(app: App, { x, y }: Cell, { places, weight }: Explanation): Node[] {
  const { viewport } = app.stage;
  const counted = places.filter((place) => place[2] !== 0);
  if (viewport.cellSize < SMALLEST_NUMBERED || counted.length > MOST_NUMBERED) return [];
  return counted.map(([dx, dy, own], index) => {
    const number = h("b", null, String(weight === null ? index + 1 : own));
    const { left, top, height } = app.boxOf({ x: x + dx, y: y + dy, width: 1, height: 1 });
    Object.assign(number.style, { left: `${left}px`, top: `${top}px`, fontSize: `${height}px` });
    return number;
  });
}
