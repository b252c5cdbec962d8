// A frame around some cells, which follows the view. Under a hexagonal rule it leans with the rows.
import type { Rect } from "../generated/vivarium.js";
import { h } from "../ui/dom.ts";
import type { App } from "./app.ts";
import "./outline.css";

/** A box much larger than the window would lose its precision, and its dashes would be slow to paint. */
const BEYOND_VIEW = 4000;
const SMALLEST_SIDE = 3;

export class Outline {
  readonly element: HTMLElement;
  #area: Rect | null = null;

  constructor(
    private readonly app: App,
    kind: string,
  ) {
    this.element = h("div", { className: `outline ${kind}`, hidden: true });
    app.overlay(this.element);
    app.onView(() => this.show(this.#area));
  }

  show(area: Rect | null): void {
    this.#area = area;
    this.element.hidden = !area;
    if (!area) return;
    const { viewport } = this.app.stage;
    const { x, y } = viewport.pointOf(area.x, area.y);
    const { clientWidth, clientHeight } = this.app.stage.element;
    const clamp = (place: number, length: number) => Math.min(Math.max(place, -BEYOND_VIEW), length + BEYOND_VIEW);
    const [top, bottom] = [y, y + area.height * viewport.cellSize].map((edge) => clamp(edge, clientHeight));
    const start = x - (viewport.lattice === "hexagonal" ? (top - y) / 2 : 0);
    const [left, right] = [start, start + area.width * viewport.cellSize].map((edge) => clamp(edge, 2 * clientWidth));
    const box = {
      left,
      top,
      width: Math.max(right - left, SMALLEST_SIDE),
      height: Math.max(bottom - top, SMALLEST_SIDE),
    };
    for (const [side, length] of Object.entries(box)) this.element.style.setProperty(side, `${length}px`);
    this.element.classList.toggle("leaning", viewport.lattice === "hexagonal");
  }
}
