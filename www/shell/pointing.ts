import type { Rect } from "../generated/vivarium.js";
import type { App } from "./app.ts";
import "./pointing.css";

/** From the cells to the label, in CSS pixels: enough to clear a pointer or a fingertip. */
const GAP = 26;

/** Puts a label of class `pointing` above some cells, or below them where there is no room. */
export function placeLabel(app: App, label: HTMLElement, cells: Rect): void {
  const { left, top, width, height } = app.boxOf(cells);
  const { free } = app.stage.viewport.screen;
  const furthest = free.left + free.width - label.offsetWidth;
  label.style.left = `${Math.max(0, Math.min(left + (width - label.offsetWidth) / 2, furthest))}px`;
  label.style.top = `${top < label.offsetHeight + GAP ? top + height + GAP : top - label.offsetHeight - GAP}px`;
}
