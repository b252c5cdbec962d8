// Says in the pupil's words what a step of a trace shows.
import type { Decision } from "../../../python/trace/decision.ts";
import type { Cell } from "../../../python/trace/history.ts";
import type { Trace } from "../../../python/trace/index.ts";
import { asCell, DRAFT, type GridView, type Moment, RETURNED } from "../../../python/trace/moment.ts";
import { sentences, t } from "../../../text/index.ts";

export interface WrongCell extends Cell {
  decision: Decision;
  expected?: number;
}

export function nameOf(name: string): string {
  if (name === RETURNED) return "return";
  return name.startsWith(DRAFT) ? t("the new list") : name;
}

export const titleOf = ({ names }: GridView): string => names.map(nameOf).join(" = ") || t("It was given");

function endingOf(trace: Trace, line: number): string {
  const { error, wasCut } = trace.history.log;
  if (error?.name) return t("Line {0} fails here: {1}", line, `${error.name}: ${error.message}`);
  if (error || wasCut)
    return t("The program is still running after {0} lines, and the trace ends here.", trace.lastStep + 1);
  return t("Line {0} is the last to run.", line);
}

export function storyOf(trace: Trace, step: number, { firstLine, visit }: Moment, wrong?: WrongCell): string {
  const wrongHere = wrong?.decision.step === step ? wrong : undefined;
  const shouldBe = wrongHere?.expected !== undefined && t("It should be {0}.", wrongHere.expected);
  const decided = wrongHere ? wrongHere.decision.visit : visit?.decidedAt === step ? visit : undefined;
  const { error, wasCut } = trace.history.log;
  if (step === trace.lastStep && (error || wasCut)) return endingOf(trace, firstLine);
  if (decided) {
    const { row, column } = decided;
    const value = trace.history.itemsOf(decided.list, step)[decided.index] ?? "";
    const story = decided.hasWritten
      ? t("Line {0} writes {1} in row {2}, column {3}.", firstLine, value, row, column)
      : t("Nothing is written in row {0}, column {1}, so it stays {2}.", row, column, value);
    const isElsewhere = wrongHere && (wrongHere.row !== row || wrongHere.column !== column);
    const moved = isElsewhere
      ? t("That value ends up in row {0}, column {1}.", wrongHere.row, wrongHere.column)
      : false;
    const isRightHere = wrongHere && asCell(String(value)) === String(wrongHere.expected);
    return sentences(story, moved, isRightHere ? t("That is right, but it is changed later.") : shouldBe);
  }
  if (wrongHere && trace.history.log.result !== null) {
    const { row, column } = wrongHere;
    const isGiven = trace.history.log.result === trace.history.log.given && step === trace.lastStep;
    const story = isGiven
      ? t("The answer is the grid that was given, and no line has changed its row {0}, column {1}.", row, column)
      : t("Row {0}, column {1} gets its value from line {2}, and no later line changes it.", row, column, firstLine);
    return sentences(story, shouldBe);
  }
  if (step === trace.lastStep) return endingOf(trace, firstLine);
  return visit
    ? t("Line {0} is working on row {1}, column {2}.", firstLine, visit.row, visit.column)
    : t("Line {0} has just run.", firstLine);
}

function remarksOnGrid(grid: GridView): (string | false)[] {
  const [first = t("It was given")] = grid.names.map(nameOf);
  const cells = grid.rows.flatMap(({ cells }, row) => cells.map((cell, column) => ({ ...cell, row, column })));
  const isOneRow = grid.sameRows !== undefined && grid.rows.every(({ list }) => list === grid.rows[0].list);
  const wrappedRow = cells.find(({ negativeRow }) => negativeRow !== undefined);
  const wrappedColumn = cells.find(({ negativeColumn }) => negativeColumn !== undefined);
  const overwritten = cells.find(({ was }) => was !== undefined);
  return [
    overwritten !== undefined &&
      t(
        "Row {0}, column {1} had already been overwritten. It was {2}, but the program read {3}.",
        overwritten.row,
        overwritten.column,
        overwritten.was ?? "",
        overwritten.value ?? "",
      ),
    wrappedRow?.negativeRow !== undefined &&
      t("Index {0} counts from the end, so it reads row {1}, on the far side.", wrappedRow.negativeRow, wrappedRow.row),
    wrappedColumn?.negativeColumn !== undefined &&
      t(
        "Index {0} counts from the end, so it reads column {1}, on the far side.",
        wrappedColumn.negativeColumn,
        wrappedColumn.column,
      ),
    grid.twoNames !== undefined &&
      t("“{0}” and “{1}” are two names for the same rows. A change to one is a change to both.", ...grid.twoNames),
    isOneRow && t("All the rows of “{0}” are one and the same list. A change to one is a change to all.", first),
    grid.sameRows !== undefined &&
      !isOneRow &&
      t(
        "Rows {0} and {1} of “{2}” are one and the same list. A change to one is a change to both.",
        ...grid.sameRows,
        first,
      ),
    grid.sharesRowsWith !== undefined &&
      t("“{0}” has some of the same rows as “{1}”.", first, nameOf(grid.sharesRowsWith)),
    grid.isCropped && t("Only a corner of “{0}” is drawn.", first),
  ];
}

/** What a pupil may not expect about the grids, the most telling first. */
export const remarksOn = ({ grids }: Moment): string[] => [
  ...new Set(grids.flatMap(remarksOnGrid).filter((remark) => remark !== false)),
];
