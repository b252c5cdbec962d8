// Drawing lines, rectangles and floods, with or without symmetry. Freehand and flood erase if they begin on a live cell.
import type { Drawing, Images, Shape } from "../../generated/vivarium.js";
import type { App, Cell, ToolHandle } from "../../shell/app.ts";
import { t } from "../../text/index.ts";
import { button, select } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";

export class Shapes {
  #shape: Shape | "freehand" = "line";
  #symmetry: Images = "none";
  readonly #handle: ToolHandle;
  /** A press must first ask what its cell holds, so the rest of the gesture waits for this. */
  #drawing: Promise<Drawing> | undefined;

  constructor(
    private readonly app: App,
    private readonly selectTool: ToolHandle,
  ) {
    this.#handle = app.tool({
      press: (cell) => this.#press(cell),
      drag: (cell) => this.#drawing?.then((drawing) => this.#drag(drawing, cell)),
      release: () => this.#drawing?.then((drawing) => this.#isDraggedOut && this.#draw(drawing, false)),
      cancel: () => this.#drawing?.then(() => app.apply(this.#isDraggedOut ? { sketch: null } : "retract")),
    });
    app.watch(
      (state) => state.isWorld,
      (isWorld) => isWorld && this.#handle.leave(),
    );
  }

  get isInUse(): boolean {
    return this.#handle.isInUse;
  }

  begin(): void {
    this.#handle.use();
  }

  end(): void {
    this.selectTool.use();
  }

  controls(): HTMLElement[] {
    const choice = <Value extends string>(
      label: string,
      names: Record<Value, string>,
      value: Value,
      change: (value: Value) => unknown,
    ) =>
      select({
        label,
        value,
        change,
        options: Object.entries<string>(names).map(([value, label]) => ({ label, value: value as Value })),
      });
    const shapes = { freehand: t("Freehand"), line: t("Line"), rectangle: t("Rectangle"), flood: t("Flood fill") };
    const symmetries = {
      none: t("No symmetry"),
      leftAndRight: t("Mirror left and right"),
      topAndBottom: t("Mirror top and bottom"),
      bothWays: t("Mirror both ways"),
      fourTurns: t("Turn four ways"),
      turnsAndMirrors: t("Turn and mirror"),
    };
    const shape = choice(t("Shape"), shapes, this.#shape, (value) => {
      this.#shape = value;
    });
    const symmetry = choice(t("Symmetry"), symmetries, this.#symmetry, (value) => {
      this.#symmetry = value;
    });
    return [
      h("div", { className: "group" }, shape, symmetry),
      button({ label: t("Done"), shortcut: "Esc", run: () => this.end() }),
    ];
  }

  get #isDraggedOut(): boolean {
    return this.#shape === "line" || this.#shape === "rectangle";
  }

  async #press({ x, y }: Cell): Promise<unknown> {
    const { app } = this;
    const shape = this.#shape === "freehand" ? "line" : this.#shape;
    this.#drawing = app.query({ cell: [x, y] }).then((old) => {
      const state = old === app.state.drawState && !this.#isDraggedOut ? 0 : app.state.drawState;
      return { shape, from: [x, y], to: [x, y], state, images: this.#symmetry };
    });
    const drawing = await this.#drawing;
    return this.#isDraggedOut ? app.apply({ sketch: drawing }) : this.#draw(drawing, false);
  }

  #drag(drawing: Drawing, { x, y }: Cell): unknown {
    if (this.#shape === "freehand") drawing.from = drawing.to;
    drawing.to = [x, y];
    if (this.#isDraggedOut) return this.app.apply({ sketch: drawing });
    return this.#shape === "freehand" && this.#draw(drawing, true);
  }

  #draw(drawing: Drawing, continues: boolean): Promise<unknown> {
    return this.app.apply({ draw: { drawing, continues } });
  }
}
