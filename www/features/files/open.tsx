// Opening a file, or a text that is typed or pasted into a box.
import { FolderOpen, Users } from "lucide-static";
import { useState } from "preact/hooks";
import { isCancellation } from "../../runtime/scheduler.ts";
import { open, openFiles, type Refusal, refusalOf } from "../../state/open-input.ts";
import { openDialog } from "../../state/route.ts";
import { t } from "../../text/index.ts";
import { toAscii } from "../../text/numbers.ts";
import { Problem, Row } from "../../ui/blocks.tsx";
import { Button } from "../../ui/buttons.tsx";
import { Field } from "../../ui/fields.tsx";
import { Dialog } from "../../ui/modal.tsx";
import { pickFiles } from "../../ui/transfer.ts";
import { JobList } from "../../widgets/job-list.tsx";

/** A list of numbers may be typed in full-width digits. Any other text may hold comments, which must stay as they are. */
function withPlainDigits(typed: string): string {
  const plain = toAscii(typed);
  return /^[\d\s,;()-]+$/.test(plain) ? plain : typed;
}

export default function Open({ onClose }: { onClose(): void }) {
  const [typed, setTyped] = useState("");
  const [refusal, setRefusal] = useState<Refusal>();

  async function chooseFiles(): Promise<void> {
    const files = await pickFiles();
    if (files.length === 0) return;
    onClose();
    await openFiles(files);
  }

  async function openTyped(): Promise<void> {
    const input = { content: withPlainDigits(typed), fileName: "" };
    setRefusal(undefined);
    try {
      if (await open(input)) onClose();
    } catch (error) {
      if (!isCancellation(error)) setRefusal(refusalOf(input, error));
    }
  }

  function takeWayOn(): unknown {
    onClose();
    return refusal?.action?.run();
  }

  const hint = t(
    "RLE, a picture, an apgcode, cells from a spreadsheet, a rule file, an invention, a link, or a printout to check.",
  );
  return (
    <Dialog title={t("Open")} onClose={onClose}>
      <Row>
        <Button label={t("Open a file…")} icon={FolderOpen} primary onClick={chooseFiles} />
        <Button label={t("A class’s hand-ins…")} icon={Users} onClick={() => openDialog("class")} />
      </Row>
      <Field label={t("Type or paste a pattern")} hint={hint}>
        {(ties) => (
          <textarea
            {...ties}
            class="source"
            rows={6}
            spellcheck={false}
            autocapitalize="off"
            placeholder={".O.\n..O\nOOO"}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        )}
      </Field>
      <Problem>{refusal?.sentence}</Problem>
      <JobList kinds={["load"]} />
      <Row>
        <Button label={t("Open")} primary={typed !== ""} onClick={openTyped} />
        {refusal?.action && <Button label={refusal.action.label} onClick={takeWayOn} />}
      </Row>
    </Dialog>
  );
}
