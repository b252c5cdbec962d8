// A board on which the program goes wrong: before, the pupil's, and the right one.
import type { ProgramExample } from "../../generated/vivarium.js";
import { t } from "../../text/index.ts";
import { classes } from "../../ui/buttons.tsx";

export interface Cell {
  row: number;
  column: number;
}

/** Of a larger board, only so many rows and columns around the first wrong cell are shown. */
const MOST_SHOWN = 6;

function indexesAround(middle: number, length: number): number[] {
  const count = Math.min(length, MOST_SHOWN);
  const first = Math.max(0, Math.min(middle - MOST_SHOWN / 2, length - count));
  return Array.from({ length: count }, (_, index) => first + index);
}

interface SmallBoardProps {
  title: string;
  cells: number[][];
  marked: ProgramExample["cells"];
  onCell?: (cell: Cell) => void;
}

function SmallBoard({ title, cells, marked, onCell }: SmallBoardProps) {
  if (cells.length === 0) return null;
  const [middleRow, middleColumn] = marked[0] ?? [0, 0];
  const columns = indexesAround(middleColumn, cells[0].length);
  function cellAt(row: number, column: number) {
    const isMarked = marked.some((place) => place[0] === row && place[1] === column);
    const state = cells[row][column];
    return (
      <td key={column} class={classes(state === 1 && "alive", isMarked && "marked")}>
        {isMarked && onCell ? (
          <button
            type="button"
            aria-label={`${t("Wrong cell in row {0}, column {1}", row, column)}: ${state}`}
            onClick={() => onCell({ row, column })}
          >
            {state}
          </button>
        ) : (
          state
        )}
      </td>
    );
  }
  return (
    <table class={classes("small-board", onCell && "tappable")}>
      <caption>{title}</caption>
      <tbody>
        <tr>
          <td class="corner" />
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
        {indexesAround(middleRow, cells.length).map((row) => (
          <tr key={row}>
            <th scope="row">{row}</th>
            {columns.map((column) => cellAt(row, column))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ExampleBoards({ example, onCell }: { example: ProgramExample; onCell?: (cell: Cell) => void }) {
  const { before, yours, right, cells } = example;
  if (before.length === 0) return null;
  return (
    <div class="example-boards">
      <SmallBoard title={yours.length > 0 ? t("Before") : t("It was given")} cells={before} marked={cells} />
      <SmallBoard title={t("Yours")} cells={yours} marked={cells} onCell={onCell} />
      <SmallBoard title={t("The right board")} cells={right} marked={cells} />
    </div>
  );
}
