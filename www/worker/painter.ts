// Puts the frames that Rust draws on the canvas, and moves the camera where that depends on the pattern.
import { type Camera, HOME, plainScreen, type Screen, Viewport } from "../core/viewport.ts";
import type { Bounds, Core, Setup } from "../generated/vivarium.js";

/** A bounded grid up to this size is fitted whole. In a larger one, the cells matter more. */
const FITTED_GRID_SIDE = 2048;
/** Following leaves this much room to grow, so that the view moves seldom. */
const FOLLOW_FILL = 0.7;
/** In CSS pixels. */
const SPECK = 3;
const SMALL_SCREEN = 900;
const DESKTOP = plainScreen(1920, 1080);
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
    private readonly core: Core,
    canvas: OffscreenCanvas,
    public screen: Screen,
    private readonly onMove: (camera: Camera, framed?: Bounds) => void,
  ) {
    this.#context = contextOf(canvas);
  }

  /** `framed` is what the camera was fitted to. */
  moveTo(camera: Camera, framed?: Bounds): void {
    this.camera = camera;
    this.onMove(camera, framed);
  }

  fit(setup: Setup): void {
    const bounds = this.#extent(setup) ?? { x: 0n, y: 0n, width: 0n, height: 0n };
    this.moveTo(this.#viewport(setup).fitted(bounds), bounds);
  }

  /** Whether the pattern is off the screen, or a mere speck on it. */
  isLost(setup: Setup): boolean {
    const bounds = this.#extent(setup);
    if (!bounds) return false;
    const { left, top, width, height } = this.#viewport(setup).boxOf(bounds);
    const [right, bottom] = [this.screen.width / this.screen.ratio, this.screen.height / this.screen.ratio];
    return left > right || top > bottom || left + width < 0 || top + height < 0 || Math.max(width, height) < SPECK;
  }

  /** Whether this is a phone or an embedded board that cuts off a pattern which a desktop would show whole. */
  isCroppedBySmallScreen(setup: Setup): boolean {
    const bounds = this.screen.width / this.screen.ratio < SMALL_SCREEN ? this.#extent(setup) : null;
    if (!bounds) return false;
    return !this.#viewport(setup).shows(bounds) && new Viewport(this.camera, DESKTOP, setup.hexagonal).shows(bounds);
  }

  /** `fades` blends the frame into the last one, which turns flashing into a steady half-tone. */
  paint(setup: Setup, fades: boolean): void {
    this.#follow(setup);
    const { camera, screen } = this;
    const { width, height } = screen;
    const pixels = this.core.draw(this.#viewport(setup).frame()) as Uint8ClampedArray<ArrayBuffer>;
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
    const bounds = this.following === undefined ? null : this.core.bounds();
    const viewport = this.#viewport(setup);
    if (bounds && !viewport.shows(bounds)) this.moveTo(viewport.fitted(bounds, this.following, FOLLOW_FILL));
  }

  #extent({ grid }: Setup): Bounds | null | undefined {
    if (!grid || Math.max(grid.width, grid.height) > FITTED_GRID_SIDE) return this.core.bounds();
    return { x: BigInt(grid.x), y: BigInt(grid.y), width: BigInt(grid.width), height: BigInt(grid.height) };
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
