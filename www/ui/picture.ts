import { h } from "./dom.ts";

type Picture = HTMLCanvasElement & { show(pixels: Promise<ImageDataArray>): Promise<void> };

/** A canvas that pulses until the engine has drawn its pixels. It stays blank if that fails: opening will say why. */
export function picture(width: number, height: number): Picture {
  const canvas = h("canvas", { width, height });
  const show = async (pixels: Promise<ImageDataArray>) => {
    canvas.ariaBusy = "true";
    const drawn = await pixels.catch(() => undefined);
    if (drawn) canvas.getContext("2d")?.putImageData(new ImageData(drawn, width), 0, 0);
    canvas.ariaBusy = null;
  };
  return Object.assign(canvas, { show });
}
