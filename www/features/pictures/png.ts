import type { Viewport } from "../../runtime/viewport.ts";
import type { Stage } from "../../stage/stage.ts";
import { drawLabels } from "../../worker/labels.ts";

/** A frame of the board, with its labels. */
export function labelled(stage: Stage, view: Viewport, pixels: Uint8ClampedArray): OffscreenCanvasRenderingContext2D {
  const { width, height } = view.screen;
  const context = new OffscreenCanvas(width, height).getContext("2d", {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  context.putImageData(new ImageData(pixels as Uint8ClampedArray<ArrayBuffer>, width), 0, 0);
  if (stage.state.labels.length) drawLabels(context, view, stage.state.labels, stage.theme);
  return context;
}

/** The view, pixel for pixel, without the controls. */
export async function makePng(stage: Stage): Promise<Blob> {
  const { viewport } = stage;
  return labelled(stage, viewport, await stage.host.picture(viewport.region())).canvas.convertToBlob({
    type: "image/png",
  });
}
