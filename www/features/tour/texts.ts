// Three short lessons that teach the rules: the visitor draws a block, a blinker and a glider, and runs each.
import { text } from "../../text/index.ts";

export interface Lesson {
  title: string;
  rows: string[];
  /** How many steps show what it does. */
  steps: number;
  /** What is said while the visitor draws, while they step, and afterwards. */
  words: [string, string, string];
}

export const LESSONS: Lesson[] = [
  {
    title: text("The block"),
    rows: ["oo", "oo"],
    steps: 1,
    words: [
      text("Each square is a cell, alive or dead. Bring the four marked cells to life."),
      text("A cell's fate depends on the eight cells around it. The numbers count its live neighbours. Take a step."),
      text("Nothing changed, because a live cell with 2 or 3 live neighbours survives."),
    ],
  },
  {
    title: text("The blinker"),
    rows: ["...", "ooo"],
    steps: 2,
    words: [
      text("Now draw three cells in a row."),
      text(
        "A live cell with fewer than 2 neighbours dies, and so does one with more than 3. An empty cell with exactly 3 is born. Take two steps.",
      ),
      text("The ends die and new ends are born, over and over. Those are all the rules."),
    ],
  },
  {
    title: text("The glider"),
    rows: [".o.", "..o", "ooo"],
    steps: 4,
    words: [
      text("Last, draw these five cells."),
      text("Take four steps, and watch the shape."),
      text("The same shape, one cell further on. No rule mentions moving, yet it travels for ever."),
    ],
  },
];
