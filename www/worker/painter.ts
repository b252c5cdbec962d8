// Puts the frames that Rust draws on the canvas, and moves the camera where that depends on the pattern.

import type { Framing, Setup } from "../generated/vivarium.js";
import type { Session } from "../runtime/session.ts";
import { type Area, type Camera, HOME, plainScreen, type Screen, Viewport } from "../runtime/viewport.ts";

/** A bounded grid up to this size is fitted whole. In a larger one, the cells matter more. */
const FITTED_GRID_SIDE = 2048;
/** Following leaves this much room to grow, so that the view moves seldom. */
const FOLLOW_FILL = 0.7;
/** In CSS pixels. */
const SPECK = 3;
const SMALL_SCREEN = 900;
/** For a link that does not say how large its sender's screen was. */
const LARGEST_SCREEN = plainScreen(3840, 2160);
/** With reduced motion, a change takes this long to fade in: slower than three flashes a second. */
const FADE_MS = 400;

export class Painter {
  camera = HOME;
  /** The closest zoom at which to keep the pattern in view, if it is being followed. */
  following: number | undefined;
  readonly #context: OffscreenCanvasRenderingContext2D;
  #scratch: OffscreenCanvasRenderingContext2D | undefined;
  #shown: { camera: Camera; screen: Screen; time: number } | undefined;

  constructor(
    private readonly session: Session,
    canvas: OffscreenCanvas,
    public screen: Screen,
    private readonly onMove: (camera: Camera, framed?: Area) => void,
  ) {
    this.#context = contextOf(canvas);
  }

  /** Links and saves carry the view, so the document is told of it. */
  look(camera: Camera, screen = this.screen): void {
    [this.camera, this.screen] = [camera, screen];
    const [width, height] = [screen.width, screen.height].map((pixels) => Math.round(pixels / screen.ratio));
    this.session.command({ setFraming: { ...camera, width, height, look: "" } });
  }

  /** `framed` is what the camera was fitted to. */
  #moveTo(camera: Camera, framed?: Area): void {
    this.look(camera);
    this.onMove(camera, framed);
  }

  fit(): void {
    const setup = this.session.query("setup");
    const bounds = this.#extent(setup) ?? { x: 0, y: 0, width: 0, height: 0 };
    this.#moveTo(this.#viewport(setup).fitted(bounds), bounds);
    if (this.following !== undefined) this.following = this.camera.zoom;
  }

  /** Takes up the view of a link or a save. On a smaller screen it draws back, to show all that its sender saw. */
  adopt({ x, y, zoom, width, height }: Framing): void {
    const camera = { x, y, zoom };
    this.#moveTo(camera);
    const setup = this.session.query("setup");
    const [own, extent] = [this.#viewport(setup), this.#extent(setup)];
    const [ownWidth, ownHeight] = [this.screen.width, this.screen.height].map(
      (pixels) => pixels / this.screen.ratio + 1,
    );
    if (!extent || (width > 0 && width <= ownWidth && height <= ownHeight)) return;
    const sender = new Viewport(camera, width > 0 ? plainScreen(width, height) : LARGEST_SCREEN, setup.hexagonal);
    // An unknown screen is taken to have shown a pattern whole, if one could have and this one plainly does not.
    const isKnown = width > 0 || (sender.shows(extent) && (ownWidth < SMALL_SCREEN || !own.clip(extent)));
    const seen = isKnown && sender.clip(extent);
    if (seen && !own.shows(seen)) this.#moveTo(own.fitted(seen, camera.zoom), seen);
  }

  /** Whether the pattern is off the screen, or a mere speck on it. */
  isLost(): boolean {
    const setup = this.session.query("setup");
    const [viewport, extent] = [this.#viewport(setup), this.#extent(setup)];
    if (!extent) return false;
    const { width, height } = viewport.boxOf(extent);
    return !viewport.clip(extent) || Math.max(width, height) < SPECK;
  }

  /** `fades` blends the frame into the last one, which turns flashing into a steady half-tone. */
  paint(setup: Setup, fades: boolean): void {
    this.#follow(setup);
    const { camera, screen } = this;
    const { width, height } = screen;
    const pixels = this.session.core.draw(this.#viewport(setup).region());
    const image = new ImageData(pixels, width, height);
    const [shown, time] = [this.#shown, performance.now()];
    if (fades && shown?.camera === camera && shown.screen === screen) {
      this.#scratch ??= contextOf(new OffscreenCanvas(width, height));
      put(image, this.#scratch);
      this.#context.globalAlpha = Math.min(Math.max((time - shown.time) / FADE_MS, 0.1), 1);
      this.#context.drawImage(this.#scratch.canvas, 0, 0);
    } else {
      put(image, this.#context);
    }
    this.#shown = { camera, screen, time };
  }

  #viewport({ hexagonal }: Setup): Viewport {
    return new Viewport(this.camera, this.screen, hexagonal);
  }

  #follow(setup: Setup): void {
    const bounds = this.following === undefined ? null : this.session.query("bounds");
    const viewport = this.#viewport(setup);
    if (bounds && !viewport.shows(bounds)) this.#moveTo(viewport.fitted(bounds, this.following, FOLLOW_FILL));
  }

  #extent({ grid }: Setup): Area | null {
    return grid && Math.max(grid.width, grid.height) <= FITTED_GRID_SIDE ? grid : this.session.query("bounds");
  }
}

/** Nothing reads the canvas, but the option keeps it in main memory, where WebKit paints several times as fast. */
const contextOf = (canvas: OffscreenCanvas) =>
  canvas.getContext("2d", { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;

function put(image: ImageData, context: OffscreenCanvasRenderingContext2D): void {
  const { canvas } = context;
  if (canvas.width !== image.width) canvas.width = image.width;
  if (canvas.height !== image.height) canvas.height = image.height;
  context.putImageData(image, 0, 0);
}
