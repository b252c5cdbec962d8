// What the Worlds panel shows. Other features choose it, so it is kept while the panel is closed.
import type { App } from "../../shell/app.ts";
import { Channel } from "../../stage/channel.ts";

/** The `present` is the controls of the world that is on the board, or else the gallery. */
export type View = "present" | "gallery" | "editor" | "source" | "experiment" | "puzzles" | "maker";

export const views = { wanted: "present" as View, changed: new Channel() };

export function setView(view: View): void {
  if (view === views.wanted) return;
  views.wanted = view;
  views.changed.tell();
}

export function showView(app: App, view: View): void {
  setView(view);
  app.openPanel("worlds");
}

/** While a puzzle is on the board: the only brushes on offer. Its own card has the sliders. */
export const restriction: { brushes?: number[]; changed: Channel } = { changed: new Channel() };
