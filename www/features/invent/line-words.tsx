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
  WordPlace,
} from "../../generated/vivarium.js";
import { t, translate } from "../../text/index.ts";
import { Note } from "../../ui/blocks.tsx";
import { Icon } from "../../ui/buttons.tsx";
import { numberInWords, partsOf } from "../../world/sentence.ts";
import { choose, closed, isMissing, useOutline, wordAt, wordOf } from "./editing.ts";
import { QuantityTray } from "./quantity-tray.tsx";
import { isAmong, TermName, TermOptions } from "./term-options.tsx";
import { Option, Options, Word, type WordProps } from "./word.tsx";

const GAP = "…";

/** A form as it is offered, with dots in its places. A start is known by its verb alone. */
function formInWords({ wording }: FormOffer, isStart: boolean): string {
  const words = translate(wording);
  if (isStart) return words.slice(words.indexOf("[") + 1, words.indexOf("]"));
  return words.replace(/\{\d\}/g, GAP).replace(/[[\]]/g, "");
}

interface FormOptionsProps {
  offered: Form[];
  chosen?: Form;
  isStart?: boolean;
  onPick(form: Form): unknown;
}

export function FormOptions({ offered, chosen, isStart = false, onPick }: FormOptionsProps) {
  const { forms } = useOutline();
  const offers = offered.flatMap((form) => forms.filter((offer) => offer.form === form));
  return (
    <Options>
      {offers.map((offer) => (
        <Option key={offer.form} isChosen={chosen && offer.form === chosen} onClick={() => onPick(offer.form)}>
          {formInWords(offer, isStart)}
        </Option>
      ))}
    </Options>
  );
}

function FormTray({ place, form, offers, isRemovable }: VerbWord) {
  const remove = () => choose({ remove: place }, closed(wordAt(place.list, place.line, "menu")));
  return (
    <>
      <FormOptions
        offered={offers}
        chosen={isMissing(place) ? undefined : form}
        isStart={place.list === "starts"}
        onPick={(form) => choose({ form: { place, form } })}
      />
      {isRemovable && (
        <Options>
          <Option icon={Trash2} onClick={remove}>
            {place.clause === "does" ? t("Remove this action") : t("Remove this condition")}
          </Option>
        </Options>
      )}
    </>
  );
}

function TermsTray({ place, chosen, options, takesSeveral }: TermsWord) {
  const pick = (terms: Term[]) => choose({ terms: { place, terms } });
  const pickOne = (term: Term) => pick([term]);
  if (isMissing(place)) return <TermOptions options={options} onPick={pickOne} />;
  const others = options.filter(({ term }) => !isAmong(term, chosen));
  return (
    <>
      <TermOptions options={options} chosen={chosen} onPick={pickOne} />
      {takesSeveral && others.length > 0 && (
        <div role="group" aria-label={t("Or add another to it:")}>
          <Note>{t("Or add another to it:")}</Note>
          <TermOptions options={others} onPick={(term) => pick([...chosen.map((it) => it.term), term])} />
        </div>
      )}
    </>
  );
}

/** Until it is chosen, it is a gap. */
function LineWord({ place, ...props }: Omit<WordProps, "id"> & { place: WordPlace }) {
  if (!isMissing(place)) return <Word {...props} id={wordOf(place)} />;
  return (
    <Word {...props} id={wordOf(place)} class="gap">
      {GAP}
    </Word>
  );
}

function Terms({ word }: { word: TermsWord }) {
  return (
    <LineWord place={word.place} title={t("Choose a word")} tray={<TermsTray {...word} />}>
      {word.chosen.map((label, index) => (
        <Fragment key={index}>
          {index > 0 && t("{0} or {1}", "", "")}
          <TermName {...label} name={translate(label.name)} />
        </Fragment>
      ))}
    </LineWord>
  );
}

function Quantity({ word }: { word: QuantityWord }) {
  return (
    <LineWord place={word.place} title={t("Choose a number")} tray={<QuantityTray {...word} />}>
      {word.name !== null && <Icon svg={SlidersHorizontal} />}
      {word.name ?? numberInWords(word.value)}
    </LineWord>
  );
}

function Verb({ text, verb }: { text: string; verb: VerbWord }) {
  return (
    <LineWord place={verb.place} title={t("Choose other words")} class="verb" tray={<FormTray {...verb} />}>
      {text}
    </LineWord>
  );
}

export function LineWords({ words, isBrief }: { words: SentenceWords; isBrief?: boolean }) {
  return partsOf(words, {
    isBrief,
    isMissing,
    verb: (text, verb) => <Verb key={wordOf(verb.place)} text={text} verb={verb} />,
    terms: (word) => <Terms key={wordOf(word.place)} word={word} />,
    quantity: (word) => <Quantity key={wordOf(word.place)} word={word} />,
  });
}
