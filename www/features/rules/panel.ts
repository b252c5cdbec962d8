// The Rules panel.
import { FolderOpen, Play } from "lucide-static";
import type { App } from "../../shell/app.ts";
import { makeWay } from "../../shell/layout.ts";
import { type MakePicture, pictures } from "../../shell/pictures.ts";
import { t, translate } from "../../text/index.ts";
import { toAscii } from "../../text/numbers.ts";
import { button, card, entry, note, row, section } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { chooseFiles } from "../files/index.ts";
import { guideButton } from "../search/index.ts";
import { exampleOf, GROUPS, type NamedRule } from "./catalogue.ts";
import { countsEditor } from "./counts.ts";
import { gridEditor } from "./grid.ts";
import { nameSearch } from "./names.ts";
import { statePicker } from "./states.ts";
import "./rules.css";

const WIDEST_MARGIN = 50;
const PICTURE_FRAMES = 30;

function ruleCard(app: App, options: { title: string; rule: string; text?: string; picture?: Node }): HTMLElement {
  const choice = card({ ...options, run: () => app.apply({ setRule: { family: options.rule } }) });
  app.watch(
    (state) => !state.isWorld && state.ruleParts.family === options.rule,
    (isCurrent) => {
      choice.ariaCurrent = isCurrent ? "true" : null;
    },
  );
  return choice;
}

/** A view that only fits the start would be outgrown at once. */
async function showRoomToGrow(app: App, { shownAt, growsDownwards }: NamedRule): Promise<void> {
  const bounds = await app.query("bounds");
  if (!bounds) return;
  const margin = Math.min(3 * shownAt, WIDEST_MARGIN);
  app.show({
    x: Number(bounds.x) - margin,
    y: Number(bounds.y) - (growsDownwards ? 0 : margin),
    width: Number(bounds.width) + 2 * margin,
    height: Number(bounds.height) + 2 * margin,
  });
}

function namedRule(app: App, named: NamedRule, drawn: MakePicture): HTMLElement {
  const showOff = async () => {
    makeWay(app);
    await app.load(exampleOf(named));
    if (!named.grid) await showRoomToGrow(app, named);
    await app.play();
  };
  const frames = Math.min(named.shownAt + 1, PICTURE_FRAMES);
  const picture = drawn(exampleOf(named), { from: named.shownAt + 1 - frames, frames });
  const choice = ruleCard(app, { title: named.name, rule: named.rule, text: translate(named.line), picture });
  const example = button({ label: t("Play an example of {0}", named.name), icon: Play, iconOnly: true, run: showOff });
  return h("div", { className: "named-rule" }, choice, example);
}

function ownRules(app: App): HTMLElement {
  const list = h("div", { className: "cards" });
  app.watch(
    (state) => state.ruleNames,
    (names) => {
      list.replaceChildren(...names.map((rule) => ruleCard(app, { title: rule, rule })));
      list.hidden = names.length === 0;
    },
  );
  return section(
    t("Your rule files"),
    list,
    note(t("Golly's .rule tables and trees work here. Your rule travels with the pattern in links and saves.")),
    row(button({ label: t("Open a rule file…"), icon: FolderOpen, run: () => chooseFiles(app) })),
  );
}

export default function rules(app: App): Node {
  const box = entry({
    label: t("Rule"),
    hint: t("A rule string or a name, such as B36/S23, 345/2/4 or Seeds. The cells stay."),
    submit: async (rule) => {
      await app.apply({ setRule: { text: toAscii(rule) } });
      box.input.value = app.state.rule;
    },
  });
  app.watch(
    (state) => state.rule,
    (rule) => {
      box.input.value = rule;
      box.input.dispatchEvent(new Event("input"));
    },
  );
  const editors = h(
    "div",
    { className: "rule-editors" },
    box,
    countsEditor(app),
    row(guideButton(app)),
    statePicker(app),
    nameSearch((title, rule) => card({ title, text: rule, run: () => app.apply({ setRule: { family: rule } }) })),
    ownRules(app),
    gridEditor(app),
  );
  const inWorld = note(t("A world has rules of its own, under Worlds. Play an example below to leave it."));
  app.watch(
    (state) => state.isWorld,
    (isWorld) => {
      [editors.hidden, inWorld.hidden] = [isWorld, !isWorld];
    },
  );
  const drawn = pictures(app);
  const groups = GROUPS.map(({ title, rules }) =>
    section(translate(title), h("div", { className: "cards" }, ...rules.map((named) => namedRule(app, named, drawn)))),
  );
  const panel = new DocumentFragment();
  panel.append(inWorld, editors, ...groups);
  return panel;
}
