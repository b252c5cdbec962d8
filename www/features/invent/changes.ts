// Changes to an invention that reach further than one word. Each leaves it valid.
import type { Amount, Form, Invention, Phrase, Sentence } from "../../generated/vivarium.js";
import { WORDINGS } from "./phrases.ts";

export const LIMITS = { kinds: 16, sliders: 32, sentences: 64, starts: 64, conditions: 16 };

export function newPhrase(form: Form, kind: number): Phrase {
  const amount = WORDINGS[form].meaning === "start" ? { share: 100_000 } : { count: 1 };
  return { form, first: [kind], second: [0], amount, note: "" };
}

/** Keeps what the new form has a place for. */
export function changeForm(phrase: Phrase, form: Form, kind: number): void {
  const [old, wording] = [WORDINGS[phrase.form], WORDINGS[form]];
  const fresh = newPhrase(form, kind);
  for (const [place, mark] of [
    ["first", "{0}"],
    ["second", "{1}"],
  ] as const) {
    const kept = old.template.includes(mark) ? phrase[place] : fresh[place];
    phrase[place] = wording.several?.includes(place) ? kept : kept.slice(0, 1);
  }
  if (wording.meaning !== old.meaning) phrase.amount = fresh.amount;
  phrase.form = form;
}

export function unusedName(wanted: string, taken: { name: string }[]): string {
  for (let number = 1; ; number++) {
    const name = number === 1 ? wanted : `${wanted}${number}`;
    if (taken.every((other) => other.name !== name)) return name;
  }
}

const phrasesOf = ({ action, conditions }: Sentence) => [action, ...conditions];
const allPhrases = ({ starts, sentences }: Invention) => [...starts, ...sentences.flatMap(phrasesOf)];

/** The starts and the sentences that mean nothing without a kind. */
export function dependants(
  { starts, sentences }: Invention,
  kind: number,
): { starts: Phrase[]; sentences: Sentence[] } {
  const needsIt = ({ first, second }: Phrase) => [first, second].some((kinds) => kinds.every((one) => one === kind));
  return {
    starts: starts.filter(needsIt),
    sentences: sentences.filter((sentence) => sentence.kind === kind || phrasesOf(sentence).some(needsIt)),
  };
}

export function removeKind(invention: Invention, kind: number): void {
  const going = dependants(invention, kind);
  invention.starts = invention.starts.filter((start) => !going.starts.includes(start));
  invention.sentences = invention.sentences.filter((sentence) => !going.sentences.includes(sentence));
  invention.kinds.splice(kind, 1);
  const shifted = (place: number) => (place > kind ? place - 1 : place);
  for (const sentence of invention.sentences) sentence.kind = shifted(sentence.kind);
  for (const phrase of allPhrases(invention)) {
    for (const place of ["first", "second"] as const)
      phrase[place] = phrase[place].filter((one) => one !== kind).map(shifted);
  }
}

export const valueOfSlider = ({ isShare, value }: Invention["sliders"][number]): Amount =>
  isShare ? { share: value } : { count: value };

/** Its present value takes its place wherever it stood. */
export function removeSlider(invention: Invention, place: number): void {
  const [removed] = invention.sliders.splice(place, 1);
  const replaced = (amount: Amount): Amount => {
    if (!("slider" in amount) || amount.slider < place) return amount;
    return amount.slider === place ? valueOfSlider(removed) : { slider: amount.slider - 1 };
  };
  for (const kind of invention.kinds) kind.energy = replaced(kind.energy);
  for (const phrase of allPhrases(invention)) phrase.amount = replaced(phrase.amount);
  for (const sentence of invention.sentences) sentence.chance &&= replaced(sentence.chance);
}

export function move<Item>(items: Item[], from: number, to: number): void {
  items.splice(to, 0, ...items.splice(from, 1));
}
