// A tint over some cells, which follows the view.
import type { App, Cell } from "./app.ts";
import "./outline.css";

const SVG = "http://www.w3.org/2000/svg";

export class Patch {
  readonly #path = document.createElementNS(SVG, "path");
  #cells: Cell[] = [];

  constructor(
    private readonly app: App,
    kind: string,
  ) {
    const element = document.createElementNS(SVG, "svg");
    element.classList.add("patch", kind);
    element.ariaHidden = "true";
    element.append(this.#path);
    app.overlay(element);
    app.onView(() => this.show(this.#cells));
  }

  show(cells: Cell[]): void {
    this.#cells = cells;
    const outlines = cells.map((cell) => this.app.stage.viewport.cornersOf(cell).map(({ x, y }) => `${x} ${y}`));
    this.#path.setAttribute("d", outlines.map((corners) => `M${corners.join("L")}z`).join(""));
  }
}
