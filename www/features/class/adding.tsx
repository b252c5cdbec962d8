// The ways to add hand-ins to the class that is open: a paste, files, and whatever is dropped on the page.
import { FolderOpen } from "lucide-static";
import { useState } from "preact/hooks";
import { delivered } from "../../state/class.ts";
import { explain, sentences, t, translate } from "../../text/index.ts";
import { Problem, Row } from "../../ui/blocks.tsx";
import { Button } from "../../ui/buttons.tsx";
import { Field } from "../../ui/fields.tsx";
import { useWatch } from "../../ui/hooks.ts";
import { pickFiles } from "../../ui/transfer.ts";
import type { OpenClass } from "./open-class.ts";

export function Adding({ open }: { open: OpenClass }) {
  const [typed, setTyped] = useState("");
  const [outcome, setOutcome] = useState<{ problem?: string; warnings?: string }>({});

  async function add(files: File[]): Promise<boolean> {
    setOutcome({});
    try {
      if (files.length > 0) setOutcome({ warnings: sentences(...(await open.add(files)).map(translate)) });
      return true;
    } catch (error) {
      setOutcome({ problem: explain(error) });
      return false;
    }
  }
  async function addTyped(): Promise<void> {
    if (await add([new File([typed], "")])) setTyped("");
  }
  useWatch(
    () => delivered.value,
    async (files) => {
      if (files.length === 0) return;
      delivered.value = [];
      await add(files);
    },
  );

  const hint = t(
    "A column of a spreadsheet, with or without names, or a form’s CSV. You can also drop files or a folder here.",
  );
  return (
    <div class="section">
      <details open={open.record.value.works.length === 0}>
        <summary>{t("Add hand-ins")}</summary>
        <div class="section">
          <Field label={t("Paste the pupils’ links")} hint={hint}>
            {(ties) => (
              <textarea
                {...ties}
                rows={4}
                wrap="off"
                spellcheck={false}
                autocapitalize="off"
                value={typed}
                onInput={(event) => setTyped(event.currentTarget.value)}
              />
            )}
          </Field>
          <Row>
            <Button label={t("Add")} primary disabled={!typed} onClick={addTyped} />
            <Button label={t("Choose files…")} icon={FolderOpen} onClick={async () => add(await pickFiles())} />
          </Row>
        </div>
      </details>
      <Problem>{outcome.problem}</Problem>
      <p class="note news" role="status">
        {outcome.warnings}
      </p>
    </div>
  );
}
