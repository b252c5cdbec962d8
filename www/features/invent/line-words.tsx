// The words of a start or a sentence, each a button with its tray.
import { SlidersHorizontal, Trash2 } from "lucide-static";
import { Fragment } from "preact";
import type {
  Form,
  FormOffer,
  QuantityWord,
  SentenceWords,
  Term,
  TermsWord,
  VerbWord,
} from "../../generated/vivarium.js";
import { t, translate } from "../../text/index.ts";
import { Note } from "../../ui/blocks.tsx";
import { Icon } from "../../ui/buttons.tsx";
import { numberInWords, partsOf } from "../../world/sentence.ts";
import { choose, closed, useOutline, wordAt, wordOf } from "./editing.ts";
import { QuantityTray } from "./quantity-tray.tsx";
import { isAmong, TermName, TermOptions } from "./term-options.tsx";
import { Option, Options, Word } from "./word.tsx";

/** A form as it is offered, with dots in its places. */
export function formInWords({ wording }: FormOffer): string {
  return translate(wording)
    .replace(/\{\d\}/g, "…")
    .replace(/[[\]]/g, "");
}

export function useForms(offered: Form[]): FormOffer[] {
  const { forms } = useOutline();
  return offered.flatMap((form) => forms.filter((offer) => offer.form === form));
}

function FormTray({ place, form, offers: offered, isRemovable }: VerbWord) {
  const offers = useForms(offered);
  const remove = () => choose({ remove: place }, closed(wordAt(place.list, place.line, "menu")));
  return (
    <Options>
      {offers.map((offer) => (
        <Option
          key={offer.form}
          isChosen={offer.form === form}
          onClick={() => choose({ form: { place, form: offer.form } })}
        >
          {formInWords(offer)}
        </Option>
      ))}
      {isRemovable && (
        <Option icon={Trash2} onClick={remove}>
          {place.clause === "does" ? t("Delete") : t("Remove this condition")}
        </Option>
      )}
    </Options>
  );
}

function TermsTray({ place, chosen, options, takesSeveral }: TermsWord) {
  const pick = (terms: Term[]) => choose({ terms: { place, terms } });
  const others = options.filter(({ term }) => !isAmong(term, chosen));
  return (
    <>
      <TermOptions options={options} chosen={chosen} onPick={(term) => pick([term])} />
      {takesSeveral && others.length > 0 && (
        <>
          <Note>{t("Or add another to it:")}</Note>
          <TermOptions options={others} onPick={(term) => pick([...chosen.map((it) => it.term), term])} />
        </>
      )}
    </>
  );
}

function Terms({ word }: { word: TermsWord }) {
  return (
    <Word id={wordOf(word.place)} title={t("Choose a kind")} tray={<TermsTray {...word} />}>
      {word.chosen.map((label, index) => (
        <Fragment key={index}>
          {index > 0 && t("{0} or {1}", "", "")}
          <TermName {...label} name={translate(label.name)} />
        </Fragment>
      ))}
    </Word>
  );
}

function Quantity({ word }: { word: QuantityWord }) {
  return (
    <Word id={wordOf(word.place)} title={t("Choose a number")} tray={<QuantityTray {...word} />}>
      {word.name !== null && <Icon svg={SlidersHorizontal} />}
      {word.name ?? numberInWords(word.value)}
    </Word>
  );
}

function Verb({ text, verb }: { text: string; verb: VerbWord }) {
  return (
    <Word id={wordOf(verb.place)} title={t("Choose other words")} class="verb" tray={<FormTray {...verb} />}>
      {text}
    </Word>
  );
}

export function LineWords({ words }: { words: SentenceWords }) {
  return partsOf(words, {
    verb: (text, verb) => <Verb key={wordOf(verb.place)} text={text} verb={verb} />,
    terms: (word) => <Terms key={wordOf(word.place)} word={word} />,
    quantity: (word) => <Quantity key={wordOf(word.place)} word={word} />,
  });
}
