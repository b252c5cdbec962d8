// LEGACY: what features that are not yet components see of the page. It goes with `App`.
import { effect, untracked } from "@preact/signals";
import { Channel } from "../stage/channel.ts";
import { runActionFor } from "../state/actions.ts";
import { autosave, cursor, freeArea, hasStarted, isFirstVisit, stage } from "../state/board.ts";
import { announce, clearNotices, notify, report } from "../state/notices.ts";
import { route } from "../state/route.ts";

export type { PanelId } from "../state/route.ts";

export function onChange(read: () => unknown, listener: () => unknown, signal?: AbortSignal): void {
  if (signal?.aborted) return;
  let isFirst = true;
  const stop = effect(() => {
    read();
    if (!isFirst) untracked(listener);
    isFirst = false;
  });
  signal?.addEventListener("abort", stop);
}

export class Shell {
  readonly notices = { show: notify, clear: clearNotices, announce };
  readonly free = freeArea;
  readonly stage = stage;
  readonly cursor = cursor;
  readonly autosave = autosave;
  readonly report = report;
  readonly runAction = runActionFor;
  readonly reloading = "reload" as const;
  readonly panelChanged = new Channel();
  readonly started = new Channel();

  constructor() {
    onChange(
      () => hasStarted.value,
      () => this.started.tell(),
    );
    onChange(
      () => route.panel,
      () => this.panelChanged.tell(),
    );
  }

  get chrome(): HTMLElement {
    return document.querySelector(".chrome") as HTMLElement;
  }

  get isFirstVisit(): boolean {
    return isFirstVisit.value;
  }

  set isFirstVisit(value: boolean) {
    isFirstVisit.value = value;
  }
}

export const shell = new Shell();
