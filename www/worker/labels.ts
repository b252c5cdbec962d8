// Draws labels and arrows over a frame: on the board, and in pictures of it. They keep their size at any zoom.
import type { Label, Theme } from "../generated/vivarium.js";
import type { Box, Point, Viewport } from "../runtime/viewport.ts";

type Context = OffscreenCanvasRenderingContext2D;

const FONT = "600 14px system-ui, sans-serif";
// Lengths are in CSS pixels.
const LINE_HEIGHT = 18;
const WIDEST_LINE = 220;
const PADDING = 5;
const ARROW_HEAD = 11;
const DOT_RADIUS = 3;
/** A line may break after a word, after a Chinese character, and within a word that is far too long. */
const PIECES = /\p{sc=Han}\p{P}*\s*|[^\s\p{sc=Han}]{1,20}\s*|\s+/gu;

const layouts = new WeakMap<Label, { lines: string[]; width: number }>();
let ruler: Context | undefined;

function layoutOf(label: Label) {
  ruler ??= Object.assign(new OffscreenCanvas(1, 1).getContext("2d") as Context, { font: FONT });
  const widthOf = (line: string) => (ruler as Context).measureText(line.trim()).width;
  const lines: string[] = [];
  for (const paragraph of label.text.split("\n")) {
    let line = "";
    for (const piece of paragraph.match(PIECES) ?? []) {
      const isFull = line !== "" && widthOf(line + piece) > WIDEST_LINE;
      if (isFull) lines.push(line.trim());
      line = isFull ? piece : line + piece;
    }
    lines.push(line.trim());
  }
  return { lines, width: Math.max(...lines.map(widthOf)) };
}

export const pointOf = (view: Viewport, [x, y]: [number, number]): Point => view.pointOf(x + 0.5, y + 0.5);

/** The box of a label's text, in CSS pixels. */
export function textBoxOf(view: Viewport, label: Label): Box & { lines: string[] } {
  const { lines, width } = layouts.get(label) ?? layoutOf(label);
  layouts.set(label, { lines, width });
  const { x, y } = pointOf(view, label.at);
  const height = lines.length * LINE_HEIGHT + PADDING;
  return { left: x - width / 2 - PADDING, top: y - height / 2, width: width + 2 * PADDING, height, lines };
}

const overlap = (a: Box, b: Box) =>
  a.left < b.left + b.width && b.left < a.left + a.width && a.top < b.top + b.height && b.top < a.top + a.height;

/** A text that would cover an earlier one is shown as a dot, until there is room. */
export function drawLabels(context: Context, view: Viewport, labels: Label[], theme: Theme): void {
  const hex = (rgb: number) => `#${rgb.toString(16).padStart(6, "0")}`;
  const paper = hex(theme.background);
  const ink = hex(theme.born);
  const { width, height, ratio } = view.screen;
  const screen = { left: 0, top: 0, width: width / ratio, height: height / ratio };
  const taken: Box[] = [];
  context.save();
  context.scale(ratio, ratio);
  Object.assign(context, { globalAlpha: 1, font: FONT, textAlign: "center", textBaseline: "middle", lineCap: "round" });
  for (const { at, to } of labels) if (to) drawArrow(context, pointOf(view, at), pointOf(view, to), [paper, ink]);
  for (const label of labels.filter(({ to }) => !to)) {
    const box = textBoxOf(view, label);
    if (!overlap(box, screen)) continue;
    const { x, y } = pointOf(view, label.at);
    const hasRoom = !taken.some((other) => overlap(box, other));
    Object.assign(context, { fillStyle: hasRoom ? `${paper}e6` : ink, strokeStyle: ink, lineWidth: 1 });
    context.beginPath();
    if (hasRoom) context.roundRect(box.left, box.top, box.width, box.height, PADDING);
    else if (!taken.some((other) => overlap({ left: x, top: y, width: 0, height: 0 }, other)))
      context.arc(x, y, DOT_RADIUS, 0, 2 * Math.PI);
    context.fill();
    context.stroke();
    if (!hasRoom) continue;
    taken.push(box);
    context.fillStyle = ((theme.background >> 8) & 0xff) > 0x80 ? "#111" : "#f4f4f4";
    for (const [row, line] of box.lines.entries()) context.fillText(line, x, box.top + (row + 0.5) * LINE_HEIGHT + 3);
  }
  context.restore();
}

function drawArrow(context: Context, from: Point, to: Point, [paper, ink]: string[]): void {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const barbs = [-0.45, 0.45].map((turn) => ({
    x: to.x - ARROW_HEAD * Math.cos(angle + turn),
    y: to.y - ARROW_HEAD * Math.sin(angle + turn),
  }));
  context.beginPath();
  for (const end of [from, ...barbs]) {
    context.moveTo(to.x, to.y);
    context.lineTo(end.x, end.y);
  }
  // A wider line in the board's colour keeps it apart from the cells.
  Object.assign(context, { strokeStyle: paper, lineWidth: 5 }).stroke();
  Object.assign(context, { strokeStyle: ink, lineWidth: 2.5 }).stroke();
}
