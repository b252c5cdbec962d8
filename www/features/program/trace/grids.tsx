// Every list of lists in scope, drawn as a grid, with the cells that have been read.
import type { Cell } from "../../../python/trace/history.ts";
import { asCell, type CellView, type GridView } from "../../../python/trace/moment.ts";
import { t } from "../../../text/index.ts";
import { classes } from "../../../ui/buttons.tsx";
import { titleOf } from "./words.ts";

/** A grid with more columns is drawn with small cells, which have no room for their values. */
const MAX_ROOMY_COLUMNS = 12;
const SHORT_VALUES = new Map([
  ["True", "T"],
  ["False", "F"],
  ["None", "–"],
]);

const isAlive = (value?: string) => value !== undefined && asCell(value) === "1";
const shortText = (value = "") => SHORT_VALUES.get(value) ?? (value.length > 3 ? "…" : value);

function GridCell({ cell, onClick }: { cell: CellView; onClick(): void }) {
  const { value, isCurrent, isTwin, reads, negativeRow, negativeColumn, was } = cell;
  const negative = negativeRow ?? negativeColumn;
  const marks = [
    isCurrent && "current",
    isTwin && "twin",
    reads > 0 && "read",
    negative !== undefined && "far-side",
    was !== undefined && "overwritten",
  ];
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: A tap is a short cut. The buttons for cells reach the same steps.
    <td
      class={classes(value === undefined && "missing", isAlive(value) && "alive", ...marks)}
      title={value}
      onClick={onClick}
    >
      {was !== undefined && <s>{shortText(was)}</s>}
      <span>{shortText(value)}</span>
      {negative !== undefined ? <sup>{negative}</sup> : reads > 1 && <sup>×{reads}</sup>}
    </td>
  );
}

function Grid({ grid, onCell }: { grid: GridView; onCell(cell: Cell): void }) {
  const columns = grid.rows[0]?.cells ?? [];
  const isSmall = columns.length > MAX_ROOMY_COLUMNS;
  const heading = (index: number) => (isSmall && index % 5 !== 0 ? "" : index);
  return (
    <table class={classes("trace-grid", isSmall && "small")}>
      <caption translate={false}>{titleOf(grid)}</caption>
      <tbody>
        <tr>
          <td class="corner" />
          {columns.map((_, column) => (
            <th key={column} scope="col">
              {heading(column)}
            </th>
          ))}
        </tr>
        {grid.rows.map(({ cells }, row) => (
          <tr key={row}>
            <th scope="row">{heading(row)}</th>
            {cells.map((cell, column) => (
              <GridCell key={column} cell={cell} onClick={() => onCell({ row, column })} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Grids({ grids, onCell }: { grids: GridView[]; onCell(grid: number, cell: Cell): void }) {
  if (grids.length === 0) return null;
  const hasOverwritten = grids.some(({ rows }) => rows.some(({ cells }) => cells.some(({ was }) => was !== undefined)));
  return (
    <>
      <div class="trace-grids">
        {grids.map((grid) => (
          <Grid key={grid.list} grid={grid} onCell={(cell) => onCell(grid.list, cell)} />
        ))}
      </div>
      <p class="trace-key">
        <span class="current">{t("Being decided")}</span>
        <span class="read">{t("Has been read")}</span>
        {hasOverwritten && <span class="overwritten">{t("Old value")}</span>}
      </p>
    </>
  );
}
