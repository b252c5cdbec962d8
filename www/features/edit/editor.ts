// Selecting and pasting, and the bar that offers what can be done with the cells in hand.
import {
  ClipboardPaste,
  Copy,
  Crop,
  Dices,
  FlipHorizontal2,
  FlipVertical2,
  RotateCcw,
  RotateCw,
  Scissors,
  Trash2,
  X,
} from "lucide-static";
import type { Symmetry } from "../../generated/vivarium.js";
import { freshSeed } from "../../runtime/calls.ts";
import { keyLabel } from "../../shell/actions.ts";
import type { App, ToolHandle } from "../../shell/app.ts";
import { failure, t } from "../../text/index.ts";
import { button } from "../../ui/button.ts";
import { h } from "../../ui/dom.ts";
import { copy, cut, readClipboard } from "./clipboard.ts";
import { Paster } from "./paste.ts";
import { PastedText } from "./pasted-text.ts";
import { Selector, sizeOf } from "./selector.ts";
import "./editor.css";

const FILL_DENSITY = 0.5;

const action = (label: string, icon: string, key: string | undefined, run: () => unknown) =>
  button({ label, icon, iconOnly: true, shortcut: key && keyLabel(key), repeats: true, run });

export class Editor {
  readonly selector: Selector;
  readonly pasted: PastedText;
  readonly #paster: Paster;
  readonly #size = h("span", { className: "size" });
  #bar: { kind: string; element?: HTMLElement; remove?: () => void } = { kind: "" };

  constructor(
    private readonly app: App,
    private readonly tool: ToolHandle,
  ) {
    this.#paster = new Paster(app, tool, () => this.#showBar());
    this.pasted = new PastedText(app, this.#paster, tool);
    this.selector = new Selector(app, (area) => this.#showBar(area));
    app.onTool(() => this.#showBar());
    app.watch(
      (state) => state.isWorld,
      (isWorld) => isWorld && tool.leave(),
    );
    app.interceptKeys(({ key }) => key === "Escape" && this.#escape());
  }

  get isPasting(): boolean {
    return this.#paster.area !== null;
  }

  async selectAll(): Promise<void> {
    const bounds = await this.app.query("bounds");
    if (!bounds) throw failure("There are no live cells to select.");
    const [x, y, width, height] = [bounds.x, bounds.y, bounds.width, bounds.height].map(Number);
    if (![x, y, width, height].every(Number.isSafeInteger)) {
      throw failure("Cells can be drawn and selected only within 2^52 of the origin.");
    }
    const area = { x, y, width, height };
    await this.app.apply({ select: area });
    this.tool.use();
    this.app.announce(t("Selected {0} cells.", sizeOf(area)));
  }

  async turn(symmetry: Symmetry): Promise<void> {
    if (this.#paster.area) await this.#paster.turn(symmetry);
    else await this.app.apply({ turn: symmetry });
  }

  fill(): Promise<unknown> {
    return this.app.apply({ fill: { density: FILL_DENSITY, seed: freshSeed() } });
  }

  erase(outside: boolean): Promise<unknown> {
    return this.app.apply({ erase: { outside } });
  }

  #escape(): boolean {
    if (this.#paster.area) return false;
    if (this.selector.isDragging) void this.selector.cancel();
    else if (this.app.state.selection) void this.app.apply({ select: null });
    else return false;
    return true;
  }

  #showBar(selection = this.app.state.selection): void {
    const { app } = this;
    const held = this.#paster.area;
    const area = held ?? selection;
    this.#size.textContent = area ? sizeOf(area) : t("Drag to select");
    const kind = held
      ? `held ${this.pasted.canOpenInstead}`
      : app.state.selection
        ? "selected"
        : this.tool.isInUse
          ? "idle"
          : "";
    if (kind === this.#bar.kind) return;
    if (this.#bar.element?.contains(document.activeElement)) app.stage.canvas.focus();
    this.#bar.remove?.();
    this.#bar = { kind };
    if (!kind) return;
    const actions = held ? this.#heldActions() : kind === "idle" ? this.#idleActions() : this.#selectionActions();
    const ariaLabel = held ? t("Paste") : t("Selection");
    const element = h("div", { className: "edit-bar", role: "group", ariaLabel }, this.#size, ...actions);
    this.#bar = { kind, element, remove: app.dock(element) };
  }

  #pasteAction(): HTMLElement {
    return action(t("Paste"), ClipboardPaste, "Mod+V", async () => this.pasted.paste(await readClipboard()));
  }

  #idleActions(): HTMLElement[] {
    const selectAll = button({ label: t("Select all"), shortcut: keyLabel("Mod+A"), run: () => this.selectAll() });
    return [selectAll, this.#pasteAction()];
  }

  #turnActions(): HTMLElement[] {
    return [
      action(t("Rotate left"), RotateCcw, "E", () => this.turn("rotateAnticlockwise")),
      action(t("Rotate right"), RotateCw, "R", () => this.turn("rotateClockwise")),
      action(t("Flip left to right"), FlipVertical2, "M", () => this.turn("flipLeftRight")),
      action(t("Flip top to bottom"), FlipHorizontal2, "Shift+M", () => this.turn("flipTopBottom")),
    ];
  }

  #selectionActions(): HTMLElement[] {
    return [
      action(t("Cut"), Scissors, "Mod+X", () => cut(this.app)),
      action(t("Copy"), Copy, "Mod+C", () => copy(this.app)),
      this.#pasteAction(),
      ...this.#turnActions(),
      action(t("Fill at random"), Dices, "Shift+F", () => this.fill()),
      action(t("Erase the selection"), Trash2, "Delete", () => this.erase(false)),
      action(t("Keep only the selection"), Crop, undefined, () => this.erase(true)),
      action(t("Deselect"), X, "Escape", () => this.app.apply({ select: null })),
    ];
  }

  #heldActions(): HTMLElement[] {
    const open = button({ label: t("Open as a new board"), run: () => this.pasted.openInstead() });
    return [
      ...this.#turnActions(),
      ...(this.pasted.canOpenInstead ? [open] : []),
      button({ label: t("Place"), primary: true, shortcut: "Enter", run: () => this.#paster.place() }),
      action(t("Cancel"), X, "Escape", () => this.#paster.cancel()),
    ];
  }
}
