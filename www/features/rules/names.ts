// Searching the names of rules, by a part of the name or of the rule.
import NAMES from "../../../src/cells/rule/names.txt?raw";
import { t } from "../../text/index.ts";
import { toAscii } from "../../text/numbers.ts";
import { section } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";

const MOST_SHOWN = 12;

const RULES = [...NAMES.matchAll(/^(\S+) (.+)$/gm)].map(([, rule, names]) => ({ rule, names: names.split("|") }));

const plain = (words: string): string => words.toLowerCase().replace(/[\s'’]/g, "");

export function nameSearch(cardOf: (name: string, rule: string) => Node): HTMLElement {
  const box = h("input", {
    type: "search",
    ariaLabel: t("Search the names of rules"),
    placeholder: "LeapLife, maze, B36…",
  });
  const [count, list] = [h("p", { className: "note", role: "status" }), h("div", { className: "cards" })];
  const search = () => {
    const wanted = plain(toAscii(box.value));
    const found = RULES.flatMap(({ rule, names }) => {
      const name = names.find((name) => plain(name).includes(wanted)) ?? (plain(rule).includes(wanted) && names[0]);
      return name ? { name, rule } : [];
    });
    // The shortest names are the nearest to what was typed.
    const shown = wanted ? found.sort((one, other) => one.name.length - other.name.length).slice(0, MOST_SHOWN) : [];
    list.replaceChildren(...shown.map(({ name, rule }) => cardOf(name, rule)));
    count.textContent =
      shown.length && found.length > shown.length
        ? t("Rules: {0}. These are the first {1}.", found.length, shown.length)
        : t("Rules: {0}.", found.length);
  };
  box.oninput = search;
  search();
  return section(t("Rules by name"), box, count, list);
}
