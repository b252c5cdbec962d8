// Three short lessons that teach the rules: the visitor draws a block, a blinker and a glider, and runs each.
import type { App, Cell } from "../../shell/app.ts";
import { type MakePicture, pictures } from "../../shell/pictures.ts";
import { t, text, translate } from "../../text/index.ts";
import { button, row } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { showView } from "../worlds/views.ts";
import "./tour.css";

interface Lesson {
  title: string;
  rows: string[];
  /** How many steps show what it does. */
  steps: number;
  /** What is said while the visitor draws, while they step, and afterwards. */
  words: [string, string, string];
}

const LESSONS: Lesson[] = [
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

const [FIRST, SIDE] = [-2, 7];
const STAGE = { x: FIRST, y: FIRST, width: SIDE, height: SIDE };
/** The zoom at which a cell is as large as a fingertip. */
const CLOSE_UP = Math.log2(48);
const PLACES: Cell[] = Array.from({ length: SIDE * SIDE }, (_, index) => ({
  x: FIRST + (index % SIDE),
  y: FIRST + Math.floor(index / SIDE),
}));

/** Why a drawing does not count yet, where the marks do not make that plain. */
function obstacle(strays: bigint, generation: bigint): string | undefined {
  if (strays > 0n)
    return t("Only the marked cells should be alive. Press any other to remove it, or let it be drawn for you.");
  if (generation > 0n) return t("The board ran before the drawing was finished. Fill in all the marked cells first.");
}

/** A learner would take a trail for live cells. */
function hideTrails({ stage, signal }: App): void {
  const { look } = stage.state;
  if (look !== "embers" && look !== "aurora") return;
  stage.setLook("plain");
  signal.addEventListener("abort", () => stage.state.look === "plain" && stage.setLook(look));
}

let endEarlierTour = () => {};

/** It runs on a practice board, which is never saved. The person's own comes back however it ends. */
export default async function startTour(page: App): Promise<void> {
  endEarlierTour();
  const [app, end] = page.branch();
  endEarlierTour = end;
  app.closePanel();
  app.signal.addEventListener("abort", () => page.apply("endPractice"));
  await app.apply("beginPractice");
  app.onOpen((cause) => cause === "practice" || end());
  app.shell.panelChanged.listen(end, app.signal);
  app.action({ label: t("Leave the tour"), keys: ["Escape"], run: end });
  hideTrails(app);
  app.stage.use(app.stage.drawTool);
  await new Tour(app, end).begin(0);
}

class Tour {
  readonly #title = h("strong", null, t("Tour"));
  readonly #words = h("p", { ariaLive: "polite" });
  readonly #action = button({ label: t("Draw it for me"), primary: true, run: () => this.#act() });
  readonly #marks = h("div", { className: "tour-marks", ariaHidden: "true" });
  readonly #leave: HTMLElement;
  readonly #sample = h("span", { className: "sample", ariaHidden: "true" });
  readonly #picture: MakePicture;
  #act: () => unknown = () => {};
  #lesson = 0;
  /** The revision of the board that was last looked at. */
  #reviewed: string | undefined;
  /** The generation at which the drawing was finished. */
  #drawnAt: bigint | undefined;
  #marked: (Cell & { node: HTMLElement })[] = [];

  constructor(
    private readonly app: App,
    private readonly end: () => void,
  ) {
    this.#picture = pictures(app);
    this.#leave = button({ label: t("Leave the tour"), run: end });
    app.dock(
      h(
        "section",
        { className: "tour", ariaLabel: t("Tour") },
        this.#sample,
        this.#title,
        this.#words,
        row(this.#leave, this.#action),
      ),
    );
    app.overlay(this.#marks);
    app.onView(() => this.#placeMarks());
    app.stage.changed.listen(() => this.#reviewed === app.state.revision || void this.#review(), app.signal);
    this.#action.focus();
  }

  async begin(lesson: number): Promise<void> {
    const { rows, steps } = LESSONS[lesson];
    const cells = `${rows.join("$").replaceAll(".", "b")}!`;
    this.#sample.replaceChildren(this.#picture(cells, { frames: steps, loops: true }));
    const resized = this.app.stage.resize();
    this.app.stage.moveTo(this.app.stage.viewport.fitted(STAGE, CLOSE_UP), STAGE);
    await Promise.all([resized, this.app.pause(), this.app.apply("clear")]);
    [this.#lesson, this.#drawnAt] = [lesson, undefined];
    await this.#review();
  }

  /** Looks at the board, and says what comes next. */
  async #review(): Promise<void> {
    const { app } = this;
    if (this.#lesson === LESSONS.length) return;
    const { revision, generation, population } = app.state;
    const { title, rows, steps, words } = LESSONS[this.#lesson];
    this.#reviewed = revision;
    const cells = await Promise.all(
      PLACES.map(async (cell) => ({ ...cell, ...(await app.query({ explain: [cell.x, cell.y] })) })),
      // The person's world may have come back meanwhile, and cannot be asked this.
    ).catch(() => []);
    if (app.state.revision !== revision || app.signal.aborted || this.#lesson === LESSONS.length) return;
    const isWanted = ({ x, y }: Cell) => rows[y]?.[x] === "o";
    const wanted = cells.filter(isWanted);
    const isDrawn = population === BigInt(wanted.length) && wanted.every((cell) => cell.state > 0);
    if (this.#drawnAt === undefined || generation <= this.#drawnAt) this.#drawnAt = isDrawn ? generation : undefined;

    const phase = this.#drawnAt === undefined ? 0 : generation < this.#drawnAt + BigInt(steps) ? 1 : 2;
    const isLast = this.#lesson === LESSONS.length - 1;
    const actions: [string, () => unknown][] = [
      [t("Draw it for me"), () => this.#draw(wanted)],
      [t("Take a step"), () => app.step(1)],
      isLast ? [t("Let it fly"), () => this.#finish()] : [t("Next"), () => this.begin(this.#lesson + 1)],
    ];
    [this.#action.textContent, this.#act] = actions[phase];
    this.#action.toggleAttribute("data-repeats", phase === 1 && generation !== this.#drawnAt);
    this.#title.textContent = t("{0} of {1}: {2}", this.#lesson + 1, LESSONS.length, translate(title));
    const strays = population - BigInt(wanted.filter((cell) => cell.state > 0).length);
    const sentence = (phase === 0 && obstacle(strays, generation)) || translate(words[phase]);
    if (this.#words.textContent !== sentence) this.#words.textContent = sentence;

    this.#marked = cells.flatMap(({ x, y, state, neighbours }) => {
      if (phase === 0) return isWanted({ x, y }) && !state ? { x, y, node: h("span", { className: "wanted" }) } : [];
      return neighbours > 0 ? { x, y, node: h("span", { className: state ? "alive" : "" }, `${neighbours}`) } : [];
    });
    this.#marks.replaceChildren(...this.#marked.map(({ node }) => node));
    this.#placeMarks();
  }

  #placeMarks(): void {
    for (const { x, y, node } of this.#marked) {
      const box = this.app.boxOf({ x, y, width: 1, height: 1 });
      for (const side of ["left", "top", "width", "height"] as const) node.style[side] = `${box[side]}px`;
      node.style.fontSize = `${box.height / 2}px`;
    }
  }

  #draw(cells: Cell[]): Promise<unknown> {
    const dot = ({ x, y }: Cell) => this.app.apply({ stroke: { from: [x, y], to: [x, y], state: 1, continues: true } });
    return Promise.all([this.app.apply("clear"), ...cells.map(dot)]);
  }

  /** The card stays, so that the way back does too. */
  async #finish(): Promise<void> {
    this.#lesson = LESSONS.length;
    [this.#action.textContent, this.#act] = [t("Back to my board"), this.end];
    this.#title.textContent = t("That is the Game of Life");
    this.#words.textContent = t("On your own board, draw anything and press Play, or look in Patterns and Worlds.");
    this.#leave.replaceWith(button({ label: t("Try the puzzles"), run: () => showView(this.app, "puzzles") }));
    this.#marks.remove();
    this.app.stage.setFollowing(true);
    await this.app.play();
  }
}
