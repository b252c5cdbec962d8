// What a panel or a feature sees of the page. Whatever it adds through its App is taken away when `signal` aborts.

import type { Board } from "../core/board.ts";
import type { LoadOptions } from "../core/session.ts";
import type { Box, Point } from "../core/viewport.ts";
import type { Core, Loaded, Rect } from "../generated/vivarium.js";
import type { Remote } from "../stage/connection.ts";
import type { Stage, State } from "../stage/stage.ts";
import type { Tool } from "../stage/tools.ts";
import { translate } from "../text/index.ts";
import type { Command } from "./commands.ts";
import type { NoticeOptions } from "./notices.ts";
import type { PanelId } from "./plugins.ts";
import type { Shell } from "./shell.ts";

export type { Command, Point as Cell, State, Tool };

export interface ToolHandle {
  use(): void;
  /** Goes back to Draw, if this tool is in use. */
  leave(): void;
  readonly isInUse: boolean;
}

const CLOSE_UP_ZOOM = 5;

const fingerprint = (value: unknown): unknown =>
  typeof value === "object" ? JSON.stringify(value, (_, part) => (typeof part === "bigint" ? `${part}` : part)) : value;

export class App {
  readonly stage: Stage;
  /** Any method of `Core`, run in the worker in order. The state, the picture and the autosave follow by themselves. */
  readonly core: Remote<Core>;
  readonly board: Board;

  constructor(
    readonly shell: Shell,
    readonly signal: AbortSignal,
  ) {
    const { stage } = shell;
    const { board } = stage;
    this.stage = stage;
    this.core = stage.core;
    this.board = {
      load: (source, options) => shell.replace(() => board.load(source, options)),
      openWorld: (name, options) => shell.replace(() => board.openWorld(name, options)),
      step: (generations) => board.step(generations),
      status: () => board.status(),
      export: (format) => board.export(format),
      link: () => board.link(),
      identify: () => board.identify(),
    };
  }

  /** An App for something shorter-lived, and the way to end it. */
  branch(): [App, () => void] {
    const life = new AbortController();
    this.signal.addEventListener("abort", () => life.abort(), { signal: life.signal });
    return [new App(this.shell, life.signal), () => life.abort()];
  }

  get state(): State {
    return this.stage.state;
  }

  /** Calls the listener now, and whenever the selected part of the state changes. */
  watch<Value>(select: (state: State) => Value, listener: (value: Value) => unknown): void {
    let seen: unknown = Symbol();
    const check = () => {
      const value = select(this.state);
      const print = fingerprint(value);
      if (Object.is(print, seen)) return;
      seen = print;
      listener(value);
    };
    this.stage.changed.listen(check, this.signal);
    check();
  }

  // Opening

  /** Wraps what puts something else on the board: pauses, keeps the old work among the saves, and fits the view. */
  replace<Result>(action: () => Promise<Result>, { fit = true } = {}): Promise<Result> {
    return this.shell.replace(async () => {
      const [, result] = await Promise.all([this.pause(), action()]);
      if (fit) await this.fit();
      return result;
    });
  }

  /** Opens a file, a paste or a save, with progress, its own view or a fitted one, and its warnings. */
  load(source: string | Uint8Array, options: LoadOptions = {}): Promise<Loaded> {
    return this.open(() => this.stage.host.load(source, options));
  }

  /** As `load`, for any way of opening. */
  async open(action: () => Promise<Loaded>): Promise<Loaded> {
    const loaded = await this.shell.replace(action);
    const warnings = await this.core.warnings();
    if (warnings.length) this.notify(warnings.map(translate).join("\n"), { kind: "warning" });
    return loaded;
  }

  /** Called when another pattern or world has taken the board. */
  onOpen(listener: () => unknown): void {
    this.shell.opened.listen(listener, this.signal);
  }

  // Time

  play(): Promise<void> {
    return this.stage.host.play();
  }

  /** Stops play and any long job. */
  pause(): Promise<void> {
    return this.stage.host.pause();
  }

  /** Negative goes back. */
  step(generations: number | bigint = 1): Promise<void> {
    return this.stage.host.step(String(generations));
  }

  /** Replaces a journey under way, which then rejects as cancelled. `continues` joins the last step of Undo. */
  goTo(generation: string | bigint, continues = false): Promise<void> {
    return this.stage.host.goTo(String(generation), continues);
  }

  /** In generations a second. */
  setSpeed(speed: number): void {
    this.stage.setSpeed(speed);
  }

  // The view

  fit(): Promise<void> {
    return this.stage.host.fit();
  }

  /** Moves the view to these cells. */
  show({ x, y, width, height }: Rect): void {
    const bounds = { x: BigInt(x), y: BigInt(y), width: BigInt(width), height: BigInt(height) };
    this.stage.moveTo(this.stage.viewport.fitted(bounds, CLOSE_UP_ZOOM));
  }

  /** In CSS pixels within the overlay. `stage.viewport` has more, such as `pointOf` and `cellAt`. */
  boxOf(cells: Rect): Box {
    return this.stage.viewport.boxOf(cells);
  }

  onView(listener: () => unknown): void {
    this.stage.moved.listen(listener, this.signal);
  }

  /** The cell under the mouse, the last touch or the keyboard cursor, whatever the tool. */
  onHover(listener: (cell: Point | undefined) => unknown): void {
    this.stage.hovered.listen(listener, this.signal);
  }

  /** The keyboard cursor's cell, while it is shown. */
  get cursor(): Point | undefined {
    return this.shell.cursor.cell;
  }

  /** The state that the Draw tool paints. */
  get drawState(): number {
    return this.stage.drawState;
  }

  set drawState(state: number) {
    this.stage.drawState = state;
  }

  // Adding to the page. Each returns the way to take it away sooner.

  command(command: Command): () => void {
    const { commands, commandsChanged } = this.shell;
    commands.add(command);
    commandsChanged.tell();
    return this.#until(() => commands.delete(command) && commandsChanged.tell());
  }

  /** Sees keys before any command does, unless a control has the focus and needs them. Return true to take one. */
  interceptKeys(intercept: (event: KeyboardEvent) => boolean): () => void {
    this.shell.keyInterceptors.add(intercept);
    return this.#until(() => this.shell.keyInterceptors.delete(intercept));
  }

  /** With a label and an icon, the tool gets a button in the rail. */
  tool(tool: Tool & { label?: string; icon?: string; key?: string; enabled?: Command["enabled"] }): ToolHandle {
    const { stage } = this;
    const handle = {
      use: () => stage.use(tool),
      leave: () => void (handle.isInUse && stage.use(stage.drawTool)),
      get isInUse() {
        return stage.tool === tool;
      },
    };
    const { label, icon, key, enabled } = tool;
    const keys = key ? [key] : [];
    if (label && icon)
      this.command({ label, icon, keys, enabled, place: "tools", run: handle.use, checked: () => handle.isInUse });
    this.#until(handle.leave);
    return handle;
  }

  /** Called when another tool is taken up. */
  onTool(listener: () => unknown): void {
    this.stage.toolChanged.listen(listener, this.signal);
  }

  /** Lays a node over the board. It is placed absolutely, and lets the pointer through. */
  overlay(node: Element): () => void {
    this.stage.overlay.append(node);
    return this.#until(() => node.remove());
  }

  /** Shows a small card above the toolbar. */
  dock(node: Element): () => void {
    node.classList.add("floating");
    this.shell.dock.append(node);
    return this.#until(() => node.remove());
  }

  /** Shows a node beside the figures, where there is room for it. */
  caption(node: Element): () => void {
    this.shell.caption.append(node);
    return this.#until(() => node.remove());
  }

  get panel(): PanelId | undefined {
    return this.shell.panel;
  }

  openPanel(panel: PanelId): void {
    this.shell.showPanel(panel);
  }

  closePanel(): void {
    this.shell.showPanel(undefined);
  }

  // Talking

  notify(sentence: string, options?: NoticeOptions): void {
    this.shell.notices.show(sentence, options);
  }

  /** Tells a screen reader. */
  announce(sentence: string): void {
    this.shell.notices.announce(sentence);
  }

  #until(undo: () => unknown): () => void {
    const end = () => {
      this.signal.removeEventListener("abort", end);
      undo();
    };
    if (this.signal.aborted) undo();
    else this.signal.addEventListener("abort", end);
    return end;
  }
}
