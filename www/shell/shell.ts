// The parts of the page that outlast a change of language: the board, its autosave, and the places for controls.

import { isCancellation } from "../core/jobs.ts";
import { Channel } from "../stage/channel.ts";
import type { Launcher } from "../stage/connection.ts";
import { Cursor } from "../stage/cursor.ts";
import { watchPointers } from "../stage/pointers.ts";
import { Stage } from "../stage/stage.ts";
import { Autosave } from "../storage/autosave.ts";
import type { Save } from "../storage/saves.ts";
import { explain, t } from "../text/index.ts";
import { h } from "../ui/dom.ts";
import { guardDoubleClicks } from "../ui/double-click.ts";
import { watchShortcuts } from "../ui/keys.ts";
import { belongsToControl, type Command } from "./commands.ts";
import { type NoticeOptions, Notices } from "./notices.ts";
import type { PanelId } from "./plugins.ts";

export class Shell {
  readonly notices = new Notices();
  /** The part of the board that no control covers. */
  readonly free = h("div", { className: "free" }, this.notices.element);
  readonly dock = h("div", { className: "dock" });
  readonly caption = h("div", { className: "caption" });
  readonly chrome = h("div", { className: "chrome" });
  readonly stage: Stage;
  readonly cursor: Cursor;
  readonly autosave: Autosave;

  readonly commands = new Set<Command>();
  readonly commandsChanged = new Channel();
  readonly keyInterceptors = new Set<(event: KeyboardEvent) => boolean>();
  /** Until a newcomer does something. */
  isFirstVisit = false;
  panel: PanelId | undefined;
  readonly panelChanged = new Channel();
  /** Another pattern or world has taken the board. */
  readonly opened = new Channel();

  constructor(launcher: Launcher, root: HTMLElement) {
    this.stage = new Stage(launcher, this.free);
    this.cursor = new Cursor(this.stage, (sentence) => this.notices.announce(sentence));
    this.autosave = new Autosave(this.stage);
    root.append(this.stage.element, this.chrome, this.notices.announcer);
    watchPointers(this.stage);
    this.opened.listen(() => this.notices.clear());
    this.#dropStaleNotices();
    this.stage.advised.listen((advice) => this.notices.show(advice));
    this.stage.troubled.listen((error) => this.report(error));
    // A click on a button leaves the focus on the board, so that Space then plays instead of clicking again.
    this.chrome.addEventListener("mousedown", (event) => {
      if (!(event.target as Element).closest("button")) return;
      event.preventDefault();
      this.stage.canvas.focus();
    });
    guardDoubleClicks((target) => (target === this.stage.canvas ? this.stage.tool : undefined));
    watchShortcuts(window, (key, event) => this.#route(key, event));
    addEventListener("unhandledrejection", (event) => {
      event.preventDefault();
      this.report(event.reason);
    });
  }

  report(error: unknown): void {
    if (isCancellation(error)) return;
    const action = (error as { needsReload?: true } | null)?.needsReload && this.reloading;
    this.notices.show(explain(error), { kind: "error", action });
  }

  /** A notice's button, which saves the work first. */
  get reloading(): NoticeOptions["action"] {
    return { label: t("Reload"), run: () => this.autosave.flush().then(() => location.reload()) };
  }

  showPanel(panel: PanelId | undefined): void {
    if (panel === this.panel) return;
    this.panel = panel;
    this.panelChanged.tell();
  }

  /** Keeps the present work, and lets `action` put something else on the board. */
  async replace<Result>(action: () => Promise<Result>): Promise<Result> {
    const result = await this.autosave.replace(action);
    this.opened.tell();
    return result;
  }

  async reopen(save: Save): Promise<void> {
    await this.autosave.reopen(save);
    this.opened.tell();
  }

  /** A warning holds until the rule changes or time goes back, and an error only until the board is run again. */
  #dropStaleNotices(): void {
    let before = this.stage.state;
    this.stage.changed.listen(() => {
      const { rule, generation, playing } = this.stage.state;
      if (rule !== before.rule || generation < before.generation) this.notices.clear();
      else if (!before.playing && (playing || generation > before.generation)) this.notices.clear("[data-kind=error]");
      before = this.stage.state;
    });
  }

  /** Tells whether the key was taken. */
  #route(key: string, event: KeyboardEvent): boolean {
    if (event.defaultPrevented || belongsToControl(event)) return false;
    const isIntercepted = [...this.keyInterceptors].reverse().some((intercept) => intercept(event));
    return isIntercepted || this.cursor.handle(key) || this.runCommand(key);
  }

  /** Of the commands that have this key and are enabled, the latest runs. */
  runCommand(key: string): boolean {
    const { state } = this.stage;
    const command = [...this.commands].findLast(
      ({ keys, enabled }) => keys?.includes(key) && enabled?.(state) !== false,
    );
    command?.run();
    return command !== undefined;
  }
}
