// The tray of a kind, a land, an amount or a trait, in which it is changed or deleted.
import { Trash2 } from "lucide-static";
import type { SliderOutline, TermOutline } from "../../generated/vivarium.js";
import { stage } from "../../state/board.ts";
import { notify } from "../../state/notices.ts";
import { t, translate } from "../../text/index.ts";
import { Note, Row } from "../../ui/blocks.tsx";
import { Toggle } from "../../ui/fields.tsx";
import { NumberField } from "../../ui/number-field.tsx";
import { cssColour } from "../../ui/swatch.tsx";
import { sentenceInWords } from "../../world/sentence.ts";
import { ADD_KIND, Foods } from "./adding.tsx";
import { adjust, choose, closed, useOutline } from "./editing.ts";
import { KINDS } from "./presets.ts";
import { TextField } from "./text-field.tsx";
import { Option, Options } from "./word.tsx";

function DeleteTerm({ term, name, dependentStarts, dependentSentences }: TermOutline) {
  const { sentences } = useOutline();
  async function remove(): Promise<void> {
    if (!(await choose({ delete: term }, closed(ADD_KIND)))) return;
    const counts = [dependentStarts.length, dependentSentences.length];
    const action = { label: t("Undo"), run: () => stage.apply("undo") };
    notify(t("“{0}” is deleted. Starts that went with it: {1}. Sentences: {2}.", name, ...counts), { action });
  }
  return (
    <>
      <Options>
        <Option icon={Trash2} onClick={remove}>
          {t("Delete “{0}”", name)}
        </Option>
      </Options>
      {dependentSentences.length === 0 ? (
        dependentStarts.length > 0 && <Note>{t("Its cells and its starts would go too.")}</Note>
      ) : (
        <>
          <Note>{t("These sentences would go with it:")}</Note>
          <ul class="note">
            {dependentSentences.map((line) => (
              <li key={line}>{sentenceInWords(sentences[line].words)}</li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}

function Appearance({ term, name, colour, emoji, top }: TermOutline) {
  const setColour = (typed: string) => adjust({ colour: { term, colour: Number.parseInt(typed.slice(1), 16) } });
  const setEmoji = (emoji: string) => adjust({ emoji: { term, emoji } });
  const hasEmoji = colour !== null && top === null;
  return (
    <>
      <Row>
        <TextField label={t("Name")} value={name} onChange={(name) => adjust({ name: { term, name } })} />
        {colour !== null && <TextField label={t("Colour")} isColour value={cssColour(colour)} onChange={setColour} />}
        {hasEmoji && <TextField label={t("Emoji")} value={emoji} onChange={setEmoji} />}
      </Row>
      {hasEmoji && (
        <Options>
          {KINDS.map((preset) => (
            <Option key={preset.emoji} isChosen={preset.emoji === emoji} onClick={() => setEmoji(preset.emoji)}>
              {preset.emoji}
            </Option>
          ))}
        </Options>
      )}
    </>
  );
}

function TraitScale({ place, scale }: { place: number; scale: SliderOutline }) {
  const field = (label: string, part: "value" | "least" | "most") => (
    <NumberField
      label={scale.isShare ? `${label} (%)` : label}
      min={0}
      max={scale.limit}
      step={scale.isShare ? 0.1 : 1}
      value={scale[part]}
      onChange={(number) => adjust({ traitScale: { place, value: null, least: null, most: null, [part]: number } })}
    />
  );
  return (
    <>
      {field(t("At the start"), "value")}
      <Row>
        {field(t("From"), "least")}
        {field(t("To"), "most")}
      </Row>
    </>
  );
}

export function TermTray(props: TermOutline) {
  const { term, blocks, top, scale, foods, whyNeeded } = props;
  const { limits } = useOutline();
  return (
    <>
      <Appearance {...props} />
      {"land" in term && (
        <Toggle
          label={t("Nothing can stand on it")}
          value={blocks === true}
          onChange={(blocks) => adjust({ blocks: { land: term.land, blocks } })}
        />
      )}
      {"amount" in term && (
        <NumberField
          label={t("The most that a cell holds")}
          min={1}
          max={limits.top}
          value={top ?? undefined}
          onChange={(top) => adjust({ top: { amount: term.amount, top } })}
        />
      )}
      {"trait" in term && scale && <TraitScale place={term.trait} scale={scale} />}
      {foods && (
        <>
          <Note>{t("To make it an animal, choose what it eats:")}</Note>
          <Foods {...props} />
        </>
      )}
      {whyNeeded ? <Note>{translate(whyNeeded)}</Note> : <DeleteTerm {...props} />}
    </>
  );
}
