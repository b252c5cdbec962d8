// The sentences, in a card for each subject. The one that a person is at shows how it could go on.
import { Plus, Power } from "lucide-static";
import type { Clause, Form, InventionChange, SentenceOutline, SentenceReview } from "../../generated/vivarium.js";
import { board, useQuery } from "../../state/board.ts";
import { t, translate } from "../../text/index.ts";
import { formatCount, formatExact } from "../../text/numbers.ts";
import { Note, Section } from "../../ui/blocks.tsx";
import { classes, Icon } from "../../ui/buttons.tsx";
import { cssColour } from "../../ui/swatch.tsx";
import { choose, hasGaps, isAtLine, useOutline, wordAt } from "./editing.ts";
import { FormOptions, LineWords } from "./line-words.tsx";
import { AddLine, LineMenu } from "./lines.tsx";
import { labelOf } from "./term-options.tsx";
import { Option, TrayBelow, Word } from "./word.tsx";

/** Figures that change faster than this cannot be read. */
const REVIEW_MS = 200;

interface SentenceProps {
  sentence: SentenceOutline;
  line: number;
}

function firingsInWords(firings: number | null | undefined): string {
  if (firings) return t("Lately: {0} a step", firings < 10 ? formatExact(firings) : formatCount(firings));
  return firings === 0 ? t("It has not fired lately.") : "";
}

function AddPhrase({ line, clause, label, offers }: { line: number; clause: Clause; label: string; offers: Form[] }) {
  if (offers.length === 0) return null;
  const add = (form: Form) => choose({ addPhrase: { sentence: line, clause, form } });
  return (
    <Word
      id={wordAt("sentences", line, "add", clause)}
      title={clause === "does" ? t("Add an action") : t("Add a condition")}
      class="add"
      tray={<FormOptions offered={offers} onPick={add} />}
    >
      <Icon svg={Plus} />
      {label}
    </Word>
  );
}

function AddPart({ label, change }: { label: string; change: InventionChange }) {
  return (
    <button type="button" class="word add" onClick={() => choose(change)}>
      <Icon svg={Plus} />
      {label}
    </button>
  );
}

function Continuations({ sentence, line }: SentenceProps) {
  const { sentences, limits } = useOutline();
  const { actionOffers, conditionOffers, hasConditions, hasExceptions, hasChance } = sentence;
  return (
    <div class="continuations">
      <AddPhrase line={line} clause="if" label={hasConditions ? t("and…") : t("if…")} offers={conditionOffers} />
      {!hasChance && <AddPart label={t("chance…")} change={{ addChance: { sentence: line } }} />}
      <AddPhrase line={line} clause="does" label={t("and then…")} offers={actionOffers} />
      <AddPhrase
        line={line}
        clause="unless"
        label={hasExceptions ? t("unless… and…") : t("unless…")}
        offers={conditionOffers}
      />
      {sentences.length < limits.sentences && (
        <AddPart label={t("otherwise…")} change={{ addOtherwise: { sentence: line } }} />
      )}
    </div>
  );
}

function Sentence({ sentence, line, review, isCause }: SentenceProps & { review?: SentenceReview; isCause: boolean }) {
  const { words, note, isOff, isOtherwise, warning, moves } = sentence;
  const isCurrent = isAtLine("sentences", line);
  const isWhole = !hasGaps("sentences", line);
  const trouble = isWhole && !isOff && (warning ?? (review?.firings ? null : review?.obstacle));
  return (
    <li
      class={classes(isOff && "off", isCause && "cause", isCurrent && "current", isOtherwise && "otherwise")}
      data-number={line + 1}
    >
      <TrayBelow>
        <p>
          <LineWords words={words} isBrief={!isCurrent} />
        </p>
        <small class="firings">{isOff ? t("It is switched off.") : firingsInWords(review?.firings)}</small>
        {isWhole && (
          <LineMenu list="sentences" line={line} moves={moves} title={t("More for sentence {0}", line + 1)}>
            <Option icon={Power} onClick={() => choose({ switch: { sentence: line, isOff: !isOff } })}>
              {isOff ? t("Switch on") : t("Switch off")}
            </Option>
          </LineMenu>
        )}
        {note && <Note>{note}</Note>}
        {trouble && <small class="trouble">{translate(trouble)}</small>}
        {isCurrent && isWhole && <Continuations sentence={sentence} line={line} />}
      </TrayBelow>
    </li>
  );
}

/** The sentence that last changed the cell under the pointer is outlined. */
export function Sentences() {
  const { sentences, groups, subjects, missing } = useOutline();
  const cell = board.hovered;
  const running = useQuery("review", { restMs: REVIEW_MS });
  const cause = useQuery(cell && { cause: [cell.x, cell.y] }, { restMs: REVIEW_MS });
  // The reviews go by place, and a sentence that is not yet whole has moved those below it.
  const reviews = missing.length === 0 || running?.length === sentences.length ? running : undefined;
  return (
    <Section title={t("In every step")}>
      {groups.map((lines, group) => {
        const colour = labelOf(sentences[lines[0]].subject, subjects)?.colour ?? 0;
        return (
          <ol key={group} class="lines sentences" style={{ borderColor: cssColour(colour) }}>
            {lines.map((line) => (
              <Sentence
                key={line}
                sentence={sentences[line]}
                line={line}
                review={reviews?.[line]}
                isCause={cause?.sentence === line}
              />
            ))}
          </ol>
        );
      })}
      <AddLine list="sentences" label={t("Add a sentence")} change={(subject) => ({ addSentence: subject })} />
    </Section>
  );
}
