// A pattern on its way to the board: it follows the pointer, can be turned, and changes nothing until it is placed.
import type { Blend, Rect } from "../../generated/vivarium.js";
import type { App, Cell, ToolHandle } from "../../shell/app.ts";
import { Outline } from "../../shell/outline.ts";
import { Channel } from "../../stage/channel.ts";
import { type Message, t, translate } from "../../text/index.ts";
import { contains } from "./selector.ts";

/** The share of the view that a new piece may take. */
const MOST_FILL = 0.8;

export function warn(app: App, warnings: (Message | string)[]): void {
  if (warnings.length) app.notify(warnings.map(translate).join("\n"), { kind: "warning" });
}

export class Paster {
  /** Where the held cells are, while there are any. */
  area: Rect | null = null;
  blend: Blend = "over";
  readonly moved = new Channel();
  readonly #outline: Outline;
  readonly #handle: ToolHandle;
  #returnsToSelect = false;
  /** Cells that have been put in an exact place stay there until the next press. */
  #isPinned = false;
  #pointer: Cell | undefined;
  /** A finger hides what it points at, so it only moves the cells, and a button places them. */
  #placesOnRelease = false;

  constructor(
    private readonly app: App,
    private readonly selectTool: ToolHandle,
  ) {
    this.#outline = new Outline(app, "held");
    this.#handle = app.tool({
      cursor: "copy",
      hover: (cell) => cell && !this.#isPinned && this.#centreOn(cell),
      drag: (cell) => {
        this.#isPinned = false;
        return this.#centreOn(cell);
      },
      press: (cell, { touch }) => {
        this.#placesOnRelease = !touch;
        this.#isPinned &&= this.area !== null && contains(this.area, cell);
        return !this.#isPinned && this.#centreOn(cell);
      },
      release: () => this.#placesOnRelease && this.place(),
      cancel: () => {},
    });
    app.onHover((cell) => {
      this.#pointer = cell;
    });
    app.onTool(() => this.#handle.isInUse || this.cancel());
    app.onOpen(() => this.cancel());
  }

  /** Takes charge of the cells that the board has begun to hold. */
  async begin(area: Rect, staysSelected: boolean): Promise<void> {
    const { app } = this;
    const { stage } = app;
    if (!this.#handle.isInUse) this.#returnsToSelect = this.selectTool.isInUse;
    this.#returnsToSelect ||= staysSelected;
    [this.area, this.#isPinned] = [area, false];
    this.#handle.use();
    // A piece that only erases would be a surprise the next time.
    void this.setBlend(this.blend === "intersect" ? "over" : this.blend);
    // The bar has taken some of the room.
    void stage.resize();
    const { width, height } = app.boxOf(area);
    const { free } = stage.viewport.screen;
    const excess = Math.max(width / free.width, height / free.height);
    if (excess > MOST_FILL) stage.zoomBy(Math.log2(MOST_FILL / excess));
    stage.canvas.focus();
    app.announce(t("Move the pattern with the arrow keys, and place it with Enter."));
    await this.#centreOn(this.#pointer ?? stage.viewport.cellAt(stage.viewport.middle) ?? area);
  }

  /** Takes in a change that a command has made to the held cells. */
  follow(): void {
    if (this.area) this.#show(this.app.state.held);
  }

  pin(): void {
    this.#isPinned = true;
  }

  setBlend(blend: Blend): Promise<unknown> {
    this.blend = blend;
    return this.app.apply({ setBlend: blend });
  }

  async place(): Promise<void> {
    const { app } = this;
    if (!this.area) return;
    this.#end();
    await Promise.all([
      app.apply("putDown"),
      app.apply("release"),
      this.selectTool.isInUse || app.apply({ select: null }),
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
    this.moved.tell();
  }
}
