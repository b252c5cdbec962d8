// A pattern on its way to the board: it follows the pointer, can be turned, and changes nothing until it is placed.
import type { Rect, Symmetry } from "../../generated/vivarium.js";
import type { App, Cell, ToolHandle } from "../../shell/app.ts";
import { Outline } from "../../shell/outline.ts";
import { type Message, t, translate } from "../../text/index.ts";

const NUDGES: Record<string, Cell> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export function warn(app: App, warnings: (Message | string)[]): void {
  if (warnings.length) app.notify(warnings.map(translate).join("\n"), { kind: "warning" });
}

export class Paster {
  /** Where the held cells are, while there are any. */
  area: Rect | null = null;
  readonly #outline: Outline;
  readonly #handle: ToolHandle;
  #returnsToSelect = false;
  #pointer: Cell | undefined;
  /** A finger hides what it points at, so it only moves the cells, and a button places them. */
  #placesOnRelease = false;

  constructor(
    private readonly app: App,
    private readonly selectTool: ToolHandle,
    private readonly changed: () => void,
  ) {
    this.#outline = new Outline(app, "held");
    this.#handle = app.tool({
      cursor: "copy",
      hover: (cell) => cell && this.#centreOn(cell),
      drag: (cell) => this.#centreOn(cell),
      press: (cell, { touch }) => {
        this.#placesOnRelease = !touch;
        return this.#centreOn(cell);
      },
      release: () => this.#placesOnRelease && this.place(),
      cancel: () => {},
    });
    app.onHover((cell) => {
      this.#pointer = cell;
    });
    app.onTool(() => this.#handle.isInUse || this.cancel());
    app.onOpen(() => this.cancel());
    app.interceptKeys((event) => this.#takeKey(event));
  }

  /** Takes charge of the cells that the board has begun to hold. */
  async begin(area: Rect): Promise<void> {
    const { app } = this;
    const { stage } = app;
    if (!this.#handle.isInUse) this.#returnsToSelect = this.selectTool.isInUse;
    this.#handle.use();
    this.area = area;
    const { width, height } = app.boxOf(area);
    const { free } = stage.viewport.screen;
    const excess = Math.max(width / free.width, height / free.height);
    if (excess > 1) stage.zoomBy(-Math.log2(excess * 1.25));
    stage.canvas.focus();
    app.announce(t("Move the pattern with the arrow keys, and place it with Enter."));
    await this.#centreOn(this.#pointer ?? stage.viewport.cellAt(stage.viewport.middle) ?? area);
  }

  async turn(symmetry: Symmetry): Promise<void> {
    await this.app.apply({ turn: symmetry });
    if (this.area) this.#show(this.app.state.held);
  }

  async place(): Promise<void> {
    const { app, area } = this;
    if (!area) return;
    this.#end();
    await Promise.all([
      app.apply("putDown"),
      app.apply("release"),
      app.apply({ select: this.selectTool.isInUse ? area : null }),
    ]);
    app.announce(t("Placed."));
  }

  async cancel(): Promise<void> {
    if (!this.area) return;
    this.#end();
    await this.app.apply("release");
  }

  #end(): void {
    this.app.shell.notices.clear();
    this.area = null;
    if (this.#handle.isInUse && this.#returnsToSelect) this.selectTool.use();
    this.#handle.leave();
    this.#show(null);
  }

  #centreOn({ x, y }: Cell): Promise<unknown> | undefined {
    if (this.area) return this.#moveTo(x - Math.floor(this.area.width / 2), y - Math.floor(this.area.height / 2));
  }

  #moveTo(x: number, y: number): Promise<unknown> {
    this.#show(this.area && { ...this.area, x, y });
    return this.app.apply({ hover: [x, y] });
  }

  #show(area: Rect | null): void {
    this.area = area;
    this.#outline.show(area);
    this.changed();
  }

  /** While the keyboard cursor is shown, it moves and places the cells as a pointer does. */
  #takeKey({ key }: KeyboardEvent): boolean {
    const nudge = NUDGES[key];
    if (!this.area || (this.app.cursor && key !== "Escape")) return false;
    if (nudge) void this.#moveTo(this.area.x + nudge.x, this.area.y + nudge.y);
    else if (key === "Enter") void this.place();
    else if (key === "Escape") void this.cancel();
    else return false;
    return true;
  }
}
