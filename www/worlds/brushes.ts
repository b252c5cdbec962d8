// A world's brushes, which take the place of the pencil.
import { Paintbrush } from "lucide-static";
import type { WorldBrush } from "../generated/vivarium.js";
import type { App, Cell } from "../shell/app.ts";
import { t, translate } from "../text/index.ts";
import { slider } from "../ui/controls.ts";
import { h, uniqueId } from "../ui/dom.ts";
import { swatch } from "../ui/swatch.ts";

const LARGEST_SIZE = 41;
/** In cells. It carries over from one world to the next. */
let size = 7;

export function addBrushes(app: App, brushes: WorldBrush[]): void {
  let chosen = 0;
  let last: Cell | undefined;
  const outline = h("div", { className: "brush-outline", hidden: true });
  const paint = (to: Cell) => {
    const [from, continues] = [last ?? to, last !== undefined];
    last = to;
    return app.core.paintWorld(chosen, size, from.x, from.y, to.x, to.y, continues);
  };
  const hover = (cell: Cell | undefined) => {
    outline.hidden = !cell;
    if (!cell) return;
    const width = brushes[chosen].hasSize ? size : 1;
    const box = app.boxOf({ x: cell.x - (width - 1) / 2, y: cell.y - (width - 1) / 2, width, height: width });
    for (const side of ["left", "top", "width", "height"] as const) outline.style[side] = `${box[side]}px`;
  };
  const tool = app.tool({
    label: t("Brush"),
    icon: Paintbrush,
    key: "D",
    press(cell) {
      last = undefined;
      return paint(cell);
    },
    drag(cell) {
      hover(cell);
      return paint(cell);
    },
    // While playing, the last thing to undo may be a step and not this stroke.
    cancel: () => app.state.playing || app.core.retract(),
    hover,
  });
  const replacePencil = () => app.stage.tool === app.stage.drawTool && !app.signal.aborted && tool.use();
  app.onTool(replacePencil);
  replacePencil();
  app.onView(() => hover(undefined));
  app.overlay(outline);

  const name = uniqueId();
  const choices = brushes.map(({ label, colour }, index) => {
    const onclick = () => {
      chosen = index;
      tool.use();
    };
    return h(
      "label",
      null,
      h("input", { type: "radio", name, checked: index === 0, onclick }),
      swatch(colour),
      translate(label),
    );
  });
  const change = (value: number) => {
    size = value;
  };
  app.dock(
    h(
      "div",
      { className: "brushes" },
      h("div", { role: "radiogroup", ariaLabel: t("Brush") }, ...choices),
      slider({ label: t("Size"), min: 1, max: LARGEST_SIZE, step: 2, value: size, change }),
    ),
  );
}
