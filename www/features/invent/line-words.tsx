// The words of a start or a sentence, each a button with its tray.
import { SlidersHorizontal, Trash2 } from "lucide-static";
import { Fragment } from "preact";
import type { AmountWord, FormOffer, KindsWord, SentenceWords, VerbWord } from "../../generated/vivarium.js";
import { t, translate } from "../../text/index.ts";
import { Note } from "../../ui/blocks.tsx";
import { Icon } from "../../ui/buttons.tsx";
import { numberInWords, partsOf } from "../../world/sentence.ts";
import { AmountTray } from "./amount-tray.tsx";
import { choose, closed, useOutline, wordAt, wordOf } from "./editing.ts";
import { KindLabel, KindOptions } from "./kind-options.tsx";
import { Option, Options, Word } from "./word.tsx";

/** A form as it is offered, with dots in its places. */
export function formInWords({ wording }: FormOffer): string {
  return translate(wording)
    .replace(/\{\d\}/g, "…")
    .replace(/[[\]]/g, "");
}

function FormTray({ place, form }: VerbWord) {
  const { forms } = useOutline();
  const isCondition = place.condition !== null;
  const inSentence = isCondition ? forms.conditions : forms.actions;
  const offers = place.list === "starts" ? forms.starts : inSentence;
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
      {isCondition && (
        <Option icon={Trash2} onClick={remove}>
          {t("Remove this condition")}
        </Option>
      )}
    </Options>
  );
}

function KindsTray({ place, kinds: chosen, takesSeveral }: KindsWord) {
  const { kinds: all } = useOutline();
  const pick = (kinds: number[]) => choose({ kinds: { place, kinds } });
  return (
    <>
      <KindOptions chosen={chosen} onPick={(kind) => pick([kind])} />
      {takesSeveral && chosen.length < all.length && (
        <>
          <Note>{t("Or add another to it:")}</Note>
          <KindOptions leftOut={chosen} onPick={(kind) => pick([...chosen, kind])} />
        </>
      )}
    </>
  );
}

function Kinds({ word }: { word: KindsWord }) {
  const { kinds } = useOutline();
  return (
    <Word id={wordOf(word.place)} title={t("Choose a kind")} tray={<KindsTray {...word} />}>
      {word.kinds.map((kind, index) => (
        <Fragment key={kind}>
          {index > 0 && t("{0} or {1}", "", "")}
          <KindLabel {...kinds[kind]} />
        </Fragment>
      ))}
    </Word>
  );
}

function Amount({ word }: { word: AmountWord }) {
  return (
    <Word id={wordOf(word.place)} title={t("Choose a number")} tray={<AmountTray {...word} />}>
      {word.slider !== null && <Icon svg={SlidersHorizontal} />}
      {word.slider ?? numberInWords(word.value)}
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
    kinds: (word) => <Kinds key={wordOf(word.place)} word={word} />,
    amount: (word) => <Amount key={wordOf(word.place)} word={word} />,
  });
}
