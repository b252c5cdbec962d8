// The page's one board. Each field of `board` is a signal, so a component that reads one follows it.
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { wasmModule } from "../boot/wasm.ts";
import type { Event as BoardEvent, Cause, Load, Query } from "../generated/vivarium.js";
import { bytesOf } from "../runtime/bytes.ts";
import type { AnswerTo } from "../runtime/calls.ts";
import { Cursor } from "../stage/cursor.ts";
import { Stage } from "../stage/stage.ts";
import { Autosave } from "../storage/autosave.ts";
import { type Polling, useLatest, usePolled } from "../ui/hooks.ts";
import helperScript from "../worker/helper.ts?worker&url";
import { announce } from "./notices.ts";

/** The part of the board that no control covers. The shell gives it its place in the layout. */
export const freeArea = Object.assign(document.createElement("div"), { className: "free" });

export const stage = new Stage(
  {
    worker: () => new Worker(new URL("../worker/main.ts", import.meta.url), { type: "module" }),
    helperScript: new URL(helperScript, location.href).href,
    module: wasmModule,
    address: location.origin + location.pathname,
  },
  freeArea,
);

export const board = stage.state;
export const cursor = new Cursor(stage, announce);
export const autosave = new Autosave(stage);

/** The first board has been opened. */
export const hasStarted = signal(false);
/** Until a newcomer opens a panel or another board. */
export const isFirstVisit = signal(false);

/** Opens a file or a text, with progress. The work that was on the board stays among the saves. */
export function load(source: string | Uint8Array, options: Omit<Load, "bytes"> = {}): Promise<BoardEvent[]> {
  return stage.openAndPlay({ bytes: bytesOf(source), ...options });
}

/** Each setting is a parameter's key, or `seed`, and its value. */
export function openWorld(name: string, settings: Record<string, string | number> = {}): Promise<unknown> {
  const pairs = Object.entries(settings).map(([key, value]): [string, string] => [key, String(value)]);
  return stage.apply({ openWorld: { name, settings: pairs } });
}

/** The answer to a query, kept up to date as the board changes. Without a query, nothing is asked. */
export function useQuery<Asked extends Query>(
  query: Asked | undefined,
  polling: Partial<Polling> = {},
): AnswerTo<Asked> | undefined {
  const ask = () => (query === undefined ? undefined : stage.query(query));
  return usePolled(ask, [query], { when: () => board.revision, ...polling });
}

export function useBoardEvent(listener: (event: BoardEvent) => unknown): void {
  const latest = useLatest(listener);
  useLayoutEffect(() => stage.on("board", (event) => latest.current(event)), []);
}

/** Calls the listener when another pattern or world has taken the board. */
export function useOpening(listener: (cause: Cause) => unknown): void {
  useBoardEvent((event) => {
    if (event.kind === "opened" && event.cause !== "overflow") listener(event.cause);
  });
}
