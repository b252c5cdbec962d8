// The shape and size of the universe.
import type { RuleChange } from "../../generated/vivarium.js";
import type { App } from "../../shell/app.ts";
import { explain, t } from "../../text/index.ts";
import { field, note, row, section } from "../../ui/controls.ts";
import { h, problemLine } from "../../ui/dom.ts";
import { numberBox } from "../../ui/number-box.ts";

const FIRST_SIZE = { width: 100, height: 60 };
const LARGEST_SIDE = 2_000_000_000;

export function gridEditor(app: App): HTMLElement {
  const shapes = [
    ["", t("Endless"), t("Nothing ever meets an edge.")],
    ["P", t("Plane with edges"), t("Everything beyond the edge is dead.")],
    ["T", t("Torus"), t("What leaves at one edge returns at the opposite one.")],
    ["K", t("Klein bottle"), t("Like a torus, but one pair of edges is joined mirrored.")],
    ["C", t("Cross-surface"), t("Both pairs of edges are joined mirrored.")],
    ["S", t("Sphere"), t("The top joins the left edge, and the bottom joins the right.")],
  ];
  const shape = h("select", null, ...shapes.map(([value, label]) => h("option", { value }, label)));
  const side = (label: string, value: number) => numberBox({ label, min: 0, max: LARGEST_SIDE, value, change: resize });
  const [width, height] = [side(t("Width"), FIRST_SIZE.width), side(t("Height"), FIRST_SIZE.height)];
  const size = row(width, height);
  const meaning = note();
  const problem = problemLine();

  let lastSize = FIRST_SIZE;

  function show(): void {
    const { grid } = app.state.ruleParts;
    shape.value = grid?.shape ?? "";
    // A side of 0 is endless, which only some shapes allow. So it is not offered to the next one.
    lastSize = grid ?? (lastSize.width && lastSize.height ? lastSize : FIRST_SIZE);
    width.set(lastSize.width);
    height.set(lastSize.height);
    size.hidden = !grid;
    height.input.disabled = grid?.shape === "S";
    meaning.textContent = shapes[shape.selectedIndex][2];
    problem.textContent = "";
  }

  function resize(): void {
    const across = width.read();
    const down = height.read();
    if (across !== undefined && down !== undefined) void apply({ size: [across, down] });
  }

  async function apply(setRule: RuleChange): Promise<void> {
    try {
      await app.apply({ setRule });
      show();
      if (app.state.grid) await app.fit();
    } catch (error) {
      show();
      problem.textContent = explain(error);
    }
  }

  shape.onchange = () => apply({ shape: shape.value || null });
  app.watch((state) => state.rule, show);
  return section(t("Grid"), field(t("Shape"), shape), meaning, size, problem);
}
