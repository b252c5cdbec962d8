import { h } from "./dom.ts";

/** A canvas that is filled when the engine has drawn its pixels. */
export function picture(width: number, height: number): HTMLCanvasElement & { show(pixels: ImageDataArray): void } {
  const canvas = h("canvas", { width, height });
  const show = (pixels: ImageDataArray) => canvas.getContext("2d")?.putImageData(new ImageData(pixels, width), 0, 0);
  return Object.assign(canvas, { show });
}
