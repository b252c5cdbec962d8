// Handing in. The name lives only in this dialog, unless the pupil asks for it to be remembered.
import { ChevronLeft, Send } from "lucide-static";
import { useState } from "preact/hooks";
import type { HandedPrintout, Message } from "../../generated/vivarium.js";
import { answers } from "../../state/assignment.ts";
import { autosave, board, stage, useQuery } from "../../state/board.ts";
import { prefer, preferences } from "../../storage/preferences.ts";
import { printoutTexts } from "../../storage/printouts.ts";
import { explain, failure, t, translate } from "../../text/index.ts";
import { Problem, Row } from "../../ui/blocks.tsx";
import { Button } from "../../ui/buttons.tsx";
import { Field, Toggle } from "../../ui/fields.tsx";
import { Dialog } from "../../ui/modal.tsx";
import { JobList } from "../../widgets/job-list.tsx";
import { PassOn } from "../../widgets/pass-on.tsx";
import { AnswerFields } from "./answer.tsx";

async function printoutOnBoard(): Promise<HandedPrintout | undefined> {
  if (board.activity?.kind !== "printout") return undefined;
  const printout = await printoutTexts.read(autosave.current?.id ?? "");
  if (printout) return printout;
  throw failure(
    "Your teacher needs the printout itself. Choose “Check a Life program” in the menu, and check it first.",
  );
}

export default function HandInDialog({ onClose }: { onClose(): void }) {
  const limits = useQuery("assignmentLimits", { when: () => 0 });
  const [name, setName] = useState(preferences.pupilName ?? "");
  const [remembers, setRemembers] = useState(name !== "");
  const [problem, setProblem] = useState("");
  const [made, setMade] = useState<{ link: string; warning: Message | null }>();
  const { assignment } = board;
  if (!assignment) return null;

  function rememberOrForget(isWished: boolean): void {
    setRemembers(isWished);
    prefer({ pupilName: isWished ? name.trim() : undefined });
  }

  async function handIn(): Promise<void> {
    setProblem("");
    rememberOrForget(remembers);
    try {
      await stage.pause();
      const written = (assignment?.questions ?? []).map((_, place) => answers.value[place] ?? "");
      const words = { name: name.normalize(), answers: written, printout: await printoutOnBoard() };
      const { fragment, warning } = await stage.run({ handIn: words });
      setMade({ link: `${stage.address}#${fragment}`, warning });
    } catch (error) {
      setProblem(explain(error));
    }
  }

  if (made) {
    return (
      <Dialog key="made" title={t("Hand in")} isForReading onClose={onClose}>
        <p>{t("Your teacher does not have it yet. Send this link or its file in the way that you were asked to.")}</p>
        {made.warning && <Problem>{translate(made.warning)}</Problem>}
        <PassOn link={made.link} title={`${name} ${assignment.title}`} />
        <Row>
          <Button label={t("Change my answers")} icon={ChevronLeft} onClick={() => setMade(undefined)} />
          <Button label={t("Done")} onClick={onClose} />
        </Row>
      </Dialog>
    );
  }
  return (
    <Dialog key="form" title={t("Hand in")} onClose={onClose}>
      <div class="section">
        <Field label={t("Your name")}>
          {(ties) => (
            <input
              type="text"
              {...ties}
              maxLength={limits?.name}
              autocomplete="off"
              spellcheck={false}
              value={name}
              onInput={(event) => setName(event.currentTarget.value)}
            />
          )}
        </Field>
        <Toggle label={t("Remember my name on this device")} value={remembers} onChange={rememberOrForget} />
      </div>
      <AnswerFields questions={assignment.questions} />
      <Problem>{problem}</Problem>
      <JobList kinds={["handIn"]} />
      <Row>
        <Button label={t("Make my link")} icon={Send} primary onClick={handIn} />
      </Row>
    </Dialog>
  );
}
