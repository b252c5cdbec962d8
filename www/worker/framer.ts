// Holds the camera, and moves it wherever that depends on the cells or on the layout. The page and the element share it.
import type { Bounds, Framing, Playback, Setup } from "../generated/vivarium.js";
import type { Session } from "../runtime/session.ts";
import {
  type Area,
  type Box,
  type Camera,
  HOME,
  type Point,
  plainScreen,
  type Screen,
  Viewport,
} from "../runtime/viewport.ts";

/** A bounded grid up to this size is fitted whole. In a larger one, the cells matter more. */
const FITTED_GRID_SIDE = 2048;
/** Following leaves this much room to grow, so that the view moves seldom. */
const FOLLOW_FILL = 0.7;
/** In CSS pixels. */
const SPECK = 3;
const SMALL_SCREEN = 900;
/** For a link that does not say how large its sender's screen was. */
const LARGEST_SCREEN = plainScreen(3840, 2160);
/** On a board that is being drawn on, the view keeps still for this long after each stroke. */
const STILL_MS = 1500;
/** In cells. */
const NEAR_LABEL = 30;
const REACH = 2n ** 51n;
/** A smaller change to a side of the free area, such as a bar that comes or goes, leaves the cells where they are. */
const LARGE_CHANGE = 1.25;
const ORIGIN: Area = { x: 0, y: 0, width: 0, height: 0 };

export const GLIDE_MS = { byHand: 220, following: 700 };

/** What the view was fitted to, and the room that it had then. Without an area, it is all the cells. */
interface Frame {
  area?: Area;
  closestZoom?: number;
  free: Box;
  /** Someone has begun to work on the board since. From then on, a small change of layout should not move the cells. */
  isInUse?: boolean;
}

function inNumbers({ x, y, width, height }: Area): Record<keyof Area, number> {
  return { x: Number(x), y: Number(y), width: Number(width), height: Number(height) };
}

/** Labels that lie near the cells belong in the picture. */
function withLabels(cells: Area, { labels }: Setup): Area {
  const { x, y, width, height } = inNumbers(cells);
  const margin = Math.max(width, height, NEAR_LABEL);
  const isNear = ([across, down]: number[]) =>
    across > x - margin && across < x + width + margin && down > y - margin && down < y + height + margin;
  const places = labels.flatMap(({ at, to }) => (to ? [at, to] : [at])).filter(isNear);
  if (places.length === 0 || margin > REACH) return cells;
  const columns = places.map(([across]) => Math.round(across));
  const rows = places.map(([, down]) => Math.round(down));
  const left = Math.min(x, Math.min(...columns) - 2);
  const top = Math.min(y, Math.min(...rows) - 2);
  const right = Math.max(x + width, Math.max(...columns) + 3);
  const bottom = Math.max(y + height, Math.max(...rows) + 3);
  return { x: left, y: top, width: right - left, height: bottom - top };
}

function differsMuch(one: Box, other: Box): boolean {
  const isLarge = (a: number, b: number) => Math.max(a, b) > LARGE_CHANGE * Math.min(a, b);
  return isLarge(one.width, other.width) || isLarge(one.height, other.height);
}

function isOnScreen(viewport: Viewport, cells: Area): boolean {
  const seen = viewport.clip(cells);
  return seen?.width === BigInt(cells.width) && seen.height === BigInt(cells.height);
}

export class Framer {
  camera = HOME;
  /** How long the picture should take to reach the camera. */
  glideMs = 0;
  isFollowing = true;
  /** Undefined once the view has been moved by hand. */
  #frame: Frame | undefined;
  #look = "";
  /** The screen that the camera was chosen for, until it has followed a change. */
  #screenBefore: Screen | undefined;
  /** A pattern that someone has zoomed in on is left to run out of the view. */
  #wasWhole = false;
  #isHeld = false;
  #stillUntil = 0;
  /** Empty unless a world has been painted since the board was opened. */
  #worldSize = "";

  constructor(
    private readonly session: Session,
    public screen: Screen,
    private readonly onMove: (camera: Camera) => void,
  ) {}

  viewport({ lattice, isWorld }: Setup, screen = this.screen): Viewport {
    return new Viewport(this.camera, screen, lattice, isWorld);
  }

  /** For a camera that the page has chosen. */
  set(camera: Camera, glideMs = 0): void {
    this.camera = camera;
    this.glideMs = glideMs;
    this.#frame = undefined;
    this.#stillUntil = 0;
    this.#tellDocument();
  }

  setLook(look: string): void {
    this.#look = look;
    this.#tellDocument();
  }

  /** The camera stays as it is until `followLayout`. */
  setScreen(screen: Screen): void {
    this.#screenBefore ??= this.screen;
    this.screen = screen;
    this.#tellDocument();
  }

  /** While a tool is pressed on the board, a moving view would drag it across the cells. */
  hold(isHeld: boolean): void {
    this.#isHeld = isHeld;
    if (isHeld && this.#frame) this.#frame.isInUse = true;
    this.keepStill();
  }

  /** The board has been changed or run. An area that a feature has asked for goes on filling its room. */
  noteWork(): void {
    if (this.#frame && !this.#frame.area) this.#frame.isInUse = true;
  }

  keepStill(): void {
    this.#stillUntil = performance.now() + STILL_MS;
  }

  /** Shows an area, or else all the cells. */
  fit(glideMs = 0, area?: Area, closestZoom?: number): void {
    const setup = this.session.query("setup");
    // A world has its own edge, and needs no margin.
    const fill = setup.isWorld ? 1 : undefined;
    this.#moveTo(this.viewport(setup).fitted(area ?? this.#picture(setup) ?? ORIGIN, closestZoom, fill), glideMs);
    this.#frame = { area, closestZoom, free: this.screen.free };
    this.#wasWhole = area === undefined;
  }

  /** Fits a new pattern, unless its script asks for another view. */
  begin(playback: Playback | null): void {
    this.#worldSize = "";
    this.fit();
    const extent = this.#extent(this.session.query("setup"));
    if (!extent || !playback || (playback.x ?? playback.y ?? playback.zoom ?? null) === null) return;
    const middle = (start: Area["x"], length: Area["x"], offset: number | null) =>
      BigInt(start) + BigInt(length) / 2n + BigInt(Math.round(offset ?? 0));
    const x = middle(extent.x, extent.width, playback.x);
    const y = middle(extent.y, extent.height, playback.y);
    this.fit(0, { ...ORIGIN, x, y }, playback.zoom ? Math.log2(playback.zoom) : this.camera.zoom);
  }

  /** Takes up the view of a link or a save, and draws back if need be to show all that its sender saw. */
  adopt({ x, y, zoom, width, height }: Framing): void {
    this.#worldSize = "";
    this.#moveTo({ x, y, zoom });
    const setup = this.session.query("setup");
    const extent = this.#extent(setup);
    if (!extent) return;
    const own = this.viewport(setup);
    const ownWidth = this.screen.width / this.screen.ratio + 1;
    const ownHeight = this.screen.height / this.screen.ratio + 1;
    const isSenderKnown = width > 0;
    const sender = this.viewport(setup, isSenderKnown ? plainScreen(width, height) : LARGEST_SCREEN);
    // An unknown screen is taken to have shown a pattern whole, if one could have and this one plainly does not.
    const sawAll = isOnScreen(sender, extent) && (isSenderKnown || ownWidth < SMALL_SCREEN || !own.clip(extent));
    const sawMore = isSenderKnown && (width > ownWidth || height > ownHeight);
    const seen = (sawAll || sawMore) && sender.clip(extent);
    if (sawAll && setup.isWorld) this.fit();
    else if (seen && !own.shows(seen)) this.fit(0, sawAll ? undefined : seen, zoom);
  }

  /** After the screen or its free area has changed: what was fitted stays fitted, and what was in sight stays so. */
  followLayout(): void {
    const screenBefore = this.#screenBefore;
    if (!screenBefore || this.#isHeld) return;
    this.#screenBefore = undefined;
    const setup = this.session.query("setup");
    const before = this.viewport(setup, screenBefore);
    const now = this.viewport(setup);
    const frame = this.#frame;
    const subject = frame?.area ?? this.#picture(setup);
    const isCovered = subject !== null && before.shows(subject) && !now.shows(subject);
    const hasMoreRoom = now.screen.free.height > screenBefore.free.height;
    const fillsItsRoom = setup.isWorld || (!frame?.isInUse && (frame?.area !== undefined || hasMoreRoom));
    if (frame && subject && (isCovered || fillsItsRoom || differsMuch(frame.free, now.screen.free))) {
      this.fit(0, frame.area, frame.closestZoom);
      this.#frame = { ...frame, free: now.screen.free };
    } else if (isCovered) {
      this.fit(0, undefined, this.camera.zoom);
    } else if (differsMuch(screenBefore.free, now.screen.free)) {
      this.#moveTo(now.recentred(screenBefore));
    }
  }

  /** Whether the pattern is off the screen, or a mere speck on it. */
  isLost(): boolean {
    const setup = this.session.query("setup");
    const extent = this.#extent(setup);
    if (!extent) return false;
    const viewport = this.viewport(setup);
    const { width, height } = viewport.boxOf(extent);
    return !viewport.clip(extent) || Math.max(width, height) < SPECK;
  }

  /**
   * Before each frame. If the board has run on and is leaving the view, this goes after it. Gives the way to the cells
   * if none of them is in sight.
   */
  watch(setup: Setup, run: "none" | "steady" | "leaping"): Point | null {
    if (setup.isWorld) {
      this.#followWorldSize(setup);
      return null;
    }
    const bounds = this.session.query("bounds");
    const viewport = this.viewport(setup);
    if (this.#isHeld || performance.now() < this.#stillUntil) return bounds && this.#wayTo(bounds, viewport);
    const isDue = this.isFollowing && this.#wasWhole && run !== "none";
    if (bounds && isDue && !viewport.shows(bounds) && !(setup.grid && isOnScreen(viewport, setup.grid))) {
      this.#moveTo(viewport.fitted(bounds, this.camera.zoom, FOLLOW_FILL), run === "steady" ? GLIDE_MS.following : 0);
      return null;
    }
    this.#wasWhole = !bounds || isOnScreen(viewport, bounds);
    return bounds && this.#wayTo(bounds, viewport);
  }

  /** An invention can change its size while it is on the board. */
  #followWorldSize({ grid }: Setup): void {
    const size = `${grid?.width} ${grid?.height}`;
    if (this.#worldSize && size !== this.#worldSize) this.fit();
    this.#worldSize = size;
  }

  #moveTo(camera: Camera, glideMs = 0): void {
    this.set(camera, glideMs);
    this.onMove(camera);
  }

  /** Links and saves carry the view. */
  #tellDocument(): void {
    const width = Math.round(this.screen.width / this.screen.ratio);
    const height = Math.round(this.screen.height / this.screen.ratio);
    this.session.command({ setFraming: { ...this.camera, width, height, look: this.#look } });
  }

  #wayTo(bounds: Bounds, viewport: Viewport): Point | null {
    const seen = viewport.clip(bounds);
    if (seen) {
      const isNear = Object.values(seen).every((number) => number > -REACH && number < REACH);
      return !isNear || this.session.query({ hasCells: inNumbers(seen) }) ? null : { x: 0, y: 0 };
    }
    const there = viewport.pointOf(bounds.x + bounds.width / 2n, bounds.y + bounds.height / 2n);
    const angle = Math.atan2(there.y - viewport.middle.y, there.x - viewport.middle.x);
    return { x: Math.cos(angle), y: Math.sin(angle) };
  }

  #extent({ grid }: Setup): Area | null {
    return grid && Math.max(grid.width, grid.height) <= FITTED_GRID_SIDE ? grid : this.session.query("bounds");
  }

  /** The cells with their labels. */
  #picture(setup: Setup): Area | null {
    const extent = this.#extent(setup);
    return extent && withLabels(extent, setup);
  }
}
