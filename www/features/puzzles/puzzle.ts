// What a puzzle is, as links and saves hold it beside its board. `docs/storage.md` describes it.
import type { Activity, Goal, WorldGuide } from "../../generated/vivarium.js";
import type { App } from "../../shell/app.ts";
import { currentLanguage, t, translate } from "../../text/index.ts";
import { formatCount } from "../../text/numbers.ts";

export const [MOST_GENERATIONS, MOST_CELLS, LONGEST_TEXT] = [10_000, 10_000, 500];

export type Puzzle = Extract<Activity, { kind: "puzzle" }>;

export const readPuzzle = (activity: Activity | null): Puzzle => structuredClone(activity) as Puzzle;

export function puzzleOf(
  parts: Partial<Pick<Puzzle, "name" | "task" | "hint">>,
  allowance: Partial<Puzzle["allowance"]>,
  goal: Partial<Goal>,
): Puzzle {
  return {
    ...{ kind: "puzzle", name: "", task: "", hint: "", ...parts },
    allowance: { cells: 0, area: null, sliders: [], brushes: [], ...allowance },
    goal: { aim: "dead", generations: 100, value: 0, measure: "population", area: null, picture: "", ...goal },
  };
}

/** The goal as the engine checks it, whatever the author's own words say. */
export function goalInWords({ aim, generations, value, measure }: Goal, guide: WorldGuide | null): string {
  const label = translate(guide?.measures.find(({ name }) => name === measure)?.label ?? "Population");
  const [last, number] = [
    formatCount(generations),
    value.toLocaleString(currentLanguage(), { maximumFractionDigits: 6 }),
  ];
  return {
    dead: t("Goal: everything is dead by generation {0}.", last),
    still: t("Goal: it lives and stands still by generation {0}.", last),
    period: t("Goal: it repeats with period {0} by generation {1}.", number, last),
    spaceship: t("Goal: it is a spaceship by generation {0}.", last),
    reaches: t("Goal: something reaches the target by generation {0}.", last),
    matches: t("Goal: it matches the picture by generation {0}.", last),
    above: t("Goal: keep {0} above {1} until generation {2}.", label, number, last),
    below: t("Goal: keep {0} below {1} until generation {2}.", label, number, last),
  }[aim];
}

/** A few letters that follow from the board, the task and the goal, by which a teacher knows their own puzzle. */
export const codeOf = ({ stage }: App): Promise<string> => stage.run("puzzleCode");

/** Whether the board differs from the puzzle's own by an attempt at it. */
export const isAttempted = async ({ stage }: App): Promise<boolean> =>
  (await stage.run({ judge: "changes" })).isAttempted;
