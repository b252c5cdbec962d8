// A card for each find: its picture, what it is, how rare, and what can be done with it.
import { Soup, Stamp } from "lucide-static";
import type { Find } from "../../generated/vivarium.js";
import { sortOf } from "../../library/identity.ts";
import { findName } from "../../library/names.ts";
import { bytesOf } from "../../runtime/bytes.ts";
import type { SoupSeries } from "../../runtime/search.ts";
import type { App } from "../../shell/app.ts";
import { makeWay } from "../../shell/layout.ts";
import type { MakePicture } from "../../shell/pictures.ts";
import { stamp } from "../../state/piece.ts";
import { t, translate } from "../../text/index.ts";
import { formatCount, formatExact } from "../../text/numbers.ts";
import { button, card } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { reducedMotion } from "../../ui/theme.ts";
import "./search.css";

const MOST_FRAMES = 60;
/** A soup that never settles is pictured this far on, and watched at this speed at least. */
const [ODDITY_SHOWN_AT, WATCHING_SPEED] = [400, 60];

export function titleOf({ apgcode, identity }: Find): string {
  const name = findName(apgcode);
  if (name) return translate(name);
  return identity && identity.kind !== "still life"
    ? sortOf(identity)
    : t("Still life of {0} cells", /\d+/.exec(apgcode)?.[0] ?? "");
}

export function rarityOf({ count }: Find, soups: number): string {
  const rounded = (number: number) =>
    number < 9.5 ? formatExact(Number(number.toFixed(1))) : formatCount(Number(number.toPrecision(2)));
  return 1.5 * count > soups
    ? t("{0} in each soup", rounded(count / soups))
    : t("1 in {0} soups", rounded(soups / count));
}

/** The soup as a file, with an arrow to where a find will be. */
async function soupFile(app: App, { rule, ...soups }: SoupSeries, index: number, find?: Find): Promise<string> {
  const cells = await app.query({ soup: [soups, index] });
  const [x, y] = find?.place ?? [];
  const staysPut = find?.identity && find.identity.kind !== "spaceship";
  const marks = staysPut
    ? [`#D [[ ARROW ${x} ${Number(y) - 9} ${x} ${Number(y) - 2} 8 LABEL ${x} ${Number(y) - 12} 8 "${titleOf(find)}" ]]`]
    : [];
  const name = t("Soup {0} of {1}", index, `${soups.seed.replace(/\s/g, " ")} (${soups.symmetry})`);
  return ["#Life 1.06", `#R ${rule}`, `#D Name: ${name}`, ...marks, ...cells.map((cell) => cell.join(" ")), ""].join(
    "\n",
  );
}

export async function watchSoup(app: App, subject: SoupSeries, index: number, find?: Find): Promise<void> {
  const { stage } = app;
  const file = await soupFile(app, subject, index, find);
  makeWay(app);
  await stage.host.load({ bytes: bytesOf(file) });
  const [x, y] = find?.identity && find.identity.kind !== "spaceship" ? find.place : [16, 16];
  const reach = Math.max(Math.abs(x - 16), Math.abs(y - 16), 20) + 16;
  app.show({ x: 16 - reach, y: 16 - reach, width: 2 * reach, height: 2 * reach });
  // Following would go after the gliders, and lose the find.
  stage.setFollowing(!find?.identity || find.identity.kind === "spaceship");
  stage.setSpeed(Math.max(stage.state.speed, WATCHING_SPEED));
  if (!reducedMotion().matches) await app.play();
}

/** Its `rarity` is left for the caller to fill in. */
export function findCard(
  app: App,
  subject: SoupSeries,
  find: Find,
  picture: MakePicture,
): { node: HTMLElement; rarity: HTMLElement } {
  const { apgcode, identity, soups } = find;
  const [title, source] = [titleOf(find), apgcode.startsWith("x") ? `${apgcode}/${subject.rule}` : undefined];
  const period = identity?.period ?? 1;
  const oddity = async () => ({ load: { bytes: bytesOf(await soupFile(app, subject, soups[0])) } });
  const watch = (soup: number) => watchSoup(app, subject, soup, soup === soups[0] ? find : undefined);
  const open = () => {
    makeWay(app);
    return app.load(source as string);
  };
  const take = () => {
    makeWay(app);
    return stamp(source as string);
  };
  const main = card({
    title,
    text: identity && findName(apgcode) ? sortOf(identity) : undefined,
    picture: source
      ? picture(source, { frames: Math.min(period, MOST_FRAMES), loops: period <= MOST_FRAMES })
      : picture(oddity, { from: ODDITY_SHOWN_AT, frames: 24 }),
    run: source ? open : () => watch(soups[0]),
  });
  main.title = apgcode;
  const rarity = h("span", { className: "note" });
  main.lastElementChild?.append(rarity);
  let turn = 0;
  const actions = h(
    "div",
    null,
    source && button({ label: t("Stamp: {0}", title), icon: Stamp, iconOnly: true, run: take }),
    button({
      label: t("Watch a soup that makes it: {0}", title),
      icon: Soup,
      iconOnly: true,
      run: () => watch(find.soups[turn++ % find.soups.length]),
    }),
  );
  return { node: h("li", null, main, actions), rarity };
}
