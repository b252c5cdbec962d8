// A world's brushes, which take the place of the pencil.
import { Paintbrush } from "lucide-static";
import type { WorldBrush } from "../../generated/vivarium.js";
import type { App, Cell } from "../../shell/app.ts";
import { t, translate } from "../../text/index.ts";
import { slider } from "../../ui/controls.ts";
import { h, uniqueId } from "../../ui/dom.ts";
import { swatch } from "../../ui/swatch.ts";
import { restriction } from "./views.ts";

const LARGEST_SIZE = 41;

const isOffered = (brush: number) => restriction.brushes?.includes(brush) ?? true;

export function addBrushes(app: App, brushes: WorldBrush[]): void {
  let last: Cell | undefined;
  const outline = h("div", { className: "brush-outline", hidden: true });
  const paint = (to: Cell) => {
    const [from, continues] = [last ?? to, last !== undefined];
    last = to;
    const { brush, brushSize: size } = app.state;
    if (!isOffered(brush)) return;
    return app.apply({ paint: { brush, size, from: [from.x, from.y], to: [to.x, to.y], continues } });
  };
  const hover = (cell: Cell | undefined) => {
    outline.hidden = !cell;
    if (!cell) return;
    const width = brushes[app.state.brush]?.hasSize ? app.state.brushSize : 1;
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
    cancel: () => app.apply("retract"),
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
      app.stage.setTools({ brush: index });
      tool.use();
    };
    return h("label", null, h("input", { type: "radio", name, onclick }), swatch(colour), translate(label));
  });
  const change = (brushSize: number) => app.stage.setTools({ brushSize });
  const size = slider({ label: t("Size"), min: 1, max: LARGEST_SIZE, step: 2, value: app.state.brushSize, change });
  app.watch(
    ({ brush, brushSize }) => [brush, brushSize],
    ([brush, brushSize]) => {
      Object.assign(choices[brush]?.control ?? {}, { checked: true });
      size.set(brushSize);
    },
  );
  const bar = h(
    "div",
    { className: "brushes" },
    h("div", { role: "radiogroup", ariaLabel: t("Brush") }, ...choices),
    size,
  );
  const offer = () => {
    for (const [brush, choice] of choices.entries()) choice.hidden = !isOffered(brush);
    const first = choices.findIndex((choice) => !choice.hidden);
    bar.hidden = first < 0;
    if (first >= 0 && choices[app.state.brush]?.hidden !== false) app.stage.setTools({ brush: first });
  };
  restriction.changed.listen(offer, app.signal);
  offer();
  app.dock(bar);
}
