// Writing on the board. A tap adds a text or opens one, and a drag draws an arrow or moves what it begins on.
import { Trash2 } from "lucide-static";
import type { Label, Rect } from "../../generated/vivarium.js";
import type { App, Cell, Tool, ToolHandle } from "../../shell/app.ts";
import { jumpTo, nameOf } from "../../stage/label-list.ts";
import { t } from "../../text/index.ts";
import { askForText } from "../../ui/ask.ts";
import { button, card, row } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h } from "../../ui/dom.ts";
import { pointOf, textBoxOf } from "../../worker/labels.ts";
import "./labels.css";

const LONGEST = 500;
/** In CSS pixels: how near a press must come to an arrow, and how far a tap may slip. */
const [GRIP, SLIP] = [14, 5];
/** A line break, as it is typed in a box of one line. */
const BREAK = "⏎";

type Place = [number, number];

interface Gesture {
  index: number;
  label: Label;
  from: Cell;
  /** The ends that follow the pointer. */
  ends: ("at" | "to")[];
  /** Unset until the pointer has moved. */
  moved?: Label;
}

export class LabelTool {
  readonly #handle: ToolHandle;
  #gesture: Gesture | undefined;
  #before: Tool;

  constructor(private readonly app: App) {
    this.#before = app.stage.tool;
    this.#handle = app.tool({
      cursor: "text",
      press: (cell) => this.#press(cell),
      drag: (cell) => this.#drag(cell),
      release: () => this.#release(),
      cancel: () => this.#drop(),
    });
    const hint = h("p", null, t("Tap to write or edit. Drag to draw an arrow, or to move."));
    const list = button({ label: t("List"), run: () => this.#showList() });
    const done = button({ label: t("Done"), primary: true, shortcut: "Esc", run: () => this.#end() });
    const bar = h(
      "div",
      { className: "label-bar", role: "group", ariaLabel: t("Labels and arrows") },
      hint,
      list,
      done,
    );
    let remove = () => {};
    app.onTool(() => {
      remove();
      if (this.#handle.isInUse) remove = app.dock(bar);
    });
    app.watch(
      (state) => state.labels.length === 0,
      (isEmpty) => list.toggleAttribute("disabled", isEmpty),
    );
    app.onOpen(() => this.#handle.leave());
    app.interceptKeys(({ key }) => key === "Escape" && this.#handle.isInUse && !app.cursor && this.#end());
  }

  begin(): void {
    if (!this.#handle.isInUse) this.#before = this.app.stage.tool;
    this.#handle.use();
  }

  /** Asks for a text to stand above some cells. */
  labelArea({ x, y, width }: Rect): void {
    const above = Math.ceil(20 / this.app.stage.viewport.cellSize);
    this.#ask(this.app.state.labels.length, { at: [x + Math.floor(width / 2), y - above], to: null, text: "" });
  }

  /** The tool that holds a paste has nothing left to hold. */
  #end(): true {
    this.app.stage.use(this.#before.cursor === "copy" ? this.app.stage.drawTool : this.#before);
    return true;
  }

  #press(from: Cell): void {
    const [{ labels }, at] = [this.app.state, [from.x, from.y] as Place];
    const grips = labels.map((label) => this.#gripOn(label, at));
    const index = grips.findLastIndex((ends) => ends.length > 0);
    this.#gesture =
      index < 0
        ? { index: labels.length, label: { at, to: at, text: "" }, from, ends: ["to"] }
        : { index, label: labels[index], from, ends: grips[index] };
  }

  #gripOn(label: Label, place: Place): Gesture["ends"] {
    const { viewport } = this.app.stage;
    const { x, y } = pointOf(viewport, place);
    if (!label.to) {
      const [box, slack] = [textBoxOf(viewport, label), Math.max(viewport.cellSize / 2, SLIP)];
      const isInside = Math.abs(x - box.left - box.width / 2) <= box.width / 2 + slack;
      return isInside && Math.abs(y - box.top - box.height / 2) <= box.height / 2 + slack ? ["at"] : [];
    }
    const [tail, head] = [label.at, label.to].map((end) => pointOf(viewport, end));
    const [dx, dy, grip] = [head.x - tail.x, head.y - tail.y, Math.max(GRIP, viewport.cellSize / 2)];
    const along = Math.min(Math.max(((x - tail.x) * dx + (y - tail.y) * dy) / (dx * dx + dy * dy || 1), 0), 1);
    if (Math.hypot(x - tail.x - along * dx, y - tail.y - along * dy) > grip) return [];
    return along < 0.25 ? ["at"] : along > 0.75 ? ["to"] : ["at", "to"];
  }

  #drag({ x, y }: Cell): unknown {
    const { app } = this;
    if (!this.#gesture) return;
    const { index, label, from, ends, moved } = this.#gesture;
    const [dx, dy] = [x - from.x, y - from.y];
    if (!moved && !app.cursor && Math.hypot(dx, dy) * app.stage.viewport.cellSize < SLIP) return;
    const next = { ...label };
    for (const end of ends) next[end] = (label[end] as Place).map((place, axis) => place + [dx, dy][axis]) as Place;
    this.#gesture.moved = next;
    return app.stage.host.showLabels(Object.assign([...app.state.labels], { [index]: next }));
  }

  async #release(): Promise<void> {
    if (!this.#gesture) return;
    const { index, label, moved } = this.#gesture;
    const isNew = index === this.app.state.labels.length;
    await Promise.all([moved && this.#set(index, moved), this.#drop()]);
    if (!moved) this.#ask(index, isNew ? { ...label, to: null } : label);
  }

  #drop(): Promise<void> {
    this.#gesture = undefined;
    return this.app.stage.host.showLabels(null);
  }

  #set(index: number, label: Label | null): Promise<unknown> {
    return this.app.apply({ setLabel: { index, label } });
  }

  #ask(index: number, label: Label): void {
    const remove = () => {
      dialog.close();
      return this.#set(index, null);
    };
    const isOld = index < this.app.state.labels.length;
    const deleter = isOld && row(button({ label: t("Delete"), icon: Trash2, run: remove }));
    const question = { label: t("Text"), value: label.text.replaceAll("\n", BREAK), longest: LONGEST };
    const write = (text: string) => this.#set(index, { ...label, text: text.replaceAll(BREAK, "\n") });
    const dialog = label.to ? openDialog(nameOf(label), deleter) : askForText(t("Label"), question, write, deleter);
  }

  #showList(): void {
    const cards = this.app.state.labels.map((label) => {
      const run = () => {
        dialog.close();
        jumpTo(this.app.stage, label);
      };
      return card({ title: nameOf(label), run });
    });
    const dialog = openDialog(t("Labels and arrows"), h("div", { className: "cards" }, ...cards));
  }
}
