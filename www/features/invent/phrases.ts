// An invention's sentences in the reader's language.
import type { Amount, Form, Invention, Phrase, Sentence } from "../../generated/vivarium.js";
import { currentLanguage, t, text, translate } from "../../text/index.ts";

/** Shares are held as millionths. */
export const WHOLE_SHARE = 1_000_000;

/** What an amount stands for, which decides what may be chosen for it. */
export type Meaning = "start" | "chance" | "neighbours" | "age" | "energy";

interface Wording {
  /** `{0}` and `{1}` are the first and the second kinds, and `{2}` the amount. A tap on what is in brackets changes the form. */
  template: string;
  /** For an amount of 1. */
  singular?: string;
  meaning?: Meaning;
  /** The places that take several kinds. */
  several?: ("first" | "second")[];
}

export const STARTS = {
  startAnywhere: { template: text("{2} {0} [anywhere]"), meaning: "start" },
  startAtLeft: { template: text("{2} {0} [at the left]"), meaning: "start" },
  startInMiddle: { template: text("{2} {0} [in the middle]"), meaning: "start" },
} satisfies Partial<Record<Form, Wording>>;

export const ACTIONS = {
  becomes: { template: text("[becomes] {0}") },
  moves: { template: text("[moves] onto {1}"), several: ["second"] },
  movesTowards: { template: text("[moves towards] {0}, over {1}"), several: ["first", "second"] },
  movesAway: { template: text("[moves away from] {0}, over {1}"), several: ["first", "second"] },
  movesAnywhere: { template: text("[moves anywhere]") },
  eats: { template: text("[eats] {0}, gaining {2} energy"), meaning: "energy" },
  breeds: { template: text("[breeds]") },
  turnsNeighbour: { template: text("[turns a neighbouring] {0} into {1}") },
  turnsAny: { template: text("[turns any] {0} into {1}") },
  gains: { template: text("[gains] {2} energy"), meaning: "energy" },
  loses: { template: text("[loses] {2} energy"), meaning: "energy" },
} satisfies Partial<Record<Form, Wording>>;

const counting = (template: string, singular: string): Wording => ({
  template,
  singular,
  meaning: "neighbours",
  several: ["first"],
});

export const CONDITIONS = {
  neighboursAtLeast: counting(text("[at least] {2} neighbours are {0}"), text("[at least] {2} neighbour is {0}")),
  neighboursAtMost: counting(text("[at most] {2} neighbours are {0}"), text("[at most] {2} neighbour is {0}")),
  neighboursExactly: counting(text("[exactly] {2} neighbours are {0}"), text("[exactly] {2} neighbour is {0}")),
  ageAtLeast: { template: text("[its age is at least] {2}"), meaning: "age" },
  ageAtMost: { template: text("[its age is at most] {2}"), meaning: "age" },
  energyAtLeast: { template: text("[its energy is at least] {2}"), meaning: "energy" },
  energyAtMost: { template: text("[its energy is at most] {2}"), meaning: "energy" },
} satisfies Partial<Record<Form, Wording>>;

export const WORDINGS: Record<Form, Wording> = { ...STARTS, ...ACTIONS, ...CONDITIONS };

/** How each part that can be changed is shown: as words, or as a button. */
export interface Voice<Part> {
  form(words: string): Part;
  kinds(place: "first" | "second"): Part;
  amount(meaning: Meaning): Part;
}

/** A translated template, with lists of parts in its places. */
export function filled<Part>(template: string, ...values: (string | Part)[][]): (string | Part)[] {
  return template.split(/(\{\d\})/).flatMap((piece, at) => (at % 2 ? values[Number(piece[1])] : piece || []));
}

export function phraseParts<Part>({ form, amount }: Phrase, voice: Voice<Part>): (string | Part)[] {
  const { template, singular, meaning = "start" } = WORDINGS[form];
  const pieces = translate((singular && "count" in amount && amount.count === 1 && singular) || template).split(
    /(\[.*?\]|\{\d\})/,
  );
  return pieces.filter(Boolean).map((piece) => {
    if (piece.startsWith("[")) return voice.form(piece.slice(1, -1));
    if (piece === "{2}") return voice.amount(meaning);
    return piece.startsWith("{") ? voice.kinds(piece === "{0}" ? "first" : "second") : piece;
  });
}

export function sentenceParts<Part>(
  subject: Part,
  action: (string | Part)[],
  conditions: (string | Part)[][],
  chance?: Part,
) {
  const joined = conditions.length ? conditions.reduce((all, next) => filled(t("{0} and {1}"), all, next)) : undefined;
  const plain = filled<Part>(t("{0} {1}"), [subject], action);
  const conditional = joined ? filled(t("{0} if {1}"), plain, joined) : plain;
  return chance === undefined ? conditional : filled(t("{0}, with chance {1}"), conditional, [chance]);
}

/** A form as it is offered, with dots in its places. */
export const formInWords = (form: Form): string =>
  translate(WORDINGS[form].template)
    .replace(/\{\d\}/g, "…")
    .replace(/[[\]]/g, "");

export function amountInWords({ sliders }: Invention, amount: Amount): string {
  if ("slider" in amount) return sliders[amount.slider].name;
  if ("count" in amount) return amount.count.toLocaleString(currentLanguage());
  return (amount.share / WHOLE_SHARE).toLocaleString(currentLanguage(), { style: "percent", maximumFractionDigits: 4 });
}

const kindsInWords = ({ kinds }: Invention, places: number[]): string =>
  places.map((place) => kinds[place].name).reduce((all, name) => t("{0} or {1}", all, name));

export function sentenceInWords(invention: Invention, { kind, action, conditions, chance }: Sentence): string {
  const words = (phrase: Phrase) =>
    phraseParts(phrase, {
      form: (words) => words,
      kinds: (place) => kindsInWords(invention, phrase[place]),
      amount: () => amountInWords(invention, phrase.amount),
    });
  const odds = chance ? amountInWords(invention, chance) : undefined;
  return sentenceParts(invention.kinds[kind].name, words(action), conditions.map(words), odds).join("");
}
