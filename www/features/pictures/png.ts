import type { Viewport } from "../../runtime/viewport.ts";
import { board, stage } from "../../state/board.ts";
import { drawLabels } from "../../worker/labels.ts";

/** A frame of the board, with its labels. */
export function labelled(view: Viewport, pixels: Uint8ClampedArray): OffscreenCanvasRenderingContext2D {
  const { width, height } = view.screen;
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext("2d", { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  context.putImageData(new ImageData(pixels as Uint8ClampedArray<ArrayBuffer>, width), 0, 0);
  if (board.labels.length > 0) drawLabels(context, view, board.labels, stage.theme);
  return context;
}

/** The view, pixel for pixel, without the controls. */
export async function makePng(): Promise<Blob> {
  const { viewport } = stage;
  const pixels = await stage.host.picture(viewport.region());
  return labelled(viewport, pixels).canvas.convertToBlob({ type: "image/png" });
}
