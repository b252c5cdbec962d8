import type { Stage } from "../../stage/stage.ts";

/** The view, pixel for pixel, without the controls. */
export async function makePng({ host, viewport }: Stage): Promise<Blob> {
  const view = viewport.region();
  const canvas = new OffscreenCanvas(view.width, view.height);
  canvas.getContext("2d")?.putImageData(new ImageData(await host.picture(view), view.width), 0, 0);
  return canvas.convertToBlob({ type: "image/png" });
}
