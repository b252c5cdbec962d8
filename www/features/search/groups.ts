// The finds by kind. A card keeps its place once it is shown, so that none moves under a finger while a search runs.
import type { Find } from "../../generated/vivarium.js";
import { commonestFirst } from "../../runtime/search.ts";
import type { App } from "../../shell/app.ts";
import { pictures } from "../../shell/pictures.ts";
import { t, text, translate } from "../../text/index.ts";
import { formatCount } from "../../text/numbers.ts";
import { button, section } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { findCard, rarityOf } from "./cards.ts";
import type { Stored } from "./stored.ts";

/** Each card costs a picture, so the rest wait behind a button. */
const CARDS_AT_A_TIME = 6;

const GROUPS = {
  spaceship: text("Spaceships"),
  oscillator: text("Oscillators"),
  oddity: text("Oddities"),
  "still life": text("Still lifes"),
};

export function findGroups(app: App, { subject, tally }: Stored): { nodes: HTMLElement[]; refresh(): void } {
  const picture = pictures(app);
  const groups = Object.entries(GROUPS).map(([kind, title]) => {
    const [list, shown] = [h("ul", { className: "cards finds" }), new Map<string, HTMLElement>()];
    let most = CARDS_AT_A_TIME;
    const showMore = () => {
      most += 4 * CARDS_AT_A_TIME;
      refresh();
    };
    const more = button({ label: "", run: showMore });
    const node = section(translate(title), list, more);
    const show = (all: Find[]) => {
      const finds = all.filter(({ identity }) => (identity?.kind ?? "oddity") === kind);
      for (const find of finds.filter((find) => !shown.has(find.apgcode)).slice(0, most - shown.size)) {
        const card = findCard(app, subject, find, picture);
        shown.set(find.apgcode, card.rarity);
        list.append(card.node);
      }
      for (const find of finds) shown.get(find.apgcode)?.replaceChildren(rarityOf(find, tally.soups));
      more.textContent = t("Show more ({0})", formatCount(finds.length - shown.size));
      [node.hidden, more.hidden] = [finds.length === 0, finds.length === shown.size];
    };
    return { node, show };
  });
  const refresh = () => {
    const all = commonestFirst(tally);
    for (const { show } of groups) show(all);
  };
  refresh();
  return { nodes: groups.map(({ node }) => node), refresh };
}
