// What the judge says, with what can be done next.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ProgramVerdict } from "../../generated/vivarium.js";
import { board, stage } from "../../state/board.ts";
import { announce } from "../../state/notices.ts";
import { OWN_PROGRAM } from "../../state/program.ts";
import { sentences, t, translate } from "../../text/index.ts";
import { Note, Row } from "../../ui/blocks.tsx";
import { Button } from "../../ui/buttons.tsx";
import { ExampleBoards } from "./example.tsx";
import { LAST_STEP } from "./path.ts";
import type { Judged } from "./runner.ts";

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
  const headline = isRight ? t("Right") : t("Not yet");
  useLayoutEffect(() => {
    region.current?.scrollIntoView({ block: "nearest" });
    announce(`${headline}. ${translate(verdict.summary)}`);
  }, [judged]);

  async function adoptRule(rule: string): Promise<void> {
    await stage.apply({ setRule: { family: rule } });
    onRun();
  }

  return (
    <section ref={region} class={`program-verdict ${isRight ? "right" : "wrong"}`} aria-label={t("Verdict")}>
      <p>
        <strong>{headline}</strong> {translate(verdict.summary)}
      </p>
      {verdict.details.length > 0 && <p>{sentences(...verdict.details.map(translate))}</p>}
      {example && <ExampleBoards example={example} />}
      {isStale && <Note>{t("The code has changed since. Run it again.")}</Note>}
      <Row>
        {otherRule && <Button label={t("I meant to change the rule")} onClick={() => adoptRule(otherRule)} />}
        <SizeOffer size={verdict.size} />
        {isRight && step !== OWN_PROGRAM && step < LAST_STEP && (
          <Button label={t("Next step")} primary onClick={() => onTurn(step + 1)} />
        )}
      </Row>
    </section>
  );
}

function SizeOffer({ size }: Pick<ProgramVerdict, "size">) {
  if (!size) return null;
  const [rows, columns] = size;
  if (board.grid?.height === rows && board.grid.width === columns) return null;
  const resize = () => stage.apply({ setRule: { size: [columns, rows] } });
  return <Button label={t("Give the board that size")} onClick={resize} />;
}
