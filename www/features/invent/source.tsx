// The invention as its text, to type, paste or copy.
import { ChevronLeft, Copy, Download } from "lucide-static";
import { useRef, useState } from "preact/hooks";
import type { Message } from "../../generated/vivarium.js";
import { board, stage, useQuery } from "../../state/board.ts";
import { announce, notify } from "../../state/notices.ts";
import { openPage } from "../../state/route.ts";
import { prefer, preferences } from "../../storage/preferences.ts";
import { explain, t } from "../../text/index.ts";
import { Problem, Row } from "../../ui/blocks.tsx";
import { Button } from "../../ui/buttons.tsx";
import { Field } from "../../ui/fields.tsx";
import { copyText, download, fileStem } from "../../ui/transfer.ts";
import { Header } from "./header.tsx";
import "./invent.css";

const MOST_DRAFTS = 5;

function selectLine(box: HTMLTextAreaElement, number: number): void {
  const lines = box.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((length, line) => length + line.length + 1, 0);
  box.focus({ preventScroll: true });
  box.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
  box.scrollTop = (box.scrollHeight * (number - 1)) / lines.length - box.clientHeight / 2;
}

/** `running` is the text of the world that is on the board. */
function SourceBox({ running }: { running: string }) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [problem, setProblem] = useState("");
  const drafts = preferences.inventionDrafts ?? [];
  const draft = drafts.find(({ over }) => over === running);
  // A draft of any other text would undo what has changed since, so it is only offered.
  const otherDraft = draft ? undefined : drafts.at(-1);
  const shown = draft?.typed ?? running;

  /** What has been typed and not yet used is kept, even through a reload. It takes the place of the draft `replaced`. */
  function keep(typed: string, replaced = draft): void {
    const others = drafts.filter((other) => other !== replaced);
    const all = typed === running ? others : [...others, { over: running, typed }];
    prefer({ inventionDrafts: all.slice(-MOST_DRAFTS) });
    setProblem("");
  }

  async function use(): Promise<void> {
    try {
      await stage.apply({ rewrite: shown });
      keep(running);
      announce(t("The world now follows this text."));
    } catch (error) {
      setProblem(explain(error));
      const line = (error as { detail?: Message }).detail?.line;
      if (line && box.current) selectLine(box.current, line);
    }
  }

  async function copy(): Promise<void> {
    await copyText(shown);
    notify(t("The text is copied."));
  }

  return (
    <>
      <Row>
        <Button label={t("Use this text")} primary onClick={use} />
        {draft && <Button label={t("Drop my changes")} onClick={() => keep(running)} />}
        {otherDraft && (
          <Button label={t("Show the text that I typed earlier")} onClick={() => keep(otherDraft.typed, otherDraft)} />
        )}
      </Row>
      <Problem>{problem}</Problem>
      <Field
        label={t("The world as text")}
        hint={t("The text is in English, so that every Vivarium reads it. Names can be in any language.")}
      >
        {(ties) => (
          <textarea
            ref={box}
            {...ties}
            class="invention-text"
            rows={16}
            wrap="off"
            lang="en"
            spellcheck={false}
            autocapitalize="off"
            aria-invalid={problem ? true : undefined}
            value={shown}
            onInput={(event) => keep(event.currentTarget.value)}
          />
        )}
      </Field>
      <Row>
        <Button label={t("Copy")} icon={Copy} onClick={copy} />
        <Button
          label={t("Save as a file")}
          icon={Download}
          onClick={() => download(`${fileStem(board.rule)}.world`, shown)}
        />
      </Row>
    </>
  );
}

export default function Source() {
  const running = useQuery("inventionText");
  return (
    <div class="bench">
      <Header>
        <Button label={t("Sentences")} icon={ChevronLeft} onClick={() => openPage("editor")} />
      </Header>
      {running && <SourceBox running={running} />}
    </div>
  );
}
