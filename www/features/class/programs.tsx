// Running a class's programs, which happens only when the teacher asks.
import { CirclePlay, Square } from "lucide-static";
import { useRef, useState } from "preact/hooks";
import type { Examined, ProgramToRun } from "../../generated/vivarium.js";
import { fetched } from "../../runtime/network.ts";
import { stage } from "../../state/board.ts";
import { explain, t } from "../../text/index.ts";
import { Note, Problem, Row } from "../../ui/blocks.tsx";
import { Button } from "../../ui/buttons.tsx";
import { useAbortable } from "../../ui/hooks.ts";
import type { OpenClass, Pupil } from "./open-class.ts";

async function judged(examined: Examined, program: ProgramToRun, signal: AbortSignal): Promise<Examined> {
  const { judgeInFreshWorker } = await fetched(import("../../python/judge-afresh.ts"));
  const { isRight, summary, details, slips, causes } = await judgeInFreshWorker(stage, program, signal);
  return {
    ...examined,
    facts: { ...examined.facts, standing: isRight ? "right" : "wrong", slips: slips.length > 0 ? slips : causes },
    reasons: [...examined.reasons, summary, ...details],
  };
}

export function Programs({ open, pupils }: { open: OpenClass; pupils: Pupil[] }) {
  const [isRunning, setRunning] = useState(false);
  const [problem, setProblem] = useState("");
  const stopper = useRef<AbortController>(undefined);
  useAbortable((life) => life.addEventListener("abort", () => stopper.current?.abort()));
  const waiting = pupils.filter(({ mark }) => mark?.standing === "notRun");

  async function run(): Promise<void> {
    stopper.current = new AbortController();
    const { signal } = stopper.current;
    setRunning(true);
    setProblem("");
    // A program that breaks the judging must not keep the others from their verdicts.
    for (const { work, examined } of waiting) {
      if (signal.aborted || !examined?.program) continue;
      try {
        await open.takeVerdict(work, await judged(examined, examined.program, signal));
      } catch (error) {
        if (!signal.aborted) setProblem(explain(error));
      }
    }
    setRunning(false);
  }

  if (waiting.length === 0) return null;
  return (
    <Row>
      {isRunning ? (
        <Button label={t("Stop")} icon={Square} onClick={() => stopper.current?.abort()} />
      ) : (
        <Button label={t("Run the programs")} icon={CirclePlay} primary onClick={run} />
      )}
      <Note>{t("Programs still to run: {0}. Each takes a few seconds.", waiting.length)}</Note>
      <Problem>{problem}</Problem>
    </Row>
  );
}
