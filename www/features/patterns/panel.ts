// The library: search it, then open a pattern or stamp it onto the board.
import { Stamp } from "lucide-static";
import { boxOf, type Entry } from "../../library/entry.ts";
import { factsOf, KINDS } from "../../library/facts.ts";
import { PATTERNS, sourceOf, wordsOf } from "../../library/index.ts";
import type { App } from "../../shell/app.ts";
import { makeWay } from "../../shell/layout.ts";
import { type MakePicture, type PictureOptions, pictures } from "../../shell/pictures.ts";
import { t, translate } from "../../text/index.ts";
import { toAscii } from "../../text/numbers.ts";
import { button, card, note, section } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { stamp } from "../edit/index.ts";
import { findsOnOffer } from "../search/offer.ts";
import { myPieces } from "./my-pieces.ts";
import "./patterns.css";

const MOST_FRAMES = 60;
/** By then its glider has come near. */
const PART_SHOWN_FROM = 30;

/** Kept while the panel is closed. */
const search = { words: "", kind: "" };

export default function patterns(app: App): Node {
  const picture = pictures(app);
  const items = PATTERNS.map((entry) => ({ entry, words: searchedWords(entry), node: item(app, entry, picture) }));
  const groups = Object.entries(KINDS).map(([kind, [title, meaning]]) => {
    const members = items.filter(({ entry }) => entry.kind === kind);
    const list = h("ul", { className: "cards" }, ...members.map(({ node }) => node));
    return { members, node: section(translate(title), note(translate(meaning)), list) };
  });

  const box = h("input", { type: "search", value: search.words, ariaLabel: t("Search the patterns") });
  box.placeholder = t("Name, finder, period…");
  const options = Object.entries(KINDS).map(([value, [title]]) => h("option", { value }, translate(title)));
  const kinds = h("select", { ariaLabel: t("Kind") }, h("option", { value: "" }, t("All kinds")), ...options);
  kinds.value = search.kind;
  const count = h("p", { className: "note", role: "status" });

  const mine = myPieces(app, picture);
  const own = h("div", { className: "library" }, mine.list, findsOnOffer(app));

  const filter = () => {
    Object.assign(search, { words: box.value, kind: kinds.value });
    const wanted = wordsOf(toAscii(search.words));
    for (const { entry, words, node } of items) {
      node.hidden = !(["", entry.kind].includes(search.kind) && wanted.every((word) => matches(word, words)));
    }
    for (const { members, node } of groups) node.hidden = members.every((member) => member.node.hidden);
    own.hidden = wanted.length > 0 || search.kind !== "";
    const shown = items.filter(({ node }) => !node.hidden).length;
    count.textContent = shown === 0 ? t("No pattern matches.") : t("Patterns: {0}", shown);
  };
  box.oninput = kinds.onchange = filter;
  filter();
  const filters = h("div", { className: "filters" }, box, kinds);
  return h("div", { className: "library" }, filters, count, own, ...groups.map(({ node }) => node), mine.importer);
}

function searchedWords(entry: Entry): string[] {
  const { name, kind, by = "", year = "" } = entry;
  const shortPeriod = "period" in entry ? `p${entry.period}` : "";
  const translated = [name, entry.note, KINDS[kind][0]].map(translate);
  return wordsOf([name, kind, by, year, shortPeriod, ...translated, ...factsOf(entry)].join(" "));
}

/** A number must match whole, or "period 3" would find period 30. */
const matches = (wanted: string, words: string[]): boolean =>
  words.some((word) => (/\d$/.test(wanted) ? word === wanted : word.includes(wanted)));

function shotOf(entry: Entry): PictureOptions {
  if (entry.kind === "still life") return {};
  const loops = (entry.kind === "oscillator" || entry.kind === "spaceship") && entry.period <= MOST_FRAMES;
  return { frames: loops ? entry.period : MOST_FRAMES, loops, from: entry.kind === "part" ? PART_SHOWN_FROM : 0 };
}

function item(app: App, entry: Entry, picture: MakePicture): HTMLElement {
  const source = sourceOf(entry);
  const open = card({
    title: translate(entry.name),
    text: translate(entry.note),
    picture: picture(source, shotOf(entry)),
    run: () => {
      makeWay(app);
      return app.load(source);
    },
  });
  const facts = [factsOf(entry).join(" · "), [entry.by, entry.year].filter(Boolean).join(", ")].filter(Boolean);
  open.lastElementChild?.append(...facts.map((fact) => h("span", { className: "note facts" }, fact)));
  const run = () => {
    makeWay(app);
    return stamp(source, entry.kind === "part" ? { staysSelected: true, signal: boxOf(entry.takes) } : {});
  };
  return h(
    "li",
    null,
    open,
    button({ label: t("Stamp: {0}", translate(entry.name)), icon: Stamp, iconOnly: true, run }),
  );
}
