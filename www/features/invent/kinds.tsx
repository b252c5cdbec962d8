// The invention's kinds, as chips.
import { Plus, Trash2 } from "lucide-static";
import type { TermOutline } from "../../generated/vivarium.js";
import { stage } from "../../state/board.ts";
import { notify } from "../../state/notices.ts";
import { t, translate } from "../../text/index.ts";
import { Note, Row, Section } from "../../ui/blocks.tsx";
import { Icon } from "../../ui/buttons.tsx";
import { cssColour } from "../../ui/swatch.tsx";
import { sentenceInWords } from "../../world/sentence.ts";
import { adjust, choose, closed, useOutline, wordAt } from "./editing.ts";
import { PRESETS } from "./presets.ts";
import { TermName } from "./term-options.tsx";
import { TextField } from "./text-field.tsx";
import { Option, Options, TrayBelow, Word } from "./word.tsx";

const ADD_KIND = "add to kinds";

function DeleteKind({ term, name, dependentStarts, dependentSentences }: TermOutline) {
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
        <Note>{t("Its cells and its starts would go too.")}</Note>
      ) : (
        <>
          <Note>{t("Its cells and its starts would go too, and so would these sentences:")}</Note>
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

function KindTray(props: TermOutline) {
  const { term, whyNeeded } = props;
  const setColour = (typed: string) => adjust({ colour: { term, colour: Number.parseInt(typed.slice(1), 16) } });
  const setEmoji = (emoji: string) => adjust({ emoji: { term, emoji } });
  return (
    <>
      <Row>
        <TextField label={t("Name")} value={props.name} onChange={(name) => adjust({ name: { term, name } })} />
        <TextField label={t("Colour")} isColour value={cssColour(props.colour ?? 0)} onChange={setColour} />
        <TextField label={t("Emoji")} value={props.emoji} onChange={setEmoji} />
      </Row>
      <Options>
        {PRESETS.map(({ emoji }) => (
          <Option key={emoji} isChosen={emoji === props.emoji} onClick={() => setEmoji(emoji)}>
            {emoji}
          </Option>
        ))}
      </Options>
      {whyNeeded ? <Note>{translate(whyNeeded)}</Note> : <DeleteKind {...props} />}
    </>
  );
}

function PresetTray() {
  const { kinds } = useOutline();
  const unused = PRESETS.filter((preset) => kinds.every(({ emoji }) => emoji !== preset.emoji));
  const offers = unused.map((preset) => ({ ...preset, name: translate(preset.name).slice(1) }));
  return (
    <>
      <Options>
        {offers.map((offer) => (
          <Option key={offer.emoji} onClick={() => choose({ addKind: offer })}>
            <TermName {...offer} />
          </Option>
        ))}
      </Options>
      <Note>{t("Take any of these. You can then give it your own name, colour and emoji.")}</Note>
    </>
  );
}

export function Kinds() {
  const { kinds, limits } = useOutline();
  return (
    <Section title={t("Kinds")}>
      <TrayBelow>
        <Options>
          {kinds.map((outline, kind) => (
            <Word
              key={kind}
              id={wordAt("kinds", kind, "menu")}
              title={t("Change this kind")}
              tray={<KindTray {...outline} />}
            >
              <TermName {...outline} />
            </Word>
          ))}
          {kinds.length < limits.kinds && (
            <Word id={ADD_KIND} title={t("Choose a kind")} class="add" tray={<PresetTray />}>
              <Icon svg={Plus} />
              {t("Add a kind")}
            </Word>
          )}
        </Options>
      </TrayBelow>
    </Section>
  );
}
