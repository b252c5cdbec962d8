import { ChartScatter, ChevronLeft, Plus, Puzzle } from "lucide-static";
import type { Invention, WorldGuide } from "../../generated/vivarium.js";
import { freshSeed } from "../../runtime/calls.ts";
import { activityOf } from "../../shell/activity.ts";
import type { App } from "../../shell/app.ts";
import { hasRoomForPanel, makeWay } from "../../shell/layout.ts";
import { type MakePicture, pictures } from "../../shell/pictures.ts";
import { t, translate } from "../../text/index.ts";
import { button, card, row, section } from "../../ui/controls.ts";
import { h, icon } from "../../ui/dom.ts";
import { reducedMotion } from "../../ui/theme.ts";
import { translatedStarter } from "../invent/starters.ts";
import { setView, showView } from "./views.ts";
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

/** A starter's card, with a second way in that goes straight to its sentences. The blank one has only that. */
function starterCard(app: App, guide: WorldGuide, starter: Invention, picture: MakePicture): HTMLElement {
  const invention = translatedStarter(starter);
  const load = async (size = {}) => app.load(await app.query({ inventionText: { ...invention, ...size } }));
  const change = () => load().then(() => showView(app, "editor"));
  if (!starter.about) {
    const text = t("Start from bare ground, and say what lives there and what it does.");
    return card({ title: t("A blank world"), text, picture: icon(Plus), run: change });
  }
  const run = () => {
    makeWay(app);
    return load(hasRoomForPanel() ? {} : sizeToFill(app));
  };
  const opener = card({ title: invention.title, text: invention.about, picture: portraitOf(picture, guide), run });
  const changer = h("button", { type: "button", className: "link", onclick: change }, t("Change this world"));
  return h("div", { className: "starter", role: "group", ariaLabel: invention.title }, opener, changer);
}

export async function gallery(app: App, host: HTMLElement): Promise<void> {
  const [picture, guides] = [pictures(app), await app.query("worldGuides")];
  const plainCard = (guide: WorldGuide) => {
    const { name, title, summary } = guide;
    const run = () => (name === app.state.world ? setView("present") : open(app, guide));
    const node = card({ title: translate(title), text: translate(summary), picture: portraitOf(picture, guide), run });
    if (name === app.state.world) node.ariaCurrent = "true";
    return node;
  };
  const list = (title: string, cards: Node[]) => section(title, h("div", { className: "cards" }, ...cards));
  const starters = guides.flatMap((guide) => (guide.starter ? starterCard(app, guide, guide.starter, picture) : []));
  const ways = [
    app.state.world === "invention" &&
      button({ label: t("Back to my world"), icon: ChevronLeft, run: () => setView("present") }),
    activityOf(app.state) === "experiment" &&
      button({ label: t("Experiment"), icon: ChartScatter, run: () => setView("experiment") }),
    button({ label: t("Invent your own"), icon: Plus, run: () => starters.at(-1)?.click() }),
    button({ label: t("Puzzles"), icon: Puzzle, run: () => setView("puzzles") }),
  ];
  host.append(
    row(...ways),
    list(t("Beyond Life"), guides.filter(({ starter, isClassic }) => !starter && !isClassic).map(plainCard)),
    list(t("Written in sentences"), starters),
    list(t("Classic boards"), guides.filter(({ isClassic }) => isClassic).map(plainCard)),
  );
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
