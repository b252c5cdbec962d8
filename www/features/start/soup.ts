// Random fills the board at once, and then offers its size, density and seed.
import { X } from "lucide-static";
import { freshSeed } from "../../runtime/calls.ts";
import type { App } from "../../shell/app.ts";
import { t } from "../../text/index.ts";
import { button } from "../../ui/button.ts";
import { h } from "../../ui/dom.ts";
import { numberBox } from "../../ui/number-box.ts";
import { offerExperiment } from "../experiments/index.ts";

const soup = { size: 80, density: 35, seed: 0 };
const LARGEST_SIZE = 8192;
let closeOptions = () => {};

export default async function scatter(app: App): Promise<void> {
  await fill(app, freshSeed());
  closeOptions();
  // A world or a classic board has its own way to start, in its panel.
  if (app.state.world !== null) return;
  showOptions(app);
  app.stage.reframe();
}

async function fill(app: App, seed: number): Promise<void> {
  soup.seed = seed;
  await app.apply({ random: { side: soup.size, density: soup.density / 100, seed } });
}

function showOptions(page: App): void {
  const [app, close] = page.branch();
  closeOptions = close;
  /** A second change can come before the first is done. */
  let fillsUnderWay = 0;
  const number = (label: string, key: keyof typeof soup, min: number, max: number) => {
    const change = async (value: number) => {
      soup[key] = value;
      fillsUnderWay++;
      await fill(app, soup.seed).finally(() => fillsUnderWay--);
    };
    return numberBox({ label, min, max, value: soup[key], change });
  };
  const density = number(t("Density, %"), "density", 0, 100);
  offerExperiment(page, density, "density", () => ({ size: `${soup.size}`, density: `${soup.density / 100}` }));
  app.dock(
    h(
      "div",
      { className: "soup", role: "group", ariaLabel: t("Soup") },
      number(t("Size"), "size", 1, LARGEST_SIZE),
      density,
      number(t("Seed"), "seed", 0, 2 ** 32 - 1),
      button({ label: t("Close"), icon: X, iconOnly: true, run: close }),
    ),
  );
  app.shell.panelChanged.listen(close, app.signal);
  app.onOpen(() => fillsUnderWay > 0 || close());
  app.watch(
    (state) => state.playing,
    (playing) => playing && close(),
  );
}
