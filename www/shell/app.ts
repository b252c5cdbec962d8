// LEGACY: What a panel or a feature sees of the page. Whatever it adds through its App is taken away when `signal` aborts.

import { effect, signal, untracked } from "@preact/signals";
import type { Event as BoardEvent, Cause, Command, Load, Query, Rect } from "../generated/vivarium.js";
import { bytesOf } from "../runtime/bytes.ts";
import type { AnswerTo } from "../runtime/calls.ts";
import { fetched } from "../runtime/network.ts";
import type { Box, Point } from "../runtime/viewport.ts";
import type { Stage } from "../stage/stage.ts";
import type { State } from "../stage/state.ts";
import type { Tool } from "../stage/tools.ts";
import { actionLists, keyTakers } from "../state/actions.ts";
import type { NoticeOptions } from "../state/notices.ts";
import { closePanel, openPanel, route } from "../state/route.ts";
import { PLACES } from "../widgets/places.tsx";
import type { Action } from "./actions.ts";
import { onChange, type PanelId, type Shell } from "./shell.ts";

export type { Action, Point as Cell, State, Tool };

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

  constructor(
    readonly shell: Shell,
    readonly signal: AbortSignal,
  ) {
    this.stage = shell.stage;
  }

  /** An App for something shorter-lived, and the way to end it. */
  branch(): [App, () => void] {
    const life = new AbortController();
    this.signal.addEventListener("abort", () => life.abort(), { signal: life.signal });
    return [new App(this.shell, life.signal), () => life.abort()];
  }

  /** For one short-lived thing after another. Each call of the result ends the last App, and gives a new one. */
  succession(): () => App {
    let end = () => {};
    return () => {
      end();
      const [app, endIt] = this.branch();
      end = endIt;
      return app;
    };
  }

  get state(): State {
    return this.stage.state;
  }

  /** Calls the listener now, and whenever the selected part of the state changes. */
  watch<Value>(select: (state: State) => Value, listener: (value: Value) => unknown): void {
    let seen: unknown = Symbol();
    if (this.signal.aborted) return;
    const stop = effect(() => {
      void this.state.revision;
      const value = select(this.state);
      const print = fingerprint(value);
      if (Object.is(print, seen)) return;
      seen = print;
      try {
        untracked(() => listener(value));
      } catch (error) {
        reportError(error);
      }
    });
    this.#until(stop);
  }

  /** Gives a function that fetches a script, and runs its default export with this App. */
  onDemand(load: () => Promise<{ default(app: App): unknown }>): () => Promise<unknown> {
    return async () => (await fetched(load())).default(this);
  }

  // The board

  apply(command: Command): Promise<BoardEvent[]> {
    return this.stage.apply(command);
  }

  query<Asked extends Query>(query: Asked): Promise<AnswerTo<Asked>> {
    return this.stage.query(query);
  }

  /** Opens a file or a text, with progress. The work that was on the board stays among the saves. */
  load(
    source: string | Uint8Array,
    options: Pick<Load, "rule" | "reading" | "edges" | "settings" | "activity"> = {},
  ): Promise<BoardEvent[]> {
    return this.stage.openAndPlay({ bytes: bytesOf(source), ...options });
  }

  /** Each setting is a parameter's key, or `seed`, and its value. */
  openWorld(name: string, settings: Record<string, string | number> = {}): Promise<unknown> {
    return this.apply({
      openWorld: { name, settings: Object.entries(settings).map(([key, value]) => [key, `${value}`]) },
    });
  }

  onEvent(listener: (event: BoardEvent) => unknown): void {
    this.stage.happened.listen(listener, this.signal);
  }

  /** Called when another pattern or world has taken the board. */
  onOpen(listener: (cause: Cause) => unknown): void {
    this.onEvent((event) => event.kind === "opened" && event.cause !== "overflow" && listener(event.cause));
  }

  // Time

  play(): Promise<void> {
    return this.stage.host.play();
  }

  /** Stops play and any journey. */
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

  // The view

  fit(): Promise<void> {
    return this.stage.fit();
  }

  /** Moves the view to these cells. */
  show(cells: Rect): void {
    void this.stage.show(cells, 2 ** CLOSE_UP_ZOOM);
  }

  /** In CSS pixels within the overlay. `stage.viewport` has more, such as `pointOf` and `cellAt`. */
  boxOf(cells: Rect): Box {
    return this.stage.viewport.boxOf(cells);
  }

  onView(listener: () => unknown): void {
    onChange(() => this.stage.viewport, listener, this.signal);
  }

  /** The cell under the mouse, the last touch or the keyboard cursor, whatever the tool. */
  onHover(listener: (cell: Point | undefined) => unknown): void {
    onChange(
      () => this.state.hovered,
      () => listener(this.state.hovered),
      this.signal,
    );
  }

  /** The keyboard cursor's cell, while it is shown. */
  get cursor(): Point | undefined {
    return this.shell.cursor.cell;
  }

  // Adding to the page. Each returns the way to take it away sooner.

  action(action: Action): () => void {
    const { enabled, checked, place } = action;
    const list = signal([
      {
        ...action,
        place: place === "edit" ? ("file" as const) : place,
        enabled: enabled && (() => enabled(this.state)),
        checked: checked && (() => checked(this.state)),
      },
    ]);
    actionLists.value = [...actionLists.peek(), list];
    return this.#until(() => {
      actionLists.value = actionLists.peek().filter((other) => other !== list);
    });
  }

  /** Sees keys before any action does, unless a control has the focus and needs them. Return true to take one. */
  interceptKeys(intercept: (event: KeyboardEvent) => boolean): () => void {
    const take = (_: string, event: KeyboardEvent) => intercept(event);
    keyTakers.add(take);
    return this.#until(() => keyTakers.delete(take));
  }

  /** With a label and an icon, the tool gets a button in the rail. */
  tool(tool: Tool & { label?: string; icon?: string; key?: string; enabled?: Action["enabled"] }): ToolHandle {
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
      this.action({ label, icon, keys, enabled, place: "tools", run: handle.use, checked: () => handle.isInUse });
    this.#until(handle.leave);
    return handle;
  }

  /** Called when another tool is taken up. */
  onTool(listener: () => unknown): void {
    onChange(() => this.stage.tool, listener, this.signal);
  }

  /** Lays a node over the board. It is placed absolutely, and lets the pointer through. */
  overlay(node: Element): () => void {
    this.stage.overlay.append(node);
    return this.#until(() => node.remove());
  }

  /** Shows a small card above the toolbar. */
  dock(node: Element): () => void {
    node.classList.add("floating", "dock-card");
    PLACES.dock.append(node);
    return this.#until(() => node.remove());
  }

  /** Shows a node beside the figures, where there is room for it. */
  caption(node: Element): () => void {
    PLACES.caption.append(node);
    return this.#until(() => node.remove());
  }

  get panel(): PanelId | undefined {
    return route.panel;
  }

  openPanel(panel: PanelId): void {
    openPanel(panel);
  }

  closePanel(): void {
    closePanel();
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
