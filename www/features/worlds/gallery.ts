import type { WorldGuide } from "../../generated/vivarium.js";
import { freshSeed } from "../../runtime/calls.ts";
import type { App } from "../../shell/app.ts";
import { makeWay } from "../../shell/layout.ts";
import { t, translate } from "../../text/index.ts";
import { card, section } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { picture } from "../../ui/picture.ts";
import { reducedMotion } from "../../ui/theme.ts";

const [WIDTH, HEIGHT] = [224, 160];

/** Each picture is a short run of its world, so it is made only once. */
const portraits = new Map<string, ImageDataArray>();

async function portraitOf(app: App, guide: WorldGuide): Promise<ImageDataArray> {
  const pixels =
    portraits.get(guide.name) ??
    (await app.stage.errand("portrait", { guide, width: WIDTH, height: HEIGHT }, app.signal));
  portraits.set(guide.name, pixels);
  return pixels;
}

/** `resume` is called when the world that is already open is chosen. */
export async function gallery(app: App, host: HTMLElement, resume: () => unknown): Promise<void> {
  const cards = (await app.query("worldGuides")).map((guide) => {
    const { name, title, summary, isClassic } = guide;
    const canvas = picture(WIDTH, HEIGHT);
    const run = () => (name === app.state.world ? resume() : open(app, name));
    const node = card({ title: translate(title), text: translate(summary), picture: canvas, run });
    if (name === app.state.world) node.ariaCurrent = "true";
    void canvas.show(portraitOf(app, guide));
    return { isClassic, node };
  });
  const list = (isClassic: boolean) =>
    h("div", { className: "cards" }, ...cards.filter((card) => card.isClassic === isClassic).map(({ node }) => node));
  host.append(section(t("Beyond Life"), list(false)), section(t("Classic boards"), list(true)));
}

async function open(app: App, name: string): Promise<void> {
  // The classroom begins with a choice in the panel.
  if (name !== "classroom") makeWay(app);
  await app.openWorld(name, name === "console" ? { seed: freshSeed() } : {});
  if (name === "console" && !reducedMotion().matches) await app.play();
}
