// "Make it fit". The first press finds the fits and takes the best, and each further press takes the next.
import type { Fit } from "../../generated/vivarium.js";
import type { App } from "../../shell/app.ts";
import { sentences, t } from "../../text/index.ts";
import type { Paster } from "./paste.ts";

export class Fitter {
  #fits: Fit[] = [];
  #taken = 0;
  /** The board and the piece as the last fit left them. Any other change needs a new search. */
  #print = "";
  #search = new AbortController();
  #dismiss = () => {};

  constructor(
    private readonly app: App,
    private readonly paster: Paster,
  ) {
    app.watch(
      () => this.#printNow(),
      () => this.#search.abort(),
    );
  }

  async next(): Promise<void> {
    const { app, paster } = this;
    this.#dismiss();
    paster.pin();
    await app.pause();
    if (this.#print !== this.#printNow()) {
      this.#search.abort();
      this.#search = new AbortController();
      [this.#fits, this.#taken] = [await app.stage.run("fit", this.#search.signal), 0];
    }
    const count = this.#fits.length;
    const index = this.#taken++ % count;
    await app.apply({ takeFit: index });
    paster.follow();
    this.#print = this.#printNow();
    const { swallows, replacesShips } = this.#fits[index];
    const effect = swallows ? t("It swallows what comes.") : t("It sends on what comes.");
    const cost = replacesShips && t("It takes the place of the ships in its way.");
    const action = count > 1 ? { label: t("Next fit"), run: () => this.next() } : undefined;
    this.#dismiss = app.shell.notices.show(sentences(t("Fit {0} of {1}.", index + 1, count), effect, cost), { action });
  }

  #printNow(): string {
    const { revision, held, heldPrint, selection } = this.app.state;
    return JSON.stringify([revision, held, heldPrint, selection]);
  }
}
