// The page of the Worlds panel on which a program is written and run.
import type { EditorView } from "@codemirror/view";
import { CirclePlay, Square } from "lucide-static";
import { useRef } from "preact/hooks";
import { isAwaited } from "../../state/assignment.ts";
import { stage } from "../../state/board.ts";
import { OWN_PROGRAM } from "../../state/program.ts";
import { leavePage } from "../../state/route.ts";
import { t, translate } from "../../text/index.ts";
import { Problem, Row } from "../../ui/blocks.tsx";
import { Button, LinkButton } from "../../ui/buttons.tsx";
import { Segmented } from "../../ui/fields.tsx";
import { download } from "../../ui/transfer.ts";
import { KeptBack } from "../../widgets/kept-back.tsx";
import { PLACES } from "../../widgets/places.tsx";
import type { Code } from "./code.ts";
import { Editor, PythonKeys } from "./editor.tsx";
import { useRoomAboveKeyboard } from "./keyboard-room.ts";
import { PATH, startingLines } from "./path.ts";
import type { Runner, RunProgress } from "./runner.ts";
import { Verdict } from "./verdict.tsx";

function Progress({ progress }: { progress: RunProgress }) {
  const isFetching = progress !== "judging" && progress.fetched < 1;
  const starting = isFetching ? t("Fetching Python…") : t("Starting Python…");
  const words = progress === "judging" ? t("Trying your program…") : starting;
  return (
    <div class="run-progress" role="status">
      {words}
      <progress key={isFetching} aria-label={words} value={isFetching ? progress.fetched : undefined} />
    </div>
  );
}

export function ProgramPage({ code, runner }: { code: Code; runner: Runner }) {
  useRoomAboveKeyboard();
  const view = useRef<EditorView>(null);
  const { step } = code;
  const { title, task, hint } = PATH[step];
  const progress = runner.progress.value;
  const judged = runner.judged.value?.step === step ? runner.judged.value : undefined;
  const numbered = PATH.map((_, index) => ({ label: String(index), value: index })).slice(1);

  function run(): void {
    void stage.pause();
    void runner.run();
  }

  function turnTo(next: number): void {
    void stage.pause();
    runner.stop();
    code.turnTo(next);
    PLACES.panel.scrollTo(0, 0);
  }

  /** The pupil's own lines stay, below the fresh ones and as comments. */
  function startAgain(): void {
    const editor = view.current as EditorView;
    const kept = editor.state.doc
      .toString()
      .trimEnd()
      .replace(/^(?!#)/gm, "# ");
    const insert = `${startingLines(step)}\n${kept}\n`;
    editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert } });
  }

  async function leave(): Promise<void> {
    await code.write();
    await stage.apply("endProgram");
    leavePage("program");
  }

  return (
    <div class="program">
      <Segmented
        label={t("Write Life in Python")}
        options={[...numbered, { label: translate(PATH[OWN_PROGRAM].title), value: OWN_PROGRAM }]}
        value={step}
        onChange={turnTo}
      />
      <div key={step} class="program-task">
        <p>
          {step !== OWN_PROGRAM && <strong>{translate(title)}</strong>} {translate(task)}
        </p>
        <details>
          <summary>{t("Hint")}</summary>
          <p>{translate(hint)}</p>
        </details>
      </div>
      <div class="program-work">
        <div class="program-bar">
          <Button label={t("Run")} icon={CirclePlay} primary onClick={run} />
          {progress ? (
            <>
              <Progress progress={progress} />
              <Button label={t("Stop")} icon={Square} onClick={() => runner.stop()} />
            </>
          ) : (
            <PythonKeys view={view} />
          )}
        </div>
        <Editor key={step} code={code} view={view} errorLine={runner.upToDate?.verdict.line ?? null} onRun={run} />
      </div>
      <Problem>{runner.problem.value}</Problem>
      {isAwaited("prediction") ? (
        <KeptBack>{t("Write your prediction first.")}</KeptBack>
      ) : (
        judged && <Verdict judged={judged} isStale={!runner.upToDate} onRun={run} onTurn={turnTo} />
      )}
      <Row>
        <LinkButton onClick={() => download("life.py", code.source)}>{t("Save as a .py file")}</LinkButton>
        {step !== OWN_PROGRAM && code.source !== startingLines(step) && (
          <LinkButton onClick={startAgain}>{t("Bring back the starting lines")}</LinkButton>
        )}
        <LinkButton onClick={leave}>{t("Put the program away")}</LinkButton>
      </Row>
    </div>
  );
}
