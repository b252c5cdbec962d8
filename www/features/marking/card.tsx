// The verdict beside the board. For a wrong printout it goes through the wrong cells, and says why each is wrong.
import { ChevronLeft, ChevronRight } from "lucide-static";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Marks, PrintoutReport, Rect, WrongCell } from "../../generated/vivarium.js";
import { panTool } from "../../stage/tools.ts";
import { board, stage, useQuery } from "../../state/board.ts";
import { fateOf } from "../../text/fate.ts";
import { sentences, t } from "../../text/index.ts";
import { Note } from "../../ui/blocks.tsx";
import { Button, CloseButton, LinkButton } from "../../ui/buttons.tsx";
import { Patch } from "../../widgets/marks.tsx";
import { DockCard, OnProjector } from "../../widgets/places.tsx";
import { onBoard, openChecker, printouts } from "./printouts.ts";
import { headlineOf, paragraphOf, verdictInWords } from "./words.ts";
import "./marking.css";

/** In CSS pixels. */
const LARGEST_CELL = 48;

export default function VerdictCard({ marks }: { marks: Marks }) {
  const answer = useQuery({ activity: { report: marks } }, { when: () => board.activity });
  const { grid } = board;
  // A click then moves the view. Drawing is still a tap away, and takes the marks off.
  useLayoutEffect(() => {
    stage.use(panTool);
    return () => stage.leave(panTool);
  }, []);
  useLayoutEffect(() => {
    if (grid) void stage.show(grid, LARGEST_CELL);
  }, [grid]);
  if (!answer || !("report" in answer) || !grid) return null;
  const { report } = answer;
  const headline = headlineOf(report);
  const printout = onBoard.value;
  const name = printout?.file.name;
  return (
    <>
      <DockCard class={`marking ${report.verdict}`} label={headline}>
        <strong role="status">{name ? `${name}: ${headline}` : headline}</strong>
        <CloseButton label={t("Remove the marks")} onClick={() => stage.apply({ setActivity: null })} />
        <p>{verdictInWords(report)}</p>
        {report.verdict === "wrong" && <WrongCells key={marks} report={report} grid={grid} />}
        <Note>
          {paragraphOf(report.notes)}{" "}
          {printout && <LinkButton onClick={() => openChecker(printout)}>{t("Correct this…")}</LinkButton>}
          {printout && printouts.value.length > 1 && (
            <LinkButton onClick={() => openChecker()}>{t("All printouts")}</LinkButton>
          )}
        </Note>
      </DockCard>
      <OnProjector>
        <p class="marking-projected">
          <strong>{headline}</strong> {verdictInWords(report)}
        </p>
      </OnProjector>
    </>
  );
}

function WrongCells({ report, grid }: { report: PrintoutReport; grid: Rect }) {
  const [index, setIndex] = useState(0);
  const { cells, edges } = report;
  const cell = cells[index % cells.length];
  const placeOf = ({ row, column }: WrongCell) => ({ x: grid.x + column, y: grid.y + row });
  const { x, y } = placeOf(cell);
  const before = BigInt(Math.max((report.generation ?? 0) - 1, 0));
  const isBefore = board.generation === before;
  const isNear = isBefore || board.generation === before + 1n;
  const isOnBorder = [0, grid.height - 1].includes(cell.row) || [0, grid.width - 1].includes(cell.column);
  // The board has only dead or wrapping edges, so under others it would explain its border wrongly.
  const isExplainable = !isOnBorder || edges[0] === "dead" || edges[0] === "wrap";
  const explanation = useQuery(isBefore && isExplainable ? { explain: [x, y] } : undefined);
  async function turn(by: number): Promise<void> {
    setIndex((index + by + cells.length) % cells.length);
    if (!isBefore) await stage.goTo(String(before));
  }
  const reason = sentences(
    cell.isAlive
      ? t("Row {0}, column {1} is alive in the printout.", cell.row + 1, cell.column + 1)
      : t("Row {0}, column {1} is dead in the printout.", cell.row + 1, cell.column + 1),
    isOnBorder && edges[0] === "fixed" && t("The outer ring should never change."),
    isBefore && isExplainable && explanation ? t("The rule says “{0}”.", fateOf(explanation)) : false,
  );
  return (
    <div class="wrong-cell">
      <p role="status">{reason}</p>
      <Button label={t("Previous wrong cell")} icon={ChevronLeft} iconOnly repeats onClick={() => turn(-1)} />
      <Button label={t("Next wrong cell")} icon={ChevronRight} iconOnly repeats onClick={() => turn(1)} />
      <Patch class="wrong" cells={isNear ? cells.map(placeOf) : []} />
      <Patch class="chosen" cells={isNear ? [{ x, y }] : []} />
    </div>
  );
}
