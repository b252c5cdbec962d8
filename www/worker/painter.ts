// Puts the frames that Rust draws on the canvas. The picture glides to a new view, and eases into a new generation.
import type { Label, Theme } from "../generated/vivarium.js";
import type { Session } from "../runtime/session.ts";
import { between, type Camera, type Screen, Viewport } from "../runtime/viewport.ts";
import { drawLabels } from "./labels.ts";

/** With reduced motion, a change takes this long to fade in: slower than three flashes a second. */
const FADE_MS = 400;
/** In smaller cells, in CSS pixels, easing would not be seen. */
const SMALLEST_EASED = 4;

export interface Manner {
  /** How long the picture takes to reach a new view, and to reach a new generation. */
  glideMs: number;
  easeMs: number;
  /** Blends the frame into the last one, which turns flashing into a steady half-tone. */
  fades: boolean;
}

interface Span {
  start: number;
  length: number;
}

/** From 0 to 1. It begins one frame along, so that the first frame already shows a change. */
const progress = ({ start, length }: Span) => Math.min((performance.now() - start + 16) / length, 1);

export class Painter {
  theme: Theme | undefined;
  readonly #context: OffscreenCanvasRenderingContext2D;
  #scratch: OffscreenCanvasRenderingContext2D | undefined;
  #shown: { camera: Camera; screen: Screen; generation: bigint; time: number } | undefined;
  #glide: (Span & { from: Camera; to: Camera }) | undefined;
  #easing: Span = { start: 0, length: 0 };

  constructor(
    private readonly session: Session,
    canvas: OffscreenCanvas,
  ) {
    this.#context = contextOf(canvas);
  }

  /** Tells whether the picture is still on its way, and so wants another frame. */
  paint(view: Viewport, generation: bigint, labels: Label[], { glideMs, easeMs, fades }: Manner): boolean {
    const shown = this.#shown;
    const time = performance.now();
    const { screen } = view;
    if (this.#glide?.to !== view.camera) {
      this.#glide = { from: shown?.camera ?? view.camera, to: view.camera, start: time, length: glideMs };
    }
    if (generation !== shown?.generation) {
      const eases = shown?.generation === generation - 1n && view.cellSize >= SMALLEST_EASED;
      this.#easing = { start: time, length: eases ? easeMs : 0 };
    }
    const glided = glideMs ? progress(this.#glide) : 1;
    const eased = progress(this.#easing);
    const camera = glided < 1 ? between(this.#glide.from, view.camera, 1 - (1 - glided) ** 3) : view.camera;
    const shownView = new Viewport(camera, screen, view.lattice, view.isUnrounded || glided < 1);
    const image = new ImageData(this.session.core.draw(shownView.region(), eased), screen.width, screen.height);
    if (fades && shown?.camera === camera && shown.screen === screen) {
      this.#scratch ??= contextOf(new OffscreenCanvas(screen.width, screen.height));
      put(image, this.#scratch);
      this.#context.globalAlpha = Math.min(Math.max((time - shown.time) / FADE_MS, 0.1), 1);
      this.#context.drawImage(this.#scratch.canvas, 0, 0);
    } else {
      put(image, this.#context);
    }
    if (labels.length && this.theme) drawLabels(this.#context, shownView, labels, this.theme);
    this.#shown = { camera, screen, generation, time };
    return glided < 1 || eased < 1;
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
