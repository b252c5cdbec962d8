// An invention's sentences in the reader's language. Rust gives each as a tree of templates.
import type { QuantityWord, SentenceWords, TermsWord, VerbWord, WordNumber, WordPlace } from "../generated/vivarium.js";
import { currentLanguage, t, translate } from "../text/index.ts";

/** How each word that can be changed is shown: as text, or as a button. */
export interface Voice<Part> {
  /** Leaves out what goes without saying. */
  isBrief?: boolean;
  /** A phrase whose verb is not chosen yet has no other words. */
  isMissing?(verb: WordPlace): boolean;
  verb(text: string, verb: VerbWord): Part;
  terms(word: TermsWord): Part;
  quantity(word: QuantityWord): Part;
}

/** The line from its first word to its last. */
export function partsOf<Part>(words: SentenceWords, voice: Voice<Part>): (string | Part)[] {
  if (words.type === "name") return [words.name];
  if (words.type === "terms") return [voice.terms(words)];
  if (words.type === "quantity") return [voice.quantity(words)];
  if (words.verb && voice.isMissing?.(words.verb.place)) return [voice.verb("", words.verb)];
  const template = (voice.isBrief && words.brief) || words.template;
  const pieces = translate(template).split(/(\[.*?\]|\{\d\})/);
  return pieces.flatMap((piece) => {
    if (piece.startsWith("{")) return partsOf(words.parts[Number(piece[1])], voice);
    if (piece.startsWith("[") && words.verb) return [voice.verb(piece.slice(1, -1), words.verb)];
    return piece || [];
  });
}

/** A slider or a trait has a name instead, which the caller knows. */
export function numberInWords(number: WordNumber): string {
  if ("count" in number) return number.count.toLocaleString(currentLanguage());
  if (!("percent" in number)) return "";
  return (number.percent / 100).toLocaleString(currentLanguage(), { style: "percent", maximumFractionDigits: 4 });
}

const PLAIN: Voice<string> = {
  isBrief: true,
  verb: (text) => text,
  terms: ({ chosen }) =>
    chosen.map(({ name }) => translate(name)).reduce((earlier, name) => t("{0} or {1}", earlier, name)),
  quantity: ({ name, value }) => name ?? numberInWords(value),
};

export const sentenceInWords = (words: SentenceWords): string => partsOf(words, PLAIN).join("");
