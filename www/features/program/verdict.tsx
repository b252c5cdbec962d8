// What the judge says, with what can be done next.
import { Bug } from "lucide-static";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ProgramExample, ProgramVerdict } from "../../generated/vivarium.js";
import type { Json } from "../../python/index.ts";
import { board, stage } from "../../state/board.ts";
import { announce } from "../../state/notices.ts";
import { OWN_PROGRAM } from "../../state/program.ts";
import { sentences, t, translate } from "../../text/index.ts";
import { Note, Row } from "../../ui/blocks.tsx";
import { Button } from "../../ui/buttons.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { Dialog } from "../../ui/modal.tsx";
import { type Cell, ExampleBoards } from "./example.tsx";
import { LAST_STEP } from "./path.ts";
import type { Judged } from "./runner.ts";

const TraceView = lazy(() => import("./trace/view.tsx"));

/** In characters, from the start. */
const MOST_PRINTED = 20_000;

interface VerdictProps {
  judged: Judged;
  isStale: boolean;
  onRun(): void;
  onTurn(step: number): void;
}

export function Verdict({ judged, isStale, onRun, onTurn }: VerdictProps) {
  const { verdict, step } = judged;
  const { isRight, example, otherRule } = verdict;
  const region = useRef<HTMLElement>(null);
  const [traced, setTraced] = useState<{ cell?: Cell }>();
  const headline = isRight ? t("Right") : t("Not yet");
  useLayoutEffect(() => {
    region.current?.scrollIntoView({ block: "nearest" });
    announce(`${headline}. ${translate(verdict.summary)}`);
  }, [judged]);

  async function adoptRule(rule: string): Promise<void> {
    await stage.apply({ setRule: { family: rule } });
    onRun();
  }

  const canTrace = Boolean(example?.function);
  const canTapCells = canTrace && example?.yours.length !== 0;
  return (
    <section ref={region} class={`program-verdict ${isRight ? "right" : "wrong"}`} aria-label={t("Verdict")}>
      <p>
        <strong>{headline}</strong> {translate(verdict.summary)}
      </p>
      {verdict.details.length > 0 && <p>{sentences(...verdict.details.map(translate))}</p>}
      {example && <ExampleBoards example={example} onCell={canTapCells ? (cell) => setTraced({ cell }) : undefined} />}
      {canTapCells && <Note>{t("Press a wrong cell, to see the moment at which it was decided.")}</Note>}
      {verdict.printed && (
        <details>
          <summary>{t("What it printed")}</summary>
          <pre class="scrolls-sideways">{verdict.printed.slice(0, MOST_PRINTED)}</pre>
        </details>
      )}
      {isStale && <Note>{t("The code or the rule has changed since. Run it again.")}</Note>}
      <Row>
        {canTrace && !canTapCells && <Button label={t("See it happen")} icon={Bug} onClick={() => setTraced({})} />}
        {otherRule && <Button label={t("I meant to change the rule")} onClick={() => adoptRule(otherRule)} />}
        <SizeOffer size={verdict.size} />
        {isRight && step !== OWN_PROGRAM && step < LAST_STEP && (
          <Button label={t("Next step")} primary onClick={() => onTurn(step + 1)} />
        )}
      </Row>
      {traced && example && (
        <TraceDialog judged={judged} example={example} cell={traced.cell} onClose={() => setTraced(undefined)} />
      )}
    </section>
  );
}

function SizeOffer({ size }: Pick<ProgramVerdict, "size">) {
  if (!size) return null;
  const [rows, columns] = size;
  if (board.grid?.height === rows && board.grid.width === columns) return null;
  const resize = () => stage.apply({ setRule: { size: [columns, rows] } }).then(() => stage.fit());
  return <Button label={t("Give the board that size")} onClick={resize} />;
}

interface TraceDialogProps {
  judged: Judged;
  example: ProgramExample;
  cell: Cell | undefined;
  onClose(): void;
}

function TraceDialog({ judged, example, cell, onClose }: TraceDialogProps) {
  useLayoutEffect(() => void stage.pause(), []);
  return (
    <Dialog title={t("Line by line")} class="wide program-trace" isForReading onClose={onClose}>
      <TraceView
        python={judged.python}
        source={judged.source}
        name={example.function ?? undefined}
        args={example.arguments as Json[]}
        grid={example.before}
        expected={example.right.length > 0 ? example.right : undefined}
        cell={cell}
        onFailure={onClose}
      />
    </Dialog>
  );
}
