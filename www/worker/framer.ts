// Holds the camera, and moves it where that depends on the pattern.
import type { Bounds, Framing, Playback, Setup } from "../generated/vivarium.js";
import type { Session } from "../runtime/session.ts";
import { type Area, type Camera, HOME, type Point, plainScreen, type Screen, Viewport } from "../runtime/viewport.ts";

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

export const GLIDE_MS = { byHand: 220, following: 700 };

/** Labels that lie near the cells belong in the picture. */
function withLabels(cells: Area, { labels }: Setup): Area {
  const [x, y, width, height] = [cells.x, cells.y, cells.width, cells.height].map(Number);
  const margin = Math.max(width, height, NEAR_LABEL);
  const isNear = ([across, down]: number[]) =>
    across > x - margin && across < x + width + margin && down > y - margin && down < y + height + margin;
  const places = labels.flatMap(({ at, to }) => (to ? [at, to] : [at])).filter(isNear);
  if (places.length === 0 || margin > REACH) return cells;
  const span = (axis: number, start: number, length: number) => {
    const marks = places.map((place) => Math.round(place[axis]));
    const first = Math.min(start, ...marks.map((mark) => mark - 2));
    return [first, Math.max(start + length, ...marks.map((mark) => mark + 3)) - first];
  };
  const [[left, wide], [top, tall]] = [span(0, x, width), span(1, y, height)];
  return { x: left, y: top, width: wide, height: tall };
}

export class Framer {
  camera = HOME;
  /** How long the picture should take to reach the camera. */
  glideMs = 0;
  isFollowing = true;
  look = "";
  /** A pattern that someone has zoomed in on is left to run out of the view. */
  #wasWhole = false;
  #stillUntil = 0;

  constructor(
    private readonly session: Session,
    public screen: Screen,
    private readonly onMove: (camera: Camera, framed?: Area) => void,
  ) {}

  /** Links and saves carry the view, so the document is told of it. */
  set(camera: Camera, glideMs = 0, screen = this.screen): void {
    [this.camera, this.glideMs, this.screen] = [camera, glideMs, screen];
    const [width, height] = [screen.width, screen.height].map((pixels) => Math.round(pixels / screen.ratio));
    this.session.command({ setFraming: { ...camera, width, height, look: this.look } });
  }

  /** `framed` is what the camera was fitted to. */
  #moveTo(camera: Camera, framed?: Area, glideMs = 0): void {
    this.set(camera, glideMs);
    this.onMove(camera, framed);
  }

  fit(glideMs = 0): void {
    const setup = this.session.query("setup");
    const bounds = withLabels(this.#extent(setup) ?? { x: 0, y: 0, width: 0, height: 0 }, setup);
    this.#moveTo(this.viewport(setup).fitted(bounds), bounds, glideMs);
    this.#wasWhole = true;
  }

  /** Fits a new pattern, unless its script asks for another view. */
  begin(playback: Playback | null | undefined): void {
    this.fit();
    const [setup, { x, y, zoom } = {} as Playback] = [this.session.query("setup"), playback ?? undefined];
    const extent = this.#extent(setup);
    if (!extent || (x ?? y ?? zoom ?? null) === null) return;
    const middle = (start: Area["x"], length: Area["x"], offset?: number | null) =>
      BigInt(start) + BigInt(length) / 2n + BigInt(Math.round(offset ?? 0));
    const aim = { x: middle(extent.x, extent.width, x), y: middle(extent.y, extent.height, y), width: 0, height: 0 };
    this.#moveTo(this.viewport(setup).fitted(aim, zoom ? Math.log2(zoom) : this.camera.zoom));
    this.#wasWhole = false;
  }

  /** Takes up the view of a link or a save. On a smaller screen it draws back, to show all that its sender saw. */
  adopt({ x, y, zoom, width, height }: Framing): void {
    const camera = { x, y, zoom };
    this.#moveTo(camera);
    const setup = this.session.query("setup");
    const [own, extent] = [this.viewport(setup), this.#extent(setup)];
    const [ownWidth, ownHeight] = [this.screen.width, this.screen.height].map((side) => side / this.screen.ratio + 1);
    if (!extent || (width > 0 && width <= ownWidth && height <= ownHeight)) return;
    const sender = new Viewport(camera, width > 0 ? plainScreen(width, height) : LARGEST_SCREEN, setup.lattice);
    // An unknown screen is taken to have shown a pattern whole, if one could have and this one plainly does not.
    const isKnown = width > 0 || (sender.shows(extent) && (ownWidth < SMALL_SCREEN || !own.clip(extent)));
    const seen = isKnown && sender.clip(extent);
    if (seen && !own.shows(seen)) this.#moveTo(own.fitted(seen, camera.zoom), seen);
  }

  /** Whether the pattern is off the screen, or a mere speck on it. */
  isLost(): boolean {
    const setup = this.session.query("setup");
    const [viewport, extent] = [this.viewport(setup), this.#extent(setup)];
    if (!extent) return false;
    const { width, height } = viewport.boxOf(extent);
    return !viewport.clip(extent) || Math.max(width, height) < SPECK;
  }

  keepStill(): void {
    this.#stillUntil = performance.now() + STILL_MS;
  }

  /**
   * Before each frame. If the board has run on and is leaving the view, this goes after it. Gives the way to the cells
   * if none of them is in sight.
   */
  watch(setup: Setup, run: "none" | "steady" | "leaping"): Point | null {
    const bounds = setup.isWorld ? null : this.session.query("bounds");
    const viewport = this.viewport(setup);
    const isDue = this.isFollowing && this.#wasWhole && run !== "none";
    if (bounds && isDue && !viewport.shows(bounds) && !(setup.grid && this.#isOnScreen(viewport, setup.grid))) {
      if (performance.now() < this.#stillUntil) return this.#wayTo(bounds, viewport);
      const camera = viewport.fitted(bounds, this.camera.zoom, FOLLOW_FILL);
      this.#moveTo(camera, undefined, run === "steady" ? GLIDE_MS.following : 0);
      return null;
    }
    this.#wasWhole = !bounds || this.#isOnScreen(viewport, bounds);
    return bounds && this.#wayTo(bounds, viewport);
  }

  viewport({ lattice }: Setup): Viewport {
    return new Viewport(this.camera, this.screen, lattice);
  }

  #isOnScreen(viewport: Viewport, cells: Area): boolean {
    const seen = viewport.clip(cells);
    return seen?.width === BigInt(cells.width) && seen.height === BigInt(cells.height);
  }

  #wayTo(bounds: Bounds, viewport: Viewport): Point | null {
    const seen = viewport.clip(bounds);
    if (seen) {
      const [x, y, width, height] = [seen.x, seen.y, seen.width, seen.height].map(Number);
      const isNear = Object.values(seen).every((number) => number > -REACH && number < REACH);
      return !isNear || this.session.query({ hasCells: { x, y, width, height } }) ? null : { x: 0, y: 0 };
    }
    const there = viewport.pointOf(bounds.x + bounds.width / 2n, bounds.y + bounds.height / 2n);
    const angle = Math.atan2(there.y - viewport.middle.y, there.x - viewport.middle.x);
    return { x: Math.cos(angle), y: Math.sin(angle) };
  }

  #extent({ grid }: Setup): Area | null {
    return grid && Math.max(grid.width, grid.height) <= FITTED_GRID_SIDE ? grid : this.session.query("bounds");
  }
}
