// Mouse, pen, fingers and wheel: one pointer works the tool, and two move the view.
import type { Point } from "../runtime/viewport.ts";
import { t } from "../text/index.ts";
import type { Stage } from "./stage.ts";
import type { Tool } from "./tools.ts";

/** A finger that has moved less is still a tap, or waiting for a second finger. */
const TOUCH_SLOP = 8;
/** A second finger this soon after the first takes back what the first drew. */
const PINCH_GRACE_MS = 300;
/** Further out, a short drag would draw millions of cells. */
const SMALLEST_DRAWN_CELL = 1 / 64;
/** Wheel events this close together come from one gesture, and so from one device. */
const WHEEL_GESTURE_MS = 250;
/** A Mac reports a mouse wheel in multiples of this many pixels, and a trackpad in round ones. */
const MAC_NOTCH = 4.000244140625;
/** A notch zooms at least as much as this many pixels of scrolling. */
const SMALLEST_NOTCH = 60;

type Gesture =
  { kind: "waiting"; from: Point } | { kind: "tool"; tool: Tool; last: Point; time: number } | { kind: "view" };

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
const between = (a: Point, b: Point) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

function isNotch({ deltaMode, deltaY }: WheelEvent): boolean {
  const notches = Math.abs(deltaY) / MAC_NOTCH;
  const isMacNotch = notches > 0.5 && Math.abs(notches - Math.round(notches)) < 1e-5;
  return isMacNotch || deltaMode !== WheelEvent.DOM_DELTA_PIXEL;
}

/** On a board that is part of a longer page, `sharesScrolling` leaves the plain wheel to that page. */
export function watchPointers(stage: Stage, { sharesScrolling = false } = {}): void {
  const { element } = stage;
  const pointers = new Map<number, Point>();
  let gesture: Gesture | undefined;

  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };

  function press(point: Point, event: PointerEvent): Gesture {
    const { tool, viewport } = stage;
    const cell = viewport.cellAt(point);
    if (!tool.press) return { kind: "view" };
    if (!cell) {
      stage.tell("advice", t("Cells can be edited only within 2^52 of the origin."));
    } else if (tool === stage.drawTool && viewport.cellSize < SMALLEST_DRAWN_CELL) {
      stage.tell("advice", t("Zoom in to draw: the cells are too small here."));
    } else {
      stage.holdView(true);
      tool.press(cell, { shift: event.shiftKey, touch: event.pointerType === "touch" });
      return { kind: "tool", tool, last: cell, time: event.timeStamp };
    }
    return { kind: "view" };
  }

  function drag(point: Point): void {
    const cell = stage.viewport.cellAt(point);
    if (gesture?.kind !== "tool" || !cell || distance(cell, gesture.last) === 0) return;
    gesture.last = cell;
    gesture.tool.drag?.(cell);
  }

  function moveView(id: number, from: Point, to: Point) {
    const other = [...pointers].find(([otherId]) => otherId !== id)?.[1];
    if (!other) return stage.panBy(to.x - from.x, to.y - from.y);
    const { viewport } = stage;
    const zoom =
      viewport.camera.zoom + Math.log2(Math.max(distance(to, other), 1) / Math.max(distance(from, other), 1));
    if (stage.state.following) stage.setFollowing(false);
    stage.moveTo(viewport.moved(between(from, other), between(to, other), zoom));
  }

  function interrupt(event: PointerEvent): void {
    if (gesture?.kind !== "tool") return;
    const { tool, time } = gesture;
    if (tool.cancel && event.timeStamp - time < PINCH_GRACE_MS) tool.cancel();
    else tool.release?.();
  }

  element.addEventListener("pointerdown", (event) => {
    if (event.target !== stage.canvas) return;
    const point = pointOf(event);
    stage.canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, point);
    if (pointers.size > 1 || event.button !== 0) {
      interrupt(event);
      gesture = { kind: "view" };
    } else if (event.pointerType === "touch") {
      gesture = { kind: "waiting", from: point };
      stage.hover(stage.viewport.cellAt(point));
    } else {
      gesture = press(point, event);
    }
  });

  element.addEventListener("pointermove", (event) => {
    const point = pointOf(event);
    const before = pointers.get(event.pointerId);
    if (before) pointers.set(event.pointerId, point);
    if (before && gesture?.kind === "view") return moveView(event.pointerId, before, point);
    if (gesture?.kind === "waiting" && distance(point, gesture.from) > TOUCH_SLOP) gesture = press(gesture.from, event);
    if (before) for (const passed of [...(event.getCoalescedEvents?.() ?? []), event]) drag(pointOf(passed));
    stage.hover(stage.viewport.cellAt(point));
  });

  function lift(event: PointerEvent): void {
    if (!pointers.delete(event.pointerId) || pointers.size > 0) return;
    if (event.type === "pointercancel") {
      interrupt(event);
    } else {
      if (gesture?.kind === "waiting") gesture = press(gesture.from, event);
      if (gesture?.kind === "tool") gesture.tool.release?.();
    }
    gesture = undefined;
    stage.holdView(false);
  }
  element.addEventListener("pointerup", lift);
  element.addEventListener("pointercancel", lift);
  element.addEventListener("pointerleave", ({ pointerType }) => {
    if (pointerType !== "touch") stage.hover(undefined);
  });
  element.addEventListener("contextmenu", (event) => event.preventDefault());

  let wheel = { time: Number.NEGATIVE_INFINITY, isTrackpad: false };
  const turn = (event: WheelEvent) => {
    // Browsers report a pinch on a trackpad as the wheel with Ctrl held.
    const isPinch = event.ctrlKey || event.metaKey;
    if (sharesScrolling && !isPinch) return;
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 33;
    const x = event.deltaX * unit;
    const y = event.deltaY * unit;
    const isFresh = event.timeStamp - wheel.time > WHEEL_GESTURE_MS;
    wheel = {
      time: event.timeStamp,
      isTrackpad: isFresh ? !isNotch(event) && (x !== 0 || Math.abs(y) < 40) : wheel.isTrackpad,
    };
    if (wheel.isTrackpad && !isPinch) stage.panBy(-x, -y);
    else if (isNotch(event))
      stage.zoomBy((-Math.sign(y) * Math.max(Math.abs(y), SMALLEST_NOTCH)) / 240, pointOf(event));
    else stage.zoomBy(Math.abs(y) < 40 && isPinch ? -y / 70 : -y / 240, pointOf(event));
  };
  element.addEventListener("wheel", turn, { passive: false });
}
