// The steps by which a pupil comes to a whole Life program. Rust knows what each must do, by its place in this list.
import { text } from "../../text/index.ts";

interface Step {
  title: string;
  task: string;
  hint: string;
  /** `___` marks each gap. */
  lines: string;
}

const counting = (condition: string) => `def count_neighbours(grid, row, column):
    count = 0
    for r in range(row - 1, row + 2):
        for c in range(column - 1, column + 2):
            if ${condition}:
                count += grid[r][c]
    return count
`;

const countingAtEdges = (isOnBoard: string) => `def count_neighbours(grid, row, column):
    rows, columns = len(grid), len(grid[0])
    count = 0
    for r in range(row - 1, row + 2):
        for c in range(column - 1, column + 2):
            on_board = ${isOnBoard}
            if on_board and (r, c) != (row, column):
                count += grid[r][c]
    return count
`;

const deciding = (survives: string, isBorn: string) => `def fate(alive, neighbours):
    if alive == 1 and ${survives}:
        return 1
    if alive == 0 and ${isBorn}:
        return 1
    return 0
`;

const stepping = (newBoard: string, rows: string, columns: string) => `def step(grid):
    rows, columns = len(grid), len(grid[0])
    new = ${newBoard}
    for r in range(${rows}):
        for c in range(${columns}):
            n = count_neighbours(grid, r, c)
            new[r][c] = fate(grid[r][c], n)
    return new
`;

const SURVIVES = "neighbours in (2, 3)";
const LIFE = deciding(SURVIVES, "neighbours == 3");
const WHOLE_BOARD = stepping("[[0] * columns for r in range(rows)]", "rows", "columns");

/** The function with the gap comes first, where it is seen without scrolling. */
const program = (...functions: string[]) => functions.join("\n\n");

export const PATH: Step[] = [
  {
    title: text("From nothing"),
    task: text("Write step(grid). It gets a list of rows of 0 and 1, and returns the next generation."),
    hint: text(
      "Make a second board. For each cell, count its live neighbours in the old board, and write its fate into the new one.",
    ),
    lines: "",
  },
  {
    title: text("Count the neighbours"),
    task: text(
      "grid is a list of rows, with 1 for a live cell. Fill the gap, to count the live cells around one cell.",
    ),
    hint: text("The loops visit nine cells. Count a cell unless r is row and c is column, both at once."),
    lines: counting("___"),
  },
  {
    title: text("Decide a cell’s fate"),
    task: text("A live cell stays alive with 2 or 3 neighbours. A dead cell comes to life with exactly 3."),
    hint: text("Compare with ==. Write each comparison in full, and put brackets around two that are joined by “or”."),
    lines: deciding("___", "___"),
  },
  {
    title: text("Do the whole board"),
    task: text("Make the board that the next generation is written into. The edges can wait. Then press Play."),
    hint: text(
      "The old board must not change while you count in it. Each new row must be a list of its own, such as [0] * columns.",
    ),
    lines: program(stepping("___", "1, rows - 1", "1, columns - 1"), counting("(r, c) != (row, column)"), LIFE),
  },
  {
    title: text("Deal with the edges"),
    task: text("A cell at an edge has fewer neighbours. Count only those that are on the board."),
    hint: text(
      "r must be at least 0 and less than rows, and the same goes for c. In Python, index -1 is the last one.",
    ),
    lines: program(countingAtEdges("___"), LIFE, WHOLE_BOARD),
  },
  {
    title: text("Change the rule"),
    task: text("Let a dead cell come to life with 3 or 6 neighbours, and play. Then try a rule of your own."),
    hint: text("Only fate needs to change. The line above the gap shows how to allow two counts."),
    lines: program(deciding(SURVIVES, "___"), countingAtEdges("0 <= r < rows and 0 <= c < columns"), WHOLE_BOARD),
  },
];

/** The first that has a `step` function. */
export const FIRST_PLAYING_STEP = 3;
export const LAST_STEP = PATH.length - 1;

export const startingLines = (step: number): string => PATH[step].lines;
