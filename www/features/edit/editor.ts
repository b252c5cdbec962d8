// What can be done with the cells in hand, whether by a key or by the bar.
import type { Command, Rect } from "../../generated/vivarium.js";
import { freshSeed } from "../../runtime/calls.ts";
import type { App, Cell, ToolHandle } from "../../shell/app.ts";
import { DIRECTIONS } from "../../stage/cursor.ts";
import { t } from "../../text/index.ts";
import { Fitter } from "./fitter.ts";
import { Paster } from "./paste.ts";
import { PastedText } from "./pasted-text.ts";
import { askForPlace } from "./place.ts";
import { Selector, sizeOf } from "./selector.ts";
import { Shapes } from "./shapes.ts";

const FILL_DENSITY = 0.5;
/** How far an arrow nudges with Shift. */
const STRIDE = 10;

export class Editor {
  readonly selector: Selector;
  readonly paster: Paster;
  readonly pasted: PastedText;
  readonly fitter: Fitter;
  readonly shapes: Shapes;
  #settling: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly app: App,
    readonly tool: ToolHandle,
  ) {
    this.paster = new Paster(app, tool);
    this.pasted = new PastedText(app, this.paster, tool);
    this.selector = new Selector(app);
    this.fitter = new Fitter(app, this.paster);
    this.shapes = new Shapes(app, tool);
    app.watch(
      (state) => state.isWorld,
      (isWorld) => isWorld && tool.leave(),
    );
    app.interceptKeys((event) => this.#takeKey(event));
  }

  async selectAll(): Promise<void> {
    await this.app.apply("selectAll");
    this.tool.use();
    this.app.announce(t("Selected {0} cells.", sizeOf(this.app.state.selection as Rect)));
  }

  /** Cells that run on would slip out of a selection, so the board pauses for that. */
  async change(command: Command): Promise<void> {
    await Promise.all([this.paster.area ? null : this.app.pause(), this.app.apply(command)]);
    this.paster.follow();
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => this.app.apply("settle"), 500);
  }

  async nudge({ x, y }: Cell): Promise<void> {
    await this.change({ nudge: [x, y] });
    const area = this.app.state.held ?? this.app.state.selection;
    if (area) this.app.announce(t("Column {0}, row {1}.", area.x, area.y));
  }

  fill(): Promise<unknown> {
    return this.app.apply({ fill: { density: FILL_DENSITY, seed: freshSeed() } });
  }

  erase(outside: boolean): Promise<unknown> {
    return this.paster.area ? this.paster.cancel() : this.app.apply({ erase: { outside } });
  }

  askForPlace(): void {
    askForPlace(this.app, this.paster, this.tool);
  }

  /** While the keyboard cursor is shown, it has the arrows and Enter, and Escape hides it before it deselects. */
  #takeKey({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    const { app, paster, selector, shapes } = this;
    const [direction, stride] = [DIRECTIONS[key], shiftKey ? STRIDE : 1];
    if (key === "Escape" && paster.area) void paster.cancel();
    else if (key === "Escape" && selector.isDragging) void selector.cancel();
    else if (app.cursor || ctrlKey || metaKey || altKey) return false;
    else if (key === "Escape" && shapes.isInUse) shapes.end();
    else if (key === "Enter" && paster.area) void paster.place();
    else if (!paster.area && (!app.state.selection || selector.isDragging || shapes.isInUse)) return false;
    else if (key === "Escape") void app.apply({ select: null });
    else if (direction) void this.nudge({ x: direction.x * stride, y: direction.y * stride });
    else return false;
    return true;
  }
}
