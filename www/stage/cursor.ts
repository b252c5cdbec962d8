// The keyboard's pointer. It works the same tools as the mouse, and says what it is on.
import { signal } from "@preact/signals";
import type { Point } from "../runtime/viewport.ts";
import { fateOf } from "../text/fate.ts";
import { sentences, t } from "../text/index.ts";
import type { Stage } from "./stage.ts";
import type { Tool } from "./tools.ts";

export const DIRECTIONS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const PAN_PIXELS = 60;
const SMALLEST_CELL = 4;

export class Cursor {
  readonly #cell = signal<Point>();
  #parked: Point | undefined;
  /** The tool that Shift holds down. */
  #held: Tool | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly announce: (sentence: string) => void,
  ) {
    const { element } = stage;
    let isTabbing = false;
    element.addEventListener("pointerdown", () => this.hide());
    element.addEventListener("focusin", () => {
      isTabbing = true;
    });
    element.addEventListener("focusout", () => this.hide());
    element.addEventListener("keyup", ({ key }) => {
      if (key === "Tab" && isTabbing) this.show();
      if (key === "Shift") this.#letGo();
      isTabbing = false;
    });
  }

  /** Undefined while the cursor is hidden. It is a signal. */
  get cell(): Point | undefined {
    return this.#cell.value;
  }

  show(at?: Point): void {
    const { stage } = this;
    stage.canvas.focus();
    const parked = this.#parked && stage.viewport.shows({ ...this.#parked, width: 1, height: 1 }) && this.#parked;
    const cell = at || parked || stage.viewport.cellAt(stage.viewport.middle);
    if (cell) this.#moveTo(cell);
  }

  hide(): void {
    if (!this.cell) return;
    this.#letGo();
    this.#cell.value = undefined;
    this.stage.hover(undefined);
  }

  /** Takes the arrows, and Enter, X and Escape when they concern the cursor, as `keyOf` spells them. Tells if it did. */
  handle(pressed: string): boolean {
    const { stage, cell } = this;
    const key = pressed.replace(/^Shift\+/, "");
    const direction = DIRECTIONS[key];
    if (direction && !cell) {
      stage.panBy(-direction.x * PAN_PIXELS, -direction.y * PAN_PIXELS);
    } else if (direction && cell) {
      this.#step(cell, { x: cell.x + direction.x, y: cell.y + direction.y }, key !== pressed);
    } else if (["Enter", "X"].includes(key) && stage.canvas.matches(":focus")) {
      if (cell) this.#press(cell);
      else this.show();
    } else if (key === "Escape" && cell) {
      this.hide();
    } else {
      return false;
    }
    return true;
  }

  #step(from: Point, to: Point, isDragging: boolean): void {
    if (isDragging && !this.#held) {
      this.#held = this.stage.tool;
      this.#held.press?.(from, { shift: false, touch: false });
    }
    if (!isDragging) this.#letGo();
    this.#moveTo(to, this.#held?.drag?.(to));
  }

  async #press(cell: Point): Promise<void> {
    const { tool } = this.stage;
    await Promise.all([tool.press?.(cell, { shift: false, touch: false }), tool.release?.()]);
    await this.#describe(cell);
  }

  #letGo(): void {
    this.#held?.release?.();
    this.#held = undefined;
  }

  /** The cell is described once `change` has been made. */
  #moveTo(cell: Point, change?: unknown): void {
    const { stage } = this;
    const isNew = !this.cell;
    this.#cell.value = cell;
    this.#parked = cell;
    const rect = { ...cell, width: 1, height: 1 };
    if (!isNew && stage.viewport.cellSize < SMALLEST_CELL) {
      stage.zoomBy(Math.log2((2 * SMALLEST_CELL) / stage.viewport.cellSize), stage.viewport.pointOf(cell.x, cell.y));
    }
    const { viewport } = stage;
    if (!viewport.shows(rect)) stage.moveTo(viewport.moved(viewport.pointOf(cell.x, cell.y), viewport.middle));
    stage.hover(cell);
    void Promise.resolve(change).then(() => this.#describe(cell));
  }

  async #describe({ x, y }: Point): Promise<void> {
    const { state } = this.stage;
    const place = t("Column {0}, row {1}.", x, y);
    if (state.isWorld) return this.announce(place);
    const cell = await this.stage.query({ explain: [x, y] });
    const aliveOrDead = cell.state ? t("Alive.") : t("Dead.");
    const what = state.states > 2 ? t("State {0}.", cell.state) : aliveOrDead;
    this.announce(sentences(what, place, fateOf(cell)));
  }
}
