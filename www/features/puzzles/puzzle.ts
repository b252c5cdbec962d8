// What a puzzle is, as links and saves hold it beside its board. `docs/storage.md` describes it.
import * as v from "valibot";
import type { Goal, WorldGuide } from "../../generated/vivarium.js";
import type { App } from "../../shell/app.ts";
import { readVersioned } from "../../storage/versioned.ts";
import { currentLanguage, t, translate } from "../../text/index.ts";
import { formatCount } from "../../text/numbers.ts";

export const [MOST_GENERATIONS, MOST_CELLS, LONGEST_TEXT] = [10_000, 10_000, 500];

const whole = (least: number, most: number) => v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const [place, length] = [whole(-(2 ** 51), 2 ** 51), whole(1, 2 ** 51)];
const area = v.nullable(v.object({ x: place, y: place, width: length, height: length }));
const words = v.pipe(v.string(), v.maxLength(LONGEST_TEXT));
const places = v.array(whole(0, 255));

const schema = v.object({
  kind: v.literal("puzzle"),
  version: v.literal(1),
  /** Only a built-in puzzle has one. */
  name: v.string(),
  task: words,
  hint: words,
  allowance: v.object({ cells: whole(0, MOST_CELLS), area, sliders: places, brushes: places }),
  goal: v.object({
    aim: v.picklist(["dead", "still", "period", "spaceship", "reaches", "matches", "above", "below"]),
    generations: whole(1, MOST_GENERATIONS),
    value: v.number(),
    measure: v.string(),
    area,
    picture: v.string(),
  }),
});

export type Puzzle = v.InferOutput<typeof schema>;

export const readPuzzle = (text: string): Puzzle => readVersioned(text, 1, schema);

export function puzzleOf(
  parts: Partial<Pick<Puzzle, "name" | "task" | "hint">>,
  allowance: Partial<Puzzle["allowance"]>,
  goal: Partial<Goal>,
): Puzzle {
  return {
    ...{ kind: "puzzle", version: 1, name: "", task: "", hint: "", ...parts },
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
export async function codeOf({ stage }: App): Promise<string> {
  const { fragment } = await stage.run({ sharePart: "identity" });
  // FNV-1a, since the browser's own hashes need HTTPS, which a school's server may lack.
  const hash = [...fragment].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 0x01000193), 0x811c9dc5);
  return (hash >>> 0).toString(36).toUpperCase().padStart(7, "0");
}

/** Whether the board differs from the puzzle's own by an attempt at it. */
export async function isAttempted({ stage }: App): Promise<boolean> {
  const [attempt, start] = await Promise.all([stage.run({ sharePart: "attempt" }), stage.run({ sharePart: "start" })]);
  return attempt.fragment !== start.fragment;
}
