// A copy of the board that is run and drawn for an animation, while the board itself stays as it is.
import type { Bounds, Region } from "../generated/vivarium.js";
import { Session } from "../runtime/session.ts";

export class Film {
  #copy: Session | undefined;

  constructor(private readonly board: Session) {}

  /** Starts at the present, and ends any earlier film. */
  begin(): Promise<void> {
    return this.board.afterReplay(() => {
      this.end();
      this.#copy = new Session(this.board.core.fork());
    });
  }

  /** Moves the film on, and tells where its cells then are. */
  async advance(generations: number): Promise<Bounds | null | undefined> {
    await this.#copy?.apply({ step: { generations: String(generations), continues: true } });
    return this.#copy?.query("bounds");
  }

  frame(region: Region): Uint8ClampedArray | undefined {
    return this.#copy?.core.draw(region).slice();
  }

  end(): void {
    this.#copy?.stopTravel();
    this.#copy?.dispose();
    this.#copy = undefined;
  }
}
