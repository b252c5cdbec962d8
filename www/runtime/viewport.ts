// Between cells and pixels. Places are bigints, so that a view is as exact at 2^1000 as at the origin.
import type { Bounds, Lattice, Region } from "../generated/vivarium.js";

/** The middle of the view, in 256ths of a cell, and log2 of the CSS pixels to a cell. Links carry it. */
export interface Camera {
  x: bigint;
  y: bigint;
  zoom: number;
}

/** A cell or, in CSS pixels from the canvas's corner, a point. */
export interface Point {
  x: number;
  y: number;
}

export type Area = Record<keyof Bounds, number | bigint>;

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Screen {
  /** In device pixels. */
  width: number;
  height: number;
  /** Device pixels to a CSS pixel. */
  ratio: number;
  /** The part that no control covers, in CSS pixels. */
  free: Box;
}

const PARTS = 256;
export const ZOOM = { least: -1000, most: 6, fitted: Math.log2(20) };
/** From this many device pixels on, cells are a whole number wide, so that all look alike. */
const WHOLE_FROM = 3;
const FIT_FILL = 0.9;
const REACH = 2n ** 52n;

// biome-ignore format: a table, with one shape to a line
const SHAPES = {
  square: [[0, 0], [1, 0], [1, 1], [0, 1]],
  hexagon: [[0.5, -0.125], [1, 0.125], [1, 0.875], [0.5, 1.125], [0, 0.875], [0, 0.125]],
  up: [[0.5, 0], [1.5, 1], [-0.5, 1]],
  down: [[0.5, 1], [1.5, 0], [-0.5, 0]],
};

export const HOME: Camera = { x: 0n, y: 0n, zoom: 4 };

/** A screen with no controls on it, and a pixel to a pixel. */
export function plainScreen(width: number, height: number): Screen {
  return { width, height, ratio: 1, free: { left: 0, top: 0, width, height } };
}

const clampZoom = (zoom: number) => Math.min(Math.max(zoom, ZOOM.least), ZOOM.most);
const inParts = (cells: number) => BigInt(Math.round(cells * PARTS));

/** The camera a share of the way from one to another. The place that both show alike stays still. */
export function between(from: Camera, to: Camera, share: number): Camera {
  const doublings = from.zoom - to.zoom;
  const wide = doublings > 0 ? to : from;
  const narrow = doublings > 0 ? from : to;
  const zoomedIn = doublings > 0 ? 1 - share : share;
  const shrink = 2 ** -Math.abs(doublings);
  const left = shrink === 1 ? 1 - zoomedIn : (shrink ** zoomedIn - shrink) / (1 - shrink);
  const along = (axis: "x" | "y") =>
    narrow[axis] + ((wide[axis] - narrow[axis]) * BigInt(Math.round(left * 2 ** 52))) / 2n ** 52n;
  return { x: along("x"), y: along("y"), zoom: from.zoom - doublings * share };
}

export class Viewport {
  /** Device pixels to a cell. */
  readonly scale: number;
  /** How far left each row lies of the one above, in cells. */
  readonly #shear: number;

  constructor(
    readonly camera: Camera,
    readonly screen: Screen,
    readonly lattice: Lattice,
    /** For a view in motion, which whole sizes would make jerk, and for a world, which should fill its room. */
    readonly isUnrounded = false,
  ) {
    const scale = 2 ** clampZoom(camera.zoom) * screen.ratio;
    this.scale = isUnrounded || scale < WHOLE_FROM ? scale : Math.round(scale);
    this.#shear = lattice === "hexagonal" ? 0.5 : 0;
  }

  /** CSS pixels to a cell. */
  get cellSize(): number {
    return this.scale / this.screen.ratio;
  }

  /** The middle of the free part of the screen. */
  get middle(): Point {
    const { left, top, width, height } = this.screen.free;
    return { x: left + width / 2, y: top + height / 2 };
  }

  /** What the renderer needs. */
  region(): Region {
    const offset = this.#offsetOf({ x: 0, y: 0 });
    const [x, fractionX] = locate(this.camera.x, offset.x);
    const [y, fractionY] = locate(this.camera.y, offset.y);
    return { x, y, fractionX, fractionY, scale: this.scale, width: this.screen.width, height: this.screen.height };
  }

  /** The cell painted at a point, unless it is too far from the origin to be edited. */
  cellAt(point: Point): Point | undefined {
    const { ratio } = this.screen;
    const pixelMiddle = (place: number) => (Math.floor(place * ratio) + 0.5) / ratio;
    const offset = this.#offsetOf({ x: pixelMiddle(point.x), y: pixelMiddle(point.y) });
    const [x, intoX] = locate(this.camera.x, offset.x);
    const [y, intoY] = locate(this.camera.y, offset.y);
    if ([x, y].some((place) => place <= -REACH || place >= REACH)) return undefined;
    const cell = { x: Number(x), y: Number(y) };
    if (this.lattice === "square") return cell;
    if (this.lattice === "hexagonal") {
      const [right, down] = nearestHexagon(intoX - 0.5, intoY - 0.5);
      return { x: cell.x + right, y: cell.y + down };
    }
    const isInside = Math.abs(intoX - 0.5) <= (this.#pointsUp(cell) ? intoY : 1 - intoY);
    return isInside ? cell : { ...cell, x: cell.x + Math.sign(intoX - 0.5) };
  }

  #pointsUp({ x, y }: Point): boolean {
    return ((x + y) % 2 === 0) === (this.lattice === "upturned");
  }

  /** The outline of a cell on the screen. */
  cornersOf(cell: Point): Point[] {
    const { left, top, width: size } = this.boxOf({ ...cell, width: 1, height: 1 });
    return this.#shapeOf(cell).map(([x, y]) => ({ x: left + x * size, y: top + y * size }));
  }

  #shapeOf(cell: Point): number[][] {
    if (this.lattice === "hexagonal") return SHAPES.hexagon;
    if (this.lattice === "square") return SHAPES.square;
    return this.#pointsUp(cell) ? SHAPES.up : SHAPES.down;
  }

  /** Where a place on the plane is shown. A cell's own coordinates are its top-left corner. */
  pointOf(x: number | bigint, y: number | bigint): Point {
    const from = (place: number | bigint, middle: bigint) =>
      Number((typeof place === "number" ? inParts(place) : place * BigInt(PARTS)) - middle) / PARTS;
    const across = from(x, this.camera.x);
    const down = from(y, this.camera.y);
    const { width, height, ratio } = this.screen;
    return {
      x: (width / 2 + (across - down * this.#shear) * this.scale) / ratio,
      y: (height / 2 + down * this.scale) / ratio,
    };
  }

  /** The box on the screen around some cells. */
  boxOf({ x, y, width, height }: Area): Box {
    const corner = this.pointOf(x, y);
    const tall = Number(height) * this.cellSize;
    const lean = (tall - this.cellSize / 2) * this.#shear;
    const wide = Number(width) * this.cellSize + (tall - this.cellSize) * this.#shear;
    return { left: corner.x - lean, top: corner.y, width: wide, height: tall };
  }

  /** Whether these cells lie within the free part of the screen. */
  shows(cells: Area): boolean {
    const box = this.boxOf(cells);
    const { left, top, width, height } = this.screen.free;
    return (
      box.left >= left && box.top >= top && box.left + box.width <= left + width && box.top + box.height <= top + height
    );
  }

  /** The part of these cells that is on the screen, if any is. */
  clip(cells: Area): Bounds | undefined {
    const { width, height, ratio } = this.screen;
    const first = this.#offsetOf({ x: 0, y: 0 });
    const last = this.#offsetOf({ x: width / ratio, y: height / ratio });
    const along = (axis: "x" | "y", length: number | bigint) => {
      const from = locate(this.camera[axis], first[axis])[0];
      const to = locate(this.camera[axis], last[axis])[0] + 1n;
      const start = BigInt(cells[axis]);
      const end = BigInt(cells[axis]) + BigInt(length);
      return [from > start ? from : start, to < end ? to : end];
    };
    const [x, right] = along("x", cells.width);
    const [y, bottom] = along("y", cells.height);
    return right > x && bottom > y ? { x, y, width: right - x, height: bottom - y } : undefined;
  }

  /** The camera that shows at `to` what is now at `from`, at another zoom. */
  moved(from: Point, to: Point, zoom = this.camera.zoom): Camera {
    const offset = this.#offsetOf(from);
    return this.#placing(this.camera.x + inParts(offset.x), this.camera.y + inParts(offset.y), to, zoom);
  }

  /** The camera that has in the middle of the free area what was there on another screen. */
  recentred(screenBefore: Screen): Camera {
    const before = new Viewport(this.camera, screenBefore, this.lattice, this.isUnrounded);
    const offset = before.#offsetOf(before.middle);
    const { x, y, zoom } = this.camera;
    return this.#placing(x + inParts(offset.x), y + inParts(offset.y), this.middle, zoom);
  }

  /** The camera that shows these cells in the middle of the free part of the screen. */
  fitted(bounds: Area, closest = ZOOM.fitted, fill = FIT_FILL): Camera {
    const { free, ratio } = this.screen;
    const across = Number(bounds.width) + Number(bounds.height) * this.#shear;
    const down = Number(bounds.height);
    const room = Math.min(Math.max(free.width, 1) / across, Math.max(free.height, 1) / down) * fill;
    const scale = Math.min(room, 2 ** closest) * ratio;
    const isExact = this.isUnrounded || scale < WHOLE_FROM;
    const zoom = Math.log2((isExact ? scale : Math.floor(scale + 1e-6)) / ratio);
    const middle = (start: number | bigint, length: number | bigint) =>
      (2n * BigInt(start) + BigInt(length)) * BigInt(PARTS / 2);
    return this.#placing(middle(bounds.x, bounds.width), middle(bounds.y, bounds.height), this.middle, zoom);
  }

  #placing(x: bigint, y: bigint, at: Point, wanted: number): Camera {
    const zoom = clampZoom(wanted);
    const offset = new Viewport({ x, y, zoom }, this.screen, this.lattice, this.isUnrounded).#offsetOf(at);
    return { x: x - inParts(offset.x), y: y - inParts(offset.y), zoom };
  }

  /** How many cells a point lies from the middle of the screen. */
  #offsetOf(point: Point): Point {
    const { width, height, ratio } = this.screen;
    const y = (point.y * ratio - height / 2) / this.scale;
    return { x: (point.x * ratio - width / 2) / this.scale + y * this.#shear, y };
  }
}

/** The cell that lies `offset` cells from a camera's coordinate, and how far into that cell the place is. */
function locate(middle: bigint, offset: number): [bigint, number] {
  const place = Number(BigInt.asUintN(8, middle)) / PARTS + offset;
  return [(middle >> 8n) + BigInt(Math.floor(place)), place - Math.floor(place)];
}

/** The step from a cell to the one whose middle is nearest, on the screen, to a place measured from its own middle. */
function nearestHexagon(x: number, y: number): [number, number] {
  const distance = ([right, down]: [number, number]) => Math.hypot(x - right - (y - down) / 2, y - down);
  const steps = [-1, 0, 1].flatMap((right) => [-1, 0, 1].map((down): [number, number] => [right, down]));
  return steps.reduce((best, step) => (distance(step) < distance(best) ? step : best));
}
