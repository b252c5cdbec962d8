// The puzzles that follow the tour. Each teaches one idea. Cells are given from the origin, rightwards and down.
import type { Allowance, Goal, Puzzle, Rect } from "../../generated/vivarium.js";
import { load } from "../../state/board.ts";
import { makeWay } from "../../state/route.ts";
import { text, translate } from "../../text/index.ts";

export interface BuiltIn {
  name: string;
  title: string;
  task: string;
  hint: string;
  /** RLE without a header, or a typed link to a world. */
  board: string;
  allowance: Partial<Allowance>;
  /** A measure that begins with # is a name in an invention, which is translated as that opens. */
  goal: Pick<Goal, "aim" | "generations"> & Partial<Goal>;
}

const area = (x: number, y: number, width: number, height: number): Rect => ({ x, y, width, height });
const placed = (cells: string, x = 0, y = 0) => `#CXRLE Pos=${x},${y}\nx = 0, y = 0\n${cells}`;

export const BUILT_IN: BuiltIn[] = [
  {
    name: "still",
    title: text("Make it stand still"),
    task: text("These two cells are too lonely to live. Give them company that lasts."),
    hint: text("A cell needs two neighbours. Try a corner shape."),
    board: "2o!",
    allowance: { cells: 1, area: area(-1, -1, 4, 3) },
    goal: { aim: "still", generations: 5 },
  },
  {
    name: "blink",
    title: text("Make it blink"),
    task: text("Make something that changes in every step, and comes back in two."),
    hint: text("The second shape of the tour did this."),
    board: "o!",
    allowance: { cells: 2, area: area(-2, -2, 5, 5) },
    goal: { aim: "period", value: 2, generations: 5 },
  },
  {
    name: "lonely",
    title: text("Make it vanish"),
    task: text("This boat would last for ever. Take one cell away, so that the rest die of loneliness."),
    hint: text("Some cells hold it together more than others. Try each in turn."),
    board: "2o$obo$bo!",
    allowance: { cells: 1, area: area(0, 0, 3, 3) },
    goal: { aim: "dead", generations: 10 },
  },
  {
    name: "crowded",
    title: text("Crowd it out"),
    task: text("You cannot touch the block. Destroy it by adding one cell beside it."),
    hint: text("A cell with four neighbours dies too."),
    board: "2o$2o!",
    allowance: { cells: 1, area: area(2, -2, 3, 6) },
    goal: { aim: "dead", generations: 10 },
  },
  {
    name: "beehive",
    title: text("Grow a beehive"),
    task: text("You have too few cells to draw the picture. Let the rules draw it for you."),
    hint: text("What becomes of a longer row?"),
    board: "3o!",
    allowance: { cells: 1, area: area(-2, -2, 8, 5) },
    goal: { aim: "matches", generations: 10, picture: placed("b2o$o2bo$b2o!", 0, -1) },
  },
  {
    name: "fly",
    title: text("Make it fly"),
    task: text("This glider has lost a cell. Mend it."),
    hint: text("A glider fits in a square of three by three."),
    board: "$2bo$3o!",
    allowance: { cells: 1, area: area(-1, -1, 5, 5) },
    goal: { aim: "spaceship", generations: 8 },
  },
  {
    name: "message",
    title: text("Send a message"),
    task: text("Build something here that travels to the target."),
    hint: text("A glider flies towards its full corner. Turn it to face the target."),
    board: "!",
    allowance: { cells: 5, area: area(0, 0, 3, 3) },
    goal: { aim: "reaches", generations: 60, area: area(-9, -9, 3, 3) },
  },
  {
    name: "pulsar",
    title: text("Mend the pulsar"),
    task: text("Two cells are missing from this pulsar. Symmetry tells you where."),
    hint: text("All four quarters should be mirror images."),
    board: "2b3o3b3o2$o4bobo4bo$o4bo6bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$3b2o3b3o!",
    allowance: { cells: 2, area: area(0, 0, 13, 13) },
    goal: { aim: "period", value: 3, generations: 3 },
  },
  {
    name: "catch",
    title: text("Stop the glider"),
    task: text("Put something in its way, so that nothing at all is left."),
    hint: text("A block stands still until the glider comes. Put it right on the glider’s path."),
    board: "bo$2bo$3o!",
    allowance: { cells: 4, area: area(6, 4, 8, 7) },
    goal: { aim: "dead", generations: 60 },
  },
  {
    name: "explode",
    title: text("Start something big"),
    task: text("These four cells settle at once. One more can keep them busy for a thousand generations."),
    hint: text("Look for the R-pentomino under Patterns."),
    board: "b2o$2o!",
    allowance: { cells: 1, area: area(-1, -1, 5, 4) },
    goal: { aim: "reaches", generations: 300, area: area(-24, -20, 48, 4) },
  },
  {
    name: "outbreak",
    title: text("Flatten the curve"),
    task: text("There is no vaccine yet. Keep the hospital from overflowing."),
    hint: text("Each sick person must pass it on to fewer others."),
    board: "#world=epidemic&vaccination=0",
    allowance: { sliders: [1, 2] },
    goal: { aim: "below", measure: text("#sick"), value: 500, generations: 300 },
  },
  {
    name: "carnivores",
    title: text("Keep the carnivores alive"),
    task: text("These carnivores are very hungry, and you cannot feed them yourself."),
    hint: text("What do the animals that they eat live on?"),
    board: "#world=predators&carnivoreHunger=14&grassGrowth=0.01",
    allowance: { sliders: [0, 3] },
    goal: { aim: "above", measure: "carnivores", value: 0, generations: 400 },
  },
];

/** A built-in puzzle holds its words in the language in which it was opened, and shows them in the present one. */
export function wordsOf(puzzle: Puzzle): { task: string; hint: string } {
  const builtIn = BUILT_IN.find(({ name }) => name === puzzle.name);
  return builtIn ? { task: translate(builtIn.task), hint: translate(builtIn.hint) } : puzzle;
}

export function openBuiltIn({ name, title, task, hint, board, allowance, goal }: BuiltIn): Promise<unknown> {
  const { measure = "population" } = goal;
  const activity = {
    kind: "puzzle" as const,
    name,
    task: translate(task),
    hint: translate(hint),
    allowance: { cells: 0, area: null, sliders: [], brushes: [], ...allowance },
    goal: {
      value: 0,
      area: null,
      picture: "",
      ...goal,
      measure: measure.startsWith("#") ? translate(measure).slice(1) : measure,
    },
  };
  makeWay();
  return load(board.startsWith("#") ? board : `#N ${translate(title)}\n${placed(board)}`, { activity });
}
