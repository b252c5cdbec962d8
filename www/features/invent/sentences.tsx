import { Plus, Power } from "lucide-static";
import type { FormOffer, SentenceOutline, SentenceReview } from "../../generated/vivarium.js";
import { board, useQuery } from "../../state/board.ts";
import { t, translate } from "../../text/index.ts";
import { formatCount, formatExact } from "../../text/numbers.ts";
import { Note, Section } from "../../ui/blocks.tsx";
import { classes, Icon } from "../../ui/buttons.tsx";
import { choose, opened, useOutline, wordAt } from "./editing.ts";
import { formInWords, LineWords, useForms } from "./line-words.tsx";
import { AddLine, LineMenu } from "./lines.tsx";
import { Option, Options, TrayBelow, Word } from "./word.tsx";

/** Figures that change faster than this cannot be read. */
const REVIEW_MS = 200;

interface SentenceProps {
  sentence: SentenceOutline;
  line: number;
}

function reviewInWords({ firings, obstacle }: SentenceReview): string {
  if (firings) return t("Lately: {0} a step", firings < 10 ? formatExact(firings) : formatCount(firings));
  if (obstacle) return translate(obstacle);
  return firings === 0 ? t("It has not fired lately.") : "";
}

function AddCondition({ sentence, line }: SentenceProps) {
  const offers = useForms(sentence.conditionOffers);
  if (offers.length === 0) return null;
  function add({ form, firstQuestion }: FormOffer): unknown {
    const next = wordAt("sentences", line, firstQuestion, "if", sentence.conditions);
    return choose({ addPhrase: { sentence: line, clause: "if", form } }, opened(next));
  }
  const tray = (
    <Options>
      {offers.map((offer) => (
        <Option key={offer.form} onClick={() => add(offer)}>
          {formInWords(offer)}
        </Option>
      ))}
    </Options>
  );
  return (
    <Word id={wordAt("sentences", line, "add a condition")} title={t("Add a condition")} class="add" tray={tray}>
      <Icon svg={Plus} />
      {sentence.conditions > 0 ? t("and…") : t("if…")}
    </Word>
  );
}

function AddChance({ line }: { line: number }) {
  const add = () => choose({ addChance: { sentence: line } }, opened(wordAt("sentences", line, "chance")));
  return (
    <button type="button" class="word add" title={t("Add a chance")} onClick={add}>
      <Icon svg={Plus} />
      {t("chance…")}
    </button>
  );
}

function Sentence({ sentence, line, review, isCause }: SentenceProps & { review?: SentenceReview; isCause: boolean }) {
  const { words, note, isOff, hasChance } = sentence;
  return (
    <li class={classes(isOff && "off", isCause && "cause")}>
      <TrayBelow>
        <p>
          <LineWords words={words} /> <AddCondition sentence={sentence} line={line} />
          {!hasChance && <AddChance line={line} />}
        </p>
        <LineMenu list="sentences" line={line} title={t("More for sentence {0}", line + 1)}>
          <Option icon={Power} onClick={() => choose({ switch: { sentence: line, isOff: !isOff } })}>
            {isOff ? t("Switch on") : t("Switch off")}
          </Option>
        </LineMenu>
        {note && <Note>{note}</Note>}
        <small class={classes("firings", review?.obstacle && !review.firings && "never")}>
          {isOff ? t("It is switched off.") : review && reviewInWords(review)}
        </small>
      </TrayBelow>
    </li>
  );
}

/** The sentences, with how each is doing. The one that last changed the cell under the pointer is outlined. */
export function Sentences() {
  const { sentences } = useOutline();
  const cell = board.hovered;
  const reviews = useQuery("review", { restMs: REVIEW_MS });
  const cause = useQuery(cell && { cause: [cell.x, cell.y] }, { restMs: REVIEW_MS });
  return (
    <Section title={t("In every step")}>
      <ol class="lines sentences">
        {sentences.map((sentence, line) => (
          <Sentence
            key={line}
            sentence={sentence}
            line={line}
            review={reviews?.[line]}
            isCause={cause?.sentence === line}
          />
        ))}
      </ol>
      <AddLine
        list="sentences"
        label={t("Add a sentence")}
        change={(subject) => ({ addSentence: subject })}
        nextSlot="form"
      />
    </Section>
  );
}
