// Making a puzzle from the board. Its author tries it on the card, as a pupil would.
import { Camera, Share2, SquareDashed } from "lucide-static";
import type { Activity, Aim, Rect, WorldGuide } from "../../generated/vivarium.js";
import { activityOf } from "../../shell/activity.ts";
import type { App, Cell } from "../../shell/app.ts";
import { makeWay } from "../../shell/layout.ts";
import { Outline } from "../../shell/outline.ts";
import { paced } from "../../shell/paced.ts";
import { areaBetween as between } from "../../stage/tools.ts";
import { prefer, preferences } from "../../storage/preferences.ts";
import { t, text, translate } from "../../text/index.ts";
import { button, field, note, row, section, select, toggle } from "../../ui/controls.ts";
import { type Child, h, problemLine } from "../../ui/dom.ts";
import { numberBox } from "../../ui/number-box.ts";
import { share } from "../share/index.ts";
import { showView } from "../worlds/views.ts";
import {
  codeOf,
  isAttempted,
  LONGEST_TEXT,
  MOST_CELLS,
  MOST_GENERATIONS,
  type Puzzle,
  puzzleOf,
  readPuzzle,
} from "./puzzle.ts";

const MOST_CODES_KEPT = 200;
const TYPING_REST_MS = 700;
const REFRESH_MS = 300;

const AIMS: Record<Aim, string> = {
  dead: text("Everything is dead"),
  still: text("It stands still"),
  period: text("It has a given period"),
  spaceship: text("It is a spaceship"),
  reaches: text("Something reaches a target"),
  matches: text("It matches a picture"),
  above: text("A measure stays above a value"),
  below: text("A measure stays below a value"),
};
const AIMS_IN_A_WORLD: Aim[] = ["above", "below", "dead", "reaches"];

type Change = (change: (puzzle: Puzzle) => unknown) => Promise<unknown>;

/** The puzzle is a new piece of work, so nothing that led to the board can be found in its link. */
async function setOnPresent(app: App, puzzle: Puzzle): Promise<void> {
  const { fragment } = await app.stage.run({ sharePart: "present" });
  await app.load(`#${fragment}`, { activity: puzzle });
}

export async function beginMaking(app: App): Promise<void> {
  if (activityOf(app.state) !== "puzzle") {
    const [{ isWorld, selection }, guide] = [app.state, await app.query("worldGuide")];
    const measure = guide?.measures.findLast(({ chart }) => chart === guide.mainChart)?.name;
    const sliders = guide?.parameters.flatMap(({ isLive, range }, place) => (isLive && range ? place : [])).slice(0, 1);
    const puzzle = isWorld
      ? puzzleOf({}, { sliders }, { aim: "above", measure, generations: 300 })
      : puzzleOf({}, { cells: 3, area: selection }, {});
    await setOnPresent(app, puzzle);
  }
  showView(app, "maker");
}

/** Shows once the board differs from the puzzle's own. */
function offerOfBoard(app: App, puzzle: () => Puzzle): HTMLElement {
  const run = () => setOnPresent(app, { ...puzzle(), name: "" });
  const offer = h(
    "div",
    { className: "section", hidden: true },
    note(t("What you have changed counts as a try, and is not part of the puzzle.")),
    row(button({ label: t("Make this the puzzle’s board"), run })),
  );
  const refresh = paced(app, REFRESH_MS, async () => offer.toggleAttribute("hidden", !(await isAttempted(app))));
  app.onEvent(({ kind }) => kind !== "moved" && refresh());
  refresh();
  return offer;
}

/** A button after which one drag on the board marks out an area. */
function areaMarker(app: App, label: string, take: (area: Rect) => unknown): HTMLElement {
  const outline = new Outline(app, "selection");
  let [from, area]: [Cell, Rect | null] = [{ x: 0, y: 0 }, null];
  const drag = (to: Cell) => {
    area = between(from, to);
    outline.show(area);
  };
  const end = () => {
    outline.show(null);
    tool.leave();
  };
  const tool = app.tool({
    cursor: "cell",
    press(cell) {
      from = cell;
      drag(cell);
    },
    drag,
    release() {
      end();
      return area && take(area);
    },
    cancel: () => outline.show(null),
  });
  const run = () => {
    tool.use();
    app.notify(t("Drag across the board to mark it."));
  };
  return button({ label, icon: SquareDashed, run });
}

function goalControls(app: App, { goal }: Puzzle, guide: WorldGuide | null, change: Change): Child[] {
  const set = (changes: Partial<Puzzle["goal"]>) => change((puzzle) => Object.assign(puzzle.goal, changes));
  const aims = (app.state.isWorld ? AIMS_IN_A_WORLD : (Object.keys(AIMS) as Aim[])).map((value) => ({
    label: translate(AIMS[value]),
    value,
  }));
  const measures = guide?.measures.map(({ name, label }) => ({ label: translate(label), value: name })) ?? [];
  const isMeasured = goal.aim === "above" || goal.aim === "below";
  const takePicture = async () => set({ picture: await app.stage.board.export("rle") });
  return [
    select({
      label: t("Goal"),
      options: aims,
      value: goal.aim,
      change: (aim) => set(aim === "period" ? { aim, value: 2 } : { aim }),
    }),
    isMeasured &&
      measures.length > 0 &&
      select({ label: t("Measure"), options: measures, value: goal.measure, change: (measure) => set({ measure }) }),
    row(
      isMeasured &&
        numberBox({
          label: t("Value"),
          min: 0,
          max: 1e9,
          step: 0.5,
          value: goal.value,
          change: (value) => set({ value }),
        }),
      goal.aim === "period" &&
        numberBox({
          label: t("Period"),
          min: 2,
          max: MOST_GENERATIONS,
          value: goal.value,
          change: (value) => set({ value }),
        }),
      numberBox({
        label: t("Generations"),
        min: 1,
        max: MOST_GENERATIONS,
        value: goal.generations,
        change: (generations) => set({ generations }),
      }),
    ),
    goal.aim === "reaches" && row(areaMarker(app, t("Mark the target"), (area) => set({ area }))),
    goal.aim === "matches" &&
      note(
        t("Draw or run the board until it shows the picture, and then take it. The puzzle’s own board stays as it is."),
      ),
    goal.aim === "matches" && row(button({ label: t("Take the picture"), icon: Camera, run: takePicture })),
  ];
}

function allowanceControls(app: App, { allowance }: Puzzle, guide: WorldGuide | null, change: Change): Child[] {
  const set = (changes: Partial<Puzzle["allowance"]>) => change((puzzle) => Object.assign(puzzle.allowance, changes));
  if (!app.state.isWorld || !guide) {
    return [
      numberBox({
        label: t("Cells"),
        min: 0,
        max: MOST_CELLS,
        value: allowance.cells,
        change: (cells) => set({ cells }),
      }),
      row(
        areaMarker(app, t("Mark the area"), (area) => set({ area })),
        allowance.area && button({ label: t("Anywhere"), run: () => set({ area: null }) }),
      ),
    ];
  }
  const choice = (list: "sliders" | "brushes", place: number, label: string) => {
    const choose = (isOn: boolean) =>
      change(({ allowance }) =>
        Object.assign(allowance, {
          [list]: [...allowance[list].filter((other) => other !== place), ...(isOn ? [place] : [])],
        }),
      );
    return toggle({ label, checked: allowance[list].includes(place), change: choose });
  };
  return [
    ...guide.parameters.map(
      ({ isLive, range, label }, place) =>
        isLive && range && choice("sliders", place, t("Slider: {0}", translate(label))),
    ),
    ...guide.brushes.map(({ label }, place) => choice("brushes", place, t("Brush: {0}", translate(label)))),
  ];
}

function whatIsMissing({ goal, allowance }: Puzzle): string {
  if (allowance.cells + allowance.sliders.length + allowance.brushes.length === 0)
    return t("Allow something to be changed first.");
  if (goal.aim === "reaches" && !goal.area) return t("Mark the target first.");
  return goal.aim === "matches" && !goal.picture ? t("Take the picture first.") : "";
}

async function isSolvedUntouched(app: App): Promise<boolean> {
  return !(await isAttempted(app)) && (await app.stage.run({ judge: "goal" })).isSolved;
}

export async function showMaker(page: App, host: HTMLElement): Promise<void> {
  const guide = await page.query("worldGuide");
  const body = host.appendChild(h("div", { className: "maker" }));
  let [puzzle, layout] = [readPuzzle(page.state.activity), ""];
  const next = page.succession();
  const change: Change = (action) => {
    action(puzzle);
    // What has been changed is no longer a built-in puzzle.
    return page.apply({ setActivity: Object.assign(puzzle, { name: "" }) });
  };
  const words = (key: "task" | "hint", label: string) => {
    const box = h("textarea", { rows: 2, maxLength: LONGEST_TEXT, value: puzzle[key] });
    const keep = async () =>
      puzzle[key] === box.value.trim() || change((puzzle) => Object.assign(puzzle, { [key]: box.value.trim() }));
    Object.assign(box, { oninput: paced(page, TYPING_REST_MS, keep), onchange: keep });
    return field(label, box);
  };
  const [problem, offer] = [problemLine(), offerOfBoard(page, () => puzzle)];
  const publish = async () => {
    problem.textContent = whatIsMissing(puzzle);
    if (problem.textContent) return;
    const [code] = await Promise.all([codeOf(page), share(page, "start")]);
    prefer({ ownPuzzles: [...(preferences.ownPuzzles ?? []).slice(-MOST_CODES_KEPT), code] });
    if (await isSolvedUntouched(page)) problem.textContent = t("This puzzle is solved without any change.");
  };
  const tryIt = () => {
    makeWay(page);
    page.notify(t("Solve it as a pupil would. What you try never goes into the puzzle’s link."));
    return page.stage.returnToStart();
  };

  /** The controls are built anew only when others are needed, or when the puzzle was changed elsewhere, as by Undo. */
  const show = (activity: Activity | null) => {
    if (activityOf(page.state) !== "puzzle") return;
    const isOwnChange = JSON.stringify(activity) === JSON.stringify(puzzle);
    puzzle = readPuzzle(activity);
    const before = layout;
    layout = `${puzzle.goal.aim} ${puzzle.allowance.area === null}`;
    if (isOwnChange && layout === before) return;
    const app = next();
    const hadGoalFocus = body.querySelector("select") === document.activeElement;
    body.replaceChildren(
      words("task", t("The task, in your words")),
      h("div", { className: "section" }, ...goalControls(app, puzzle, guide, change)),
      section(t("What may be changed"), ...allowanceControls(app, puzzle, guide, change)),
      words("hint", t("A hint, if you like")),
      offer,
      problem,
      row(
        button({ label: t("Try it"), run: tryIt }),
        button({ label: t("Share the puzzle"), icon: Share2, primary: true, run: publish }),
      ),
    );
    if (hadGoalFocus) body.querySelector("select")?.focus();
  };
  page.watch((state) => state.activity, show);
}
