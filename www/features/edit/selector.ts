// The Select tool: a drag marks out an area, a click selects an object, and a drag that begins inside the selection moves its cells.
import type { Rect } from "../../generated/vivarium.js";
import { KNOWN_PARTS } from "../../library/index.ts";
import type { App, Cell } from "../../shell/app.ts";
import { Outline } from "../../shell/outline.ts";
import { Channel } from "../../stage/channel.ts";
import { t } from "../../text/index.ts";
import { formatCount } from "../../text/numbers.ts";

interface Gesture {
  from: Cell;
  /** The selection that is being moved. */
  source?: Rect;
  /** Unset until the pointer leaves its first cell. */
  area?: Rect;
}

export const sizeOf = ({ width, height }: Rect): string => `${formatCount(width)} × ${formatCount(height)}`;

export const contains = (area: Rect, { x, y }: Cell) =>
  x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;

export const between = (one: Cell, other: Cell): Rect => ({
  x: Math.min(one.x, other.x),
  y: Math.min(one.y, other.y),
  width: Math.abs(one.x - other.x) + 1,
  height: Math.abs(one.y - other.y) + 1,
});

/** The corner of an area that is furthest from a cell. */
const farCorner = ({ x, y, width, height }: Rect, cell: Cell): Cell => ({
  x: cell.x < x + width / 2 ? x + width - 1 : x,
  y: cell.y < y + height / 2 ? y + height - 1 : y,
});

export class Selector {
  readonly #outline: Outline;
  #gesture: Gesture | undefined;

  readonly moved = new Channel();

  constructor(private readonly app: App) {
    this.#outline = new Outline(app, "selection");
    app.watch(
      (state) => state.selection,
      () => this.#show(),
    );
  }

  press(cell: Cell, extendsSelection: boolean): void {
    const { selection } = this.app.state;
    if (selection && extendsSelection) {
      this.#gesture = { from: farCorner(selection, cell) };
      this.drag(cell);
    } else {
      this.#gesture = { from: cell, source: selection && contains(selection, cell) ? selection : undefined };
    }
  }

  drag(cell: Cell): void {
    if (!this.#gesture) return;
    const { from, source, area: before } = this.#gesture;
    const area = source
      ? { ...source, x: source.x + cell.x - from.x, y: source.y + cell.y - from.y }
      : between(from, cell);
    if (source && !before) void Promise.all([this.app.pause(), this.app.apply({ lift: source })]);
    if (source) void this.app.apply({ hover: [area.x, area.y] });
    this.#gesture.area = area;
    this.#show();
  }

  async release(): Promise<void> {
    const { app } = this;
    const gesture = this.#gesture;
    if (!gesture) return;
    const { source, area } = gesture;
    if (source && (!area || (area.x === source.x && area.y === source.y))) return this.cancel();
    try {
      const { from } = gesture;
      await (source
        ? app.apply("putDown")
        : area
          ? app.apply({ select: area })
          : app.stage.run({ pick: { cell: [from.x, from.y], parts: KNOWN_PARTS } }));
      const { selection } = app.state;
      if (selection) app.announce(source ? t("Moved.") : t("Selected {0} cells.", sizeOf(selection)));
    } finally {
      if (this.#gesture === gesture) this.#gesture = undefined;
      this.#show();
    }
  }

  /** Abandons the drag, if there is one. */
  async cancel(): Promise<void> {
    const wasMoving = this.#gesture?.source;
    this.#gesture = undefined;
    this.#show();
    if (wasMoving) await this.app.apply("release");
  }

  get isDragging(): boolean {
    return this.#gesture?.area !== undefined;
  }

  /** The selection, or what a drag is about to make it. */
  get area(): Rect | null {
    return this.#gesture?.area ?? this.app.state.selection;
  }

  #show(): void {
    this.#outline.show(this.area);
    this.moved.tell();
  }
}
