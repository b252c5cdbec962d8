// The words of a sentence that can be tapped, each with its tray of choices.
import { SlidersHorizontal } from "lucide-static";
import type { Amount, Form, InventedKind, Invention, Phrase } from "../../generated/vivarium.js";
import { t, text, translate } from "../../text/index.ts";
import { note } from "../../ui/controls.ts";
import { type Child, h, icon } from "../../ui/dom.ts";
import { numberBox } from "../../ui/number-box.ts";
import { swatch } from "../../ui/swatch.ts";
import type { Bench } from "./bench.ts";
import { changeForm, LIMITS, unusedName, valueOfSlider } from "./changes.ts";
import { amountInWords, filled, formInWords, type Meaning, phraseParts, WHOLE_SHARE, WORDINGS } from "./phrases.ts";

const PERCENTS = [0.1, 1, 2, 5, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100];
const MOST_COUNT = 2048 * 2048;

/** The counts on offer, the largest that can be typed, and what a slider for it is first called. */
const AMOUNTS: Record<Meaning, { counts: number[]; most: number; name: string }> = {
  start: { counts: [1, 2, 5, 10, 50, 100], most: MOST_COUNT, name: text("{0}-start") },
  chance: { counts: [], most: 0, name: text("{0}-chance") },
  neighbours: { counts: [0, 1, 2, 3, 4, 5, 6, 7, 8], most: 8, name: text("{0}-neighbours") },
  age: { counts: [0, 1, 2, 3, 5, 10, 20, 50, 100], most: MOST_COUNT, name: text("{0}-age") },
  energy: { counts: [0, 1, 2, 3, 5, 10, 20, 50, 100], most: 65_535, name: text("{0}-energy") },
};

export const options = (...all: Child[]): HTMLElement => h("div", { className: "options" }, ...all);

export const kindLabel = ({ name, colour, emoji }: Pick<InventedKind, "name" | "colour" | "emoji">): Child[] => [
  swatch(colour),
  emoji && h("span", { ariaHidden: "true" }, emoji),
  name,
];

/** Where a value is, in any copy of the invention. */
export interface Place<Value> {
  get(invention: Invention): Value;
  set(invention: Invention, value: Value): void;
}

export function fieldOf<Owner, Name extends keyof Owner>(
  owner: (invention: Invention) => Owner,
  name: Name,
): Place<Owner[Name]> {
  return {
    get: (invention) => owner(invention)[name],
    set(invention, value) {
      owner(invention)[name] = value;
    },
  };
}

export function kindsWord(bench: Bench, key: string, place: Place<number[]>, takesSeveral = false): HTMLElement {
  const { kinds } = bench.invention;
  const chosen = place.get(bench.invention);
  const each = (pick: (kind: number) => number[], isOffered = (_kind: number) => true) =>
    options(
      ...kinds.map(
        (kind, at) =>
          isOffered(at) &&
          bench.option(kindLabel(kind), () => bench.choose((it) => place.set(it, pick(at))), chosen.includes(at)),
      ),
    );
  const words = chosen
    .map((at) => kindLabel(kinds[at]))
    .reduce((all, next) => filled<Child>(t("{0} or {1}"), all, next));
  return bench.word(key, words, { title: t("Choose a kind") }, () => [
    each((kind) => [kind]),
    takesSeveral && chosen.length < kinds.length && note(t("Or add another to it:")),
    takesSeveral &&
      each(
        (kind) => [...chosen, kind],
        (kind) => !chosen.includes(kind),
      ),
  ]);
}

/** `kind` names a new slider, and `more` is added to the tray. */
export function amountWord(
  bench: Bench,
  key: string,
  place: Place<Amount>,
  meaning: Meaning,
  kind: number,
  more?: Child,
): HTMLElement {
  const { invention } = bench;
  const [amount, { counts, most, name }] = [place.get(invention), AMOUNTS[meaning]];
  const label = (amount: Amount) => ["slider" in amount && icon(SlidersHorizontal), amountInWords(invention, amount)];
  const pick = (amount: Amount) => bench.choose((it) => place.set(it, amount));
  const offer = (other: Amount) =>
    bench.option(label(other), () => pick(other), JSON.stringify(other) === JSON.stringify(amount));
  const [takesShares, takesCounts] = [meaning === "start" || meaning === "chance", meaning !== "chance"];
  const shareOf = (percent: number) => ({ share: Math.round((percent * WHOLE_SHARE) / 100) });
  const present = "slider" in amount ? valueOfSlider(invention.sliders[amount.slider]) : amount;
  const makeSlider = (it: Invention) => {
    const value = Object.values(present)[0];
    const wanted = translate(name).replace("{0}", () => [...it.kinds[kind].name].slice(0, 40).join(""));
    const range: [number, number] | null = meaning === "neighbours" ? [0, Math.max(value, 8)] : null;
    place.set(it, { slider: it.sliders.length });
    it.sliders.push({ name: unusedName(wanted, it.sliders), isShare: "share" in present, value, range, note: "" });
  };
  const typed = () =>
    "share" in present
      ? numberBox({
          label: t("Another share, %"),
          min: 0,
          max: 100,
          step: 0.1,
          value: (100 * present.share) / WHOLE_SHARE,
          change: (percent) => pick(shareOf(percent)),
        })
      : numberBox({
          label: t("Another number"),
          min: 0,
          max: most,
          value: Object.values(present)[0],
          change: (count) => pick({ count }),
        });
  return bench.word(key, label(amount), { title: t("Choose a number"), className: "amount" }, () => [
    takesShares && options(...PERCENTS.map(shareOf).map(offer)),
    meaning === "start" && note(t("Or exactly so many:")),
    takesCounts && options(...counts.map((count) => offer({ count }))),
    options(
      ...invention.sliders.map(({ isShare }, slider) => (isShare ? takesShares : takesCounts) && offer({ slider })),
      !("slider" in amount) &&
        invention.sliders.length < LIMITS.sliders &&
        bench.option([icon(SlidersHorizontal), t("Make it a slider")], () => bench.choose(makeSlider)),
      more,
    ),
    typed(),
  ]);
}

/** `forms` are what it can be changed to, `kind` is whom it is about, and `more` is added to the tray of forms. */
export function phraseWords(
  bench: Bench,
  key: string,
  phraseOf: (invention: Invention) => Phrase,
  forms: object,
  kind: number,
  more?: Child,
): Child[] {
  const phrase = phraseOf(bench.invention);
  const offer = (form: Form) =>
    bench.option(
      [formInWords(form)],
      () => bench.choose((it) => changeForm(phraseOf(it), form, kind)),
      form === phrase.form,
    );
  return phraseParts(phrase, {
    form: (words) =>
      bench.word(`${key}-form`, [words], { title: t("Choose other words"), className: "verb" }, () => [
        options(...(Object.keys(forms) as Form[]).map(offer), more),
      ]),
    kinds: (place) =>
      kindsWord(bench, `${key}-${place}`, fieldOf(phraseOf, place), WORDINGS[phrase.form].several?.includes(place)),
    amount: (meaning) => amountWord(bench, `${key}-amount`, fieldOf(phraseOf, "amount"), meaning, kind),
  });
}
