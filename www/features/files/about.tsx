// The pattern's name, author and comments, which can be changed here.
import { useState } from "preact/hooks";
import { board, stage } from "../../state/board.ts";
import { t } from "../../text/index.ts";
import { Note, Row } from "../../ui/blocks.tsx";
import { Button } from "../../ui/buttons.tsx";
import { Field } from "../../ui/fields.tsx";
import { Dialog } from "../../ui/modal.tsx";

const FEWEST_ROWS = 4;
const MOST_ROWS = 14;
const LONGEST_NAME = 250;

function Line({ label, value, onInput }: { label: string; value: string; onInput(value: string): void }) {
  return (
    <Field label={label}>
      {(ties) => (
        <input
          type="text"
          {...ties}
          value={value}
          maxLength={LONGEST_NAME}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

export default function About({ onClose }: { onClose(): void }) {
  const { about } = board;
  const [name, setName] = useState(about.name);
  const [author, setAuthor] = useState(about.author);
  const [comments, setComments] = useState(about.comments.join("\n"));

  async function apply(): Promise<void> {
    const lines = comments.trim() ? comments.trimEnd().split("\n") : [];
    await stage.apply({ setAbout: { name: name.trim(), author: author.trim(), comments: lines } });
    onClose();
  }

  return (
    <Dialog title={t("About this pattern")} isForReading onClose={onClose}>
      <Line label={t("Name")} value={name} onInput={setName} />
      <Line label={t("Author")} value={author} onInput={setAuthor} />
      <Field label={t("Comments")}>
        {(ties) => (
          <textarea
            {...ties}
            class="source"
            rows={Math.min(Math.max(about.comments.length + 1, FEWEST_ROWS), MOST_ROWS)}
            spellcheck={false}
            value={comments}
            onInput={(event) => setComments(event.currentTarget.value)}
          />
        )}
      </Field>
      <Note>{t("These travel with the pattern in files and links.")}</Note>
      <Row>
        <Button label={t("Apply")} primary onClick={apply} />
      </Row>
    </Dialog>
  );
}
