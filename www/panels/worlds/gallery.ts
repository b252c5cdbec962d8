import type { App } from "../../shell/app.ts";
import { reducedMotion } from "../../stage/theme.ts";
import { t, translate } from "../../text/index.ts";
import { card, section } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { picture } from "../../ui/picture.ts";
import { makeWay } from "../layout.ts";
import { freshSeed } from "./seed.ts";

const [WIDTH, HEIGHT] = [224, 160];

/** Each picture is a short run of its world, so it is made only once. */
const portraits = new Map<string, ImageDataArray>();

/** `resume` is called when the world that is already open is chosen. */
export async function gallery(app: App, host: HTMLElement, resume: () => unknown): Promise<void> {
  const cards = (await app.core.worldGuides()).map(({ name, title, summary, isClassic }) => {
    const canvas = picture(WIDTH, HEIGHT);
    const run = () => (name === app.state.world ? resume() : open(app, name));
    const node = card({ title: translate(title), text: translate(summary), picture: canvas, run });
    if (name === app.state.world) node.ariaCurrent = "true";
    return { name, isClassic, canvas, node };
  });
  const list = (isClassic: boolean) =>
    h("div", { className: "cards" }, ...cards.filter((card) => card.isClassic === isClassic).map(({ node }) => node));
  host.append(section(t("Beyond Life"), list(false)), section(t("Classic boards"), list(true)));
  for (const { name, canvas } of cards) {
    if (app.signal.aborted) return;
    const pixels = portraits.get(name) ?? (await app.core.worldPortrait(name, WIDTH, HEIGHT));
    portraits.set(name, pixels);
    canvas.show(pixels);
  }
}

async function open(app: App, name: string): Promise<void> {
  // The classroom begins with a choice in the panel.
  if (name !== "classroom") makeWay(app);
  await app.replace(() => app.core.openWorld(name, name === "console" ? freshSeed() : undefined));
  if (name === "console" && !reducedMotion().matches) await app.play();
}
