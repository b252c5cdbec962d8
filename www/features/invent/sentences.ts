// The editor's lists of starts and of sentences.
import { ArrowDown, ArrowUp, Copy, Ellipsis, Plus, Power, Trash2 } from "lucide-static";
import type { Amount, Form, Invention, Sentence } from "../../generated/vivarium.js";
import { t } from "../../text/index.ts";
import { note, section } from "../../ui/controls.ts";
import { type Child, h, icon } from "../../ui/dom.ts";
import type { Bench, Change } from "./bench.ts";
import { LIMITS, move, newPhrase } from "./changes.ts";
import { ACTIONS, CONDITIONS, filled, formInWords, STARTS, sentenceParts, WORDINGS } from "./phrases.ts";
import { amountWord, fieldOf, kindLabel, kindsWord, options, type Place, phraseWords } from "./words.ts";

type List = "starts" | "sentences";

/** What can be done with a whole line. */
function menu(bench: Bench, list: List, at: number, title: string, more?: Child): HTMLElement {
  const itemsOf = (invention: Invention): unknown[] => invention[list];
  const count = itemsOf(bench.invention).length;
  const offer = (picture: string, words: string, change: Change, to: number) =>
    bench.option([icon(picture), words], () =>
      bench.choose(change, { key: to < 0 ? `${list}-add` : `${list}-${to}-menu` }),
    );
  return bench.word(`${list}-${at}-menu`, [icon(Ellipsis)], { title, className: "line-menu" }, () => [
    options(
      more,
      count < LIMITS[list] && offer(Copy, t("Copy"), (it) => itemsOf(it).splice(at, 0, itemsOf(it)[at]), at + 1),
      at > 0 && offer(ArrowUp, t("Move up"), (it) => move(itemsOf(it), at, at - 1), at - 1),
      at < count - 1 && offer(ArrowDown, t("Move down"), (it) => move(itemsOf(it), at, at + 1), at + 1),
      offer(Trash2, t("Delete"), (it) => itemsOf(it).splice(at, 1), -1),
    ),
  ]);
}

/** Asks for a kind, and then opens a word of the new line. */
function adder(
  bench: Bench,
  list: List,
  words: string,
  add: (invention: Invention, kind: number) => unknown,
  word: string,
): Child[] {
  const count = bench.invention[list].length;
  if (count >= LIMITS[list]) return [note(t("The limit of {0} is reached.", LIMITS[list]))];
  const next = { key: `${list}-${count}-${word}`, opens: true };
  const tray = () => [
    options(
      ...bench.invention.kinds.map((kind, at) =>
        bench.option(kindLabel(kind), () => bench.choose((it) => add(it, at), next)),
      ),
    ),
  ];
  return [
    bench.word(`${list}-add`, [icon(Plus), words], { title: t("Choose a kind"), className: "add" }, tray),
    bench.tray(),
  ];
}

const usesEnergy = ({ kinds, sentences }: Invention, kind: number) =>
  JSON.stringify(kinds[kind].energy) !== '{"count":0}' ||
  sentences.some(
    (it) => it.kind === kind && [it.action, ...it.conditions].some(({ form }) => WORDINGS[form].meaning === "energy"),
  );

export function startsSection(bench: Bench): HTMLElement {
  const { invention } = bench;
  const starts = invention.starts.map((start, at) => {
    const words = phraseWords(bench, `starts-${at}`, (it) => it.starts[at], STARTS, start.first[0]);
    return h(
      "li",
      null,
      h("p", null, ...words),
      menu(bench, "starts", at, t("More for start {0}", at + 1)),
      start.note && note(start.note),
      bench.tray(),
    );
  });
  const energies = invention.kinds.map((kind, at) => {
    if (!usesEnergy(invention, at)) return undefined;
    const amount = amountWord(
      bench,
      `energy-${at}`,
      fieldOf((it: Invention) => it.kinds[at], "energy"),
      "energy",
      at,
    );
    return h(
      "li",
      null,
      h("p", null, ...filled<Child>(t("A new {0} has {1} energy"), [kind.name], [amount])),
      bench.tray(),
    );
  });
  const add = (it: Invention, kind: number) => it.starts.push(newPhrase("startAnywhere", kind));
  return section(
    t("At the start"),
    h("ul", { className: "lines" }, ...starts, ...energies),
    ...adder(bench, "starts", t("Add a start"), add, "amount"),
  );
}

function sentenceLine(bench: Bench, sentence: Sentence, at: number): HTMLElement {
  const [key, own] = [`sentences-${at}`, (it: Invention) => it.sentences[at]];
  const { kind, conditions, chance, isOff } = sentence;
  const remover = (words: string, change: Change) =>
    bench.option([icon(Trash2), words], () => bench.choose(change, { key: `${key}-menu` }));
  const subject: Place<number[]> = {
    get: (it) => [own(it).kind],
    set: (it, [kind]) => Object.assign(own(it), { kind }),
  };
  const odds = fieldOf(own, "chance");
  const parts = sentenceParts<Child>(
    kindsWord(bench, `${key}-kind`, subject),
    phraseWords(bench, key, (it) => own(it).action, ACTIONS, kind),
    conditions.map((_, place) => {
      const remove = remover(t("Remove this condition"), (it) => own(it).conditions.splice(place, 1));
      return phraseWords(bench, `${key}-if-${place}`, (it) => own(it).conditions[place], CONDITIONS, kind, remove);
    }),
    chance
      ? amountWord(
          bench,
          `${key}-chance`,
          odds as Place<Amount>,
          "chance",
          kind,
          remover(t("Always"), (it) => odds.set(it, null)),
        )
      : undefined,
  );
  const addCondition = (form: Form) => {
    const next = { key: `${key}-if-${conditions.length}-${WORDINGS[form].several ? "first" : "amount"}`, opens: true };
    return bench.option([formInWords(form)], () =>
      bench.choose((it) => own(it).conditions.push(newPhrase(form, kind)), next),
    );
  };
  const additions = [
    conditions.length < LIMITS.conditions &&
      bench.word(
        `${key}-if`,
        [icon(Plus), conditions.length ? t("and…") : t("if…")],
        { title: t("Add a condition"), className: "add" },
        () => [options(...(Object.keys(CONDITIONS) as Form[]).map(addCondition))],
      ),
    !chance &&
      Object.assign(
        bench.option([icon(Plus), t("chance…")], () =>
          bench.choose((it) => odds.set(it, { share: 500_000 }), { key: `${key}-chance`, opens: true }),
        ),
        { className: "word add", title: t("Add a chance") },
      ),
  ];
  const toggle = bench.option([icon(Power), isOff ? t("Switch on") : t("Switch off")], () =>
    bench.choose((it) => Object.assign(own(it), { isOff: !isOff })),
  );
  return h(
    "li",
    { className: isOff ? "off" : "" },
    h("p", null, ...parts, " ", ...additions),
    menu(bench, "sentences", at, t("More for sentence {0}", at + 1), toggle),
    sentence.action.note && note(sentence.action.note),
    h("small", { className: "firings" }),
    bench.tray(),
  );
}

export function sentencesSection(bench: Bench): HTMLElement {
  const lines = bench.invention.sentences.map((sentence, at) => sentenceLine(bench, sentence, at));
  // Until its words are chosen, a new sentence changes nothing that can be seen.
  const add = (it: Invention, kind: number) =>
    it.sentences.push({ kind, action: newPhrase("becomes", kind), conditions: [], chance: null, isOff: false });
  return section(
    t("In every step"),
    h("ol", { className: "lines sentences" }, ...lines),
    ...adder(bench, "sentences", t("Add a sentence"), add, "form"),
  );
}
