// The parts of the page that outlast a change of language: the board, its autosave, and the places for controls.

import { isCancellation } from "../runtime/scheduler.ts";
import { Channel } from "../stage/channel.ts";
import type { Launcher } from "../stage/connection.ts";
import { Cursor } from "../stage/cursor.ts";
import { watchPointers } from "../stage/pointers.ts";
import { Stage } from "../stage/stage.ts";
import { Autosave } from "../storage/autosave.ts";
import { explain, sentences, t } from "../text/index.ts";
import { h } from "../ui/dom.ts";
import { guardDoubleClicks } from "../ui/double-click.ts";
import { watchShortcuts } from "../ui/keys.ts";
import { type Action, belongsToControl } from "./actions.ts";
import { tellNews } from "./news.ts";
import { type NoticeOptions, Notices } from "./notices.ts";

export type PanelId = "patterns" | "rules" | "worlds" | "inspect";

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

  readonly actions = new Set<Action>();
  readonly actionsChanged = new Channel();
  readonly keyInterceptors = new Set<(event: KeyboardEvent) => boolean>();
  /** Until a newcomer opens a panel or another board. */
  isFirstVisit = false;
  readonly firstVisitEnded = new Channel();
  panel: PanelId | undefined;
  readonly panelChanged = new Channel();
  /** The first board has been opened. */
  readonly started = new Channel();

  constructor(launcher: Launcher, root: HTMLElement) {
    this.stage = new Stage(launcher, this.free);
    this.cursor = new Cursor(this.stage, (sentence) => this.notices.announce(sentence));
    this.autosave = new Autosave(this.stage);
    root.append(this.stage.element, this.chrome, this.notices.announcer);
    watchPointers(this.stage);
    tellNews(this.stage, this.notices);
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

  /** `before` is a sentence to put ahead of the cause. */
  report(error: unknown, before = ""): void {
    if (isCancellation(error)) return;
    const action = (error as { needsReload?: true } | null)?.needsReload && this.reloading;
    this.notices.show(sentences(before, explain(error)), { kind: "error", action });
  }

  /** A notice's button, which saves the work first. */
  get reloading(): NoticeOptions["action"] {
    return { label: t("Reload"), run: () => this.autosave.flush().then(() => location.reload()) };
  }

  endFirstVisit(): void {
    this.isFirstVisit = false;
    this.firstVisitEnded.tell();
  }

  showPanel(panel: PanelId | undefined): void {
    if (panel === this.panel) return;
    this.panel = panel;
    this.panelChanged.tell();
  }

  /** Tells whether the key was taken. */
  #route(key: string, event: KeyboardEvent): boolean {
    if (event.defaultPrevented || belongsToControl(event)) return false;
    const isIntercepted = [...this.keyInterceptors].reverse().some((intercept) => intercept(event));
    return isIntercepted || this.cursor.handle(key) || this.runAction(key);
  }

  /** Of the actions that have this key and are enabled, the latest runs. */
  runAction(key: string): boolean {
    const { state } = this.stage;
    const action = [...this.actions].findLast(({ keys, enabled }) => keys?.includes(key) && enabled?.(state) !== false);
    action?.run();
    return action !== undefined;
  }
}
