// The label tool. A tap adds a text or opens one, and a drag draws an arrow or moves what it begins on.
import type { Label } from "../../generated/vivarium.js";
import type { Point } from "../../runtime/viewport.ts";
import type { Tool } from "../../stage/tools.ts";
import { board, cursor, stage } from "../../state/board.ts";
import { editLabel } from "../../state/labels.tsx";
import { pointOf, textBoxOf } from "../../worker/labels.ts";

/** How near a press must come to an arrow, in CSS pixels. */
const GRIP = 14;
/** How far a tap may slip, in CSS pixels. */
const SLIP = 5;

type End = "at" | "to";

interface Gesture {
  index: number;
  label: Label;
  from: Point;
  /** The ends that follow the pointer. */
  ends: End[];
  /** Unset until the pointer has moved. */
  moved?: Label;
}

let gesture: Gesture | undefined;

function isOnText(label: Label, { x, y }: Point): boolean {
  const { left, top, width, height } = textBoxOf(stage.viewport, label);
  const slack = Math.max(stage.viewport.cellSize / 2, SLIP);
  return x >= left - slack && x <= left + width + slack && y >= top - slack && y <= top + height + slack;
}

/** The ends of a label that a press at this point of the screen takes hold of. */
function endsAt(label: Label, point: Point): End[] {
  if (!label.to) return isOnText(label, point) ? ["at"] : [];
  const tail = pointOf(stage.viewport, label.at);
  const head = pointOf(stage.viewport, label.to);
  const dx = head.x - tail.x;
  const dy = head.y - tail.y;
  // The nearest point of the arrow is this share of the way from its tail to its head.
  const projection = ((point.x - tail.x) * dx + (point.y - tail.y) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.min(Math.max(projection, 0), 1);
  const distance = Math.hypot(point.x - tail.x - share * dx, point.y - tail.y - share * dy);
  if (distance > Math.max(GRIP, stage.viewport.cellSize / 2)) return [];
  if (share < 0.25) return ["at"];
  return share > 0.75 ? ["to"] : ["at", "to"];
}

function press(from: Point): void {
  const { labels } = board;
  const at: Label["at"] = [from.x, from.y];
  const grips = labels.map((label) => endsAt(label, pointOf(stage.viewport, at)));
  const index = grips.findLastIndex((ends) => ends.length > 0);
  if (index < 0) gesture = { index: labels.length, label: { at, to: at, text: "" }, from, ends: ["to"] };
  else gesture = { index, label: labels[index], from, ends: grips[index] };
}

async function drag({ x, y }: Point): Promise<void> {
  if (!gesture) return;
  const { index, label, from, ends } = gesture;
  const dx = x - from.x;
  const dy = y - from.y;
  const isSlip = !gesture.moved && !cursor.cell && Math.hypot(dx, dy) * stage.viewport.cellSize < SLIP;
  if (isSlip) return;
  const moved = { ...label };
  for (const end of ends) {
    const [endX, endY] = label[end] as Label["at"];
    moved[end] = [endX + dx, endY + dy];
  }
  gesture.moved = moved;
  await stage.host.showLabels(board.labels.toSpliced(index, 1, moved));
}

function cancel(): Promise<void> {
  gesture = undefined;
  return stage.host.showLabels(null);
}

async function release(): Promise<void> {
  if (!gesture) return;
  const { index, label, moved } = gesture;
  if (moved) {
    await Promise.all([stage.apply({ setLabel: { index, label: moved } }), cancel()]);
    return;
  }
  await cancel();
  const isNew = index === board.labels.length;
  void editLabel(index, isNew ? { ...label, to: null } : label);
}

export const labelTool: Tool = { cursor: "text", press, drag, release, cancel };
