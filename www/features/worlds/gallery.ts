import type { WorldGuide } from "../../generated/vivarium.js";
import { freshSeed } from "../../runtime/calls.ts";
import type { App } from "../../shell/app.ts";
import { hasRoomForPanel, makeWay } from "../../shell/layout.ts";
import { type MakePicture, pictures } from "../../shell/pictures.ts";
import { t, translate } from "../../text/index.ts";
import { card, section } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { reducedMotion } from "../../ui/theme.ts";
import "./worlds.css";

const [WIDTH, HEIGHT] = [112, 80];
const PORTRAIT_SEED = "4";
const PORTRAIT_FRAMES = 40;
/** A world on a small screen has about as many cells as it has elsewhere, and each at least this many CSS pixels. */
const [USUAL_CELLS, SMALLEST_CELL] = [18_000, 3];

/** A small world in mid-run, or the middle of a classic board. */
function portraitOf(picture: MakePicture, { name, isClassic, portraitGeneration }: WorldGuide): HTMLCanvasElement {
  const start = isClassic ? { start: "random" } : { width: `${WIDTH}`, height: `${HEIGHT}` };
  const openWorld = { name, settings: Object.entries({ seed: PORTRAIT_SEED, ...start }) };
  const from = Math.max(portraitGeneration - PORTRAIT_FRAMES, 0);
  return picture(() => ({ openWorld }), {
    width: WIDTH,
    height: HEIGHT,
    from,
    frames: PORTRAIT_FRAMES,
    isCloseUp: isClassic,
  });
}

/** `resume` is called when the world that is already open is chosen. */
export async function gallery(app: App, host: HTMLElement, resume: () => unknown): Promise<void> {
  const picture = pictures(app);
  const cards = (await app.query("worldGuides")).map((guide) => {
    const { name, title, summary, isClassic } = guide;
    const run = () => (name === app.state.world ? resume() : open(app, guide));
    const node = card({ title: translate(title), text: translate(summary), picture: portraitOf(picture, guide), run });
    if (name === app.state.world) node.ariaCurrent = "true";
    return { isClassic, node };
  });
  const list = (isClassic: boolean) =>
    h("div", { className: "cards" }, ...cards.filter((card) => card.isClassic === isClassic).map(({ node }) => node));
  host.append(section(t("Beyond Life"), list(false)), section(t("Classic boards"), list(true)));
}

/** The size at which a world fills what its controls will leave of the screen. */
function sizeToFill({ shell }: App): { width: number; height: number } {
  const wasInWorld = shell.chrome.hasAttribute("data-world");
  shell.chrome.toggleAttribute("data-world", true);
  const { width, height } = shell.free.getBoundingClientRect();
  shell.chrome.toggleAttribute("data-world", wasInWorld);
  const wanted = Math.max(Math.sqrt((width * height) / USUAL_CELLS), SMALLEST_CELL);
  // The view gives a cell a whole number of the screen's own pixels.
  const cell = Math.round(wanted * devicePixelRatio) / devicePixelRatio;
  const cellsIn = (length: number) => Math.max(Math.floor(length / cell), 32);
  return { width: cellsIn(width), height: cellsIn(height) };
}

async function open(app: App, { name, isClassic }: WorldGuide): Promise<void> {
  // The classroom begins with a choice in the panel.
  if (name !== "classroom") makeWay(app);
  if (name === "console") await app.openWorld(name, { seed: freshSeed() });
  else await app.openWorld(name, isClassic || hasRoomForPanel() ? {} : sizeToFill(app));
  if (name === "console" && !reducedMotion().matches) await app.play();
}
