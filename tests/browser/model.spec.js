// Random rows of what people do, each step held against a model. `npm run fuzz -- page` runs long ones on new seeds.
import { dice, SEED } from "../node/samples.mjs";
import { Model, patternFrom, worldFrom } from "./model.js";
import { appOf, expect, GLIDER, test } from "./site.js";
import { settled } from "./storage.js";

const SECONDS = Number(process.env.VIVARIUM_SECONDS ?? 0);
const ACTIONS_IN_A_RUN = SECONDS ? 80 : 28;
const GLIDER_CELLS = ["1,0", "2,1", "0,2", "1,2", "2,2"];
const RULES = ["B3/S23", "B36/S23", "B3/S238", "B38/S23"];
const WORLD = { seed: "7", width: "32", height: "32" };

async function shownBy(app) {
  const { generation, rule, measures } = await app.board.status();
  return { generation: Number(generation), rule, contents: rule === "predators" ? measures : await app.cells() };
}

const expectShown = (app, moment) => expect.poll(() => shownBy(app)).toEqual(moment);

/** A cell that no control covers, with room for a glider round it. */
async function freeCell({ app, roll }) {
  const middle = await app.page.evaluate(() => {
    const { viewport } = window[Symbol.for("vivarium.stage")];
    return viewport.cellAt(viewport.middle);
  });
  return [middle.x + roll.between(-3, 3), middle.y + roll.between(-3, 3)];
}

const canDo = (when, run) => ({ when, run });
const always = () => true;

const IN_ANY_BOARD = {
  step: canDo(always, async ({ app, model }) => {
    await app.button("Step").click();
    model.moveTo(model.state.generation + 1);
  }),
  back: canDo(
    (model) => model.state.generation > 0,
    async ({ app, model }) => {
      await app.button("Back").click();
      model.moveTo(model.state.generation - 1);
    },
  ),
  play: canDo(always, async ({ app, model }) => {
    await app.button("Play").click();
    await expect.poll(async () => (await shownBy(app)).generation).toBeGreaterThan(model.state.generation);
    // It may have stopped by itself, and then its button would start it again.
    await app.onStage((stage) => stage.host.pause());
    await expect(app.button("Play")).toBeVisible();
    model.moveTo((await shownBy(app)).generation);
  }),
  undo: canDo(
    (model) => model.present > 0,
    async ({ app, model }) => {
      await app.button("Undo").click();
      model.present--;
    },
  ),
  redo: canDo(
    (model) => model.present + 1 < model.states.length,
    async ({ app, model }) => {
      await app.button("Redo").click();
      model.present++;
    },
  ),
  reload: canDo(always, async ({ app }) => {
    await settled(app.page);
    await app.reload();
  }),
  share: canDo(always, async ({ app, model, browser }) => {
    await app.button("Share").click();
    const link = await app.page.getByRole("textbox", { name: "Link" }).inputValue();
    await app.page.keyboard.press("Escape");
    const friend = appOf(await browser.newPage(), app.home);
    await friend.open(link);
    await expectShown(friend, model.at());
    const { generation, latest } = model.state;
    await friend.board.step(latest - generation);
    await expectShown(friend, model.at(latest));
    await friend.board.step(-latest);
    await expectShown(friend, model.at(0));
    await friend.page.close();
  }),
  "second tab": canDo(always, async ({ app, model }) => {
    await settled(app.page);
    const other = appOf(await app.page.context().newPage(), app.home);
    await other.open();
    await expectShown(other, model.at());
    await other.board.step(3);
    await settled(other.page);
    await other.page.close();
    await app.reload();
  }),
};

const IN_A_PATTERN = {
  draw: canDo(always, async (run) => {
    const cell = await freeCell(run);
    await run.app.clickCell(...cell);
    const wasAlive = run.model.at().contents.includes(`${cell}`);
    run.model.edit(({ cells }) => cells[wasAlive ? "delete" : "add"](`${cell}`));
  }),
  paste: canDo(
    (model) => model.at().contents.length > 0,
    async (run) => {
      const [{ app, model }, [x, y]] = [run, await freeCell(run)];
      await app.page.evaluate((text) => navigator.clipboard.writeText(text), "bo$2bo$3o!");
      await app.canvas.press("ControlOrMeta+v");
      await expect(app.button("Place")).toBeVisible();
      await app.clickCell(x, y);
      const placed = GLIDER_CELLS.map((cell) => cell.split(",")).map(([i, j]) => `${x - 1 + +i},${y - 1 + +j}`);
      model.edit(({ cells }) => placed.map((cell) => cells.add(cell)));
    },
  ),
  nudge: canDo(
    (model) => model.at().contents.length > 0,
    async ({ app, model }) => {
      await app.canvas.press("ControlOrMeta+a");
      await expect(app.button("Cut")).toBeVisible();
      await app.canvas.press("ArrowRight");
      model.edit((board) => {
        board.cells = new Set([...board.cells].map((cell) => cell.replace(/^-?\d+/, (x) => +x + 1)));
      });
      await expectShown(app, model.at());
      await app.canvas.press("d");
    },
  ),
  line: canDo(always, async (run) => {
    const [{ app, model }, [x, y]] = [run, await freeCell(run)];
    await app.canvas.press("u");
    await expect(app.button("Done")).toBeVisible();
    await app.dragCells([x, y], [x + 2, y]);
    model.edit(({ cells }) => [0, 1, 2].map((step) => cells.add(`${x + step},${y}`)));
    await expectShown(app, model.at());
    await app.canvas.press("d");
  }),
  rule: canDo(always, async ({ app, model, roll }) => {
    const rule = roll.pick(RULES.filter((rule) => rule !== model.at().rule));
    await app.button("Rules").click();
    await app.page.getByRole("textbox", { name: "Rule" }).fill(rule);
    await app.page.keyboard.press("Enter");
    await expect.poll(async () => (await shownBy(app)).rule).toBe(rule);
    await app.button("Rules").click();
    model.edit((board) => Object.assign(board, { rule }));
  }),
  clear: canDo(
    (model) => model.at().contents.length > 0,
    async ({ app, model }) => {
      await app.button("Clear").click();
      model.startAgain(patternFrom([], model.at().rule));
    },
  ),
};

const IN_A_WORLD = {
  paint: canDo(always, async (run) => {
    await run.app.page.getByRole("radio", { name: "Rock" }).check();
    const cell = await freeCell(run);
    await run.app.clickCell(...cell);
    const { brush, brushSize } = await run.app.page.evaluate(() => {
      const { brush, brushSize } = window[Symbol.for("vivarium.stage")].state;
      return { brush, brushSize };
    });
    run.model.edit({ paint: { brush, size: brushSize, from: cell, to: cell, continues: false } });
  }),
  slide: canDo(always, async ({ app, model, roll }) => {
    const slider = app.page.getByRole("slider", { name: "Hunting skill" });
    const present = await slider.inputValue();
    const value = roll.pick(["0.1", "0.35", "0.9"].filter((value) => value !== present));
    await slider.fill(value);
    model.edit({ setWorld: { key: "catchChance", value, continues: false } });
  }),
};

const SUBJECTS = {
  "a pattern": {
    link: `#rle=${encodeURIComponent(GLIDER)}`,
    replay: patternFrom(GLIDER_CELLS, "B3/S23"),
    actions: { ...IN_ANY_BOARD, ...IN_A_PATTERN },
  },
  "a world": {
    link: `#world=predators&${new URLSearchParams(WORLD)}`,
    replay: worldFrom("predators", WORLD),
    actions: { ...IN_ANY_BOARD, ...IN_A_WORLD },
  },
};
/** These are drawn more often, as the slow ones only show what these have done. */
const OFTEN = ["draw", "paint", "back", "undo", "undo", "redo"];

async function playOut(browser, home, { link, replay, actions }, seed) {
  const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"] });
  context.setDefaultTimeout(20_000);
  const run = { app: appOf(await context.newPage(), home), model: new Model(replay), roll: dice(seed), browser };
  await run.app.open(link);
  const done = [];
  try {
    while (done.length < ACTIONS_IN_A_RUN) {
      const possible = [...Object.keys(actions), ...OFTEN].filter((name) => actions[name]?.when(run.model));
      done.push(run.roll.pick(possible));
      await actions[done.at(-1)].run(run);
      await expectShown(run.app, run.model.at());
    }
  } catch (error) {
    throw new Error(`With VIVARIUM_SEED=${seed}, after: ${done.join(", ")}\n${error.message}`, { cause: error });
  }
  await context.close();
}

for (const [name, subject] of Object.entries(SUBJECTS)) {
  test(`whatever is done to ${name}, the page shows what the model does`, async ({ browser, site }) => {
    test.setTimeout((SECONDS + 180) * 1000);
    const end = Date.now() + (SECONDS * 1000) / 2;
    let seed = SEED;
    do await playOut(browser, site.home, subject, seed++);
    while (Date.now() < end);
  });
}
