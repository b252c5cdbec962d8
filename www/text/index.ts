// Texts are written in English where they are used, and the English is the key to each translation.
import { signal } from "@preact/signals-core";

/** A sentence from the Rust side, with its template kept apart so that it can be translated. */
export interface Message {
  template: string;
  arguments: string[];
  line?: number | null;
}

export type Catalogue = Record<string, string>;

/** A signal, so that whatever shows a text is drawn again in a new language. */
const language = signal({ tag: "en", translations: new Map<string, string>() });

export function setCatalogue(tag: string, catalogue: Catalogue): void {
  language.value = { tag, translations: new Map(Object.entries(catalogue)) };
}

/** For a worker, which has no language of its own. */
export const currentCatalogue = (): Catalogue => Object.fromEntries(language.value.translations);

export const currentLanguage = (): string => language.value.tag;

const lookUp = (english: string): string => language.value.translations.get(english) || english;

/** Translates a literal template, in which `{0}`, `{1}`, … stand for the values. */
export function t(template: string, ...values: (string | number | bigint)[]): string {
  return lookUp(template).replace(/\{(\d)\}/g, (mark, index) => String(values[index] ?? mark));
}

/** Marks a literal for translation where it is not yet shown, as in a table. Show it with `translate`. */
export const text = (english: string): string => english;

/**
 * Translates a marked text or a message, and leaves someone's `own` words alone. A message's arguments may be marked
 * texts too, unless it puts them in quotation marks.
 */
export function translate(source: string | Message | { own: string }): string {
  if (typeof source === "string") return lookUp(source);
  if ("own" in source) return source.own;
  const isQuoted = (index: number) => source.template.includes(`“{${index}}”`);
  const sentence = t(
    source.template,
    ...source.arguments.map((value, index) => (isQuoted(index) ? value : lookUp(value))),
  );
  return source.line ? t("Line {0}: {1}", source.line, sentence) : sentence;
}

/** Joins translated sentences, skipping absent ones. A Chinese full stop brings its own space. */
export const sentences = (...parts: (string | false)[]): string =>
  parts.filter(Boolean).join(" ").replaceAll("。 ", "。");

/** An error that reads in English to programs and in the page's language to people, as those from Rust do. */
export function failure(template: string, ...values: string[]): Error {
  const message = template.replace(/\{(\d)\}/g, (mark, index) => values[index] ?? mark);
  return Object.assign(new Error(message), { detail: { template, arguments: values } });
}

/** The error of a message that Rust has given as a value. */
export const failureOf = (message: Message): Error => failure(message.template, ...message.arguments);

/** What to tell a person about anything that was thrown. */
export function explain(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return translate((error as { detail?: Message }).detail ?? error.message);
}
