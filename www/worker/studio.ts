// Pictures made from copies of the board, which stays as it is.
import type { Identity } from "../core/board.ts";
import { Session } from "../core/session.ts";
import { HOME, plainScreen, Viewport } from "../core/viewport.ts";
import type { Bounds, Core, View } from "../generated/vivarium.js";

/** In cells. */
const LARGEST_RLE = 5_000_000n;

export class Studio {
  #film: Session | undefined;

  constructor(private readonly core: Core) {}

  /** A square picture of a save. */
  preview(bytes: Uint8Array, side: number): Promise<Uint8ClampedArray> {
    return this.#withSave(bytes, (copy) => {
      const screen = plainScreen(side, side);
      const { hexagonal } = copy.setup();
      const bounds = copy.bounds();
      const camera = bounds ? new Viewport(HOME, screen, hexagonal).fitted(bounds) : HOME;
      return copy.draw(new Viewport(camera, screen, hexagonal).frame()).slice();
    });
  }

  /** A save as a file. No pattern format can hold a world, so that is written as its link. */
  fileOf(bytes: Uint8Array, address: string): Promise<{ extension: string; content: string }> {
    return this.#withSave(bytes, (copy) => {
      if (copy.setup().world) return { extension: "txt", content: `${address}#${copy.link()}\n` };
      const isHuge = copy.summary().population > LARGEST_RLE;
      return { extension: isHuge ? "mc" : "rle", content: copy.export(isHuge ? "macrocell" : "rle") };
    });
  }

  /** What the pattern is, if that can be told in the time. */
  async identify(milliseconds: number): Promise<Identity | undefined> {
    const copy = new Session(this.core.fork(), "");
    const timer = setTimeout(() => copy.jobs.cancel(), milliseconds);
    const identity = await copy.board.identify().catch(() => undefined);
    clearTimeout(timer);
    copy.core.free();
    return identity;
  }

  /** Starts a film at the present, and ends any earlier one. */
  beginFilm(): void {
    this.endFilm();
    this.#film = new Session(this.core.fork(), "");
  }

  /** Moves the film on, and tells where its cells then are. */
  async advanceFilm(generations: number): Promise<Bounds | null | undefined> {
    const film = this.#film;
    await film?.stepBy(String(generations));
    return film?.core.bounds();
  }

  filmFrame(view: View): Uint8ClampedArray | undefined {
    return this.#film?.core.draw(view).slice();
  }

  endFilm(): void {
    this.#film?.jobs.cancel();
    this.#film?.core.free();
    this.#film = undefined;
  }

  async #withSave<Result>(bytes: Uint8Array, use: (copy: Core) => Result): Promise<Result> {
    const copy = this.core.fork();
    try {
      return await new Session(copy, "").load(bytes, {}, () => use(copy));
    } finally {
      copy.free();
    }
  }
}
