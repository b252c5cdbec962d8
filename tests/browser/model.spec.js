// Random rows of what people do, each step held against a model. `npm run fuzz -- page` runs long ones on new seeds.
import { dice, SEED } from "../node/samples.mjs";
import { Model, patternFrom, ruleFile, Work, worldFrom } from "./model.js";
import { appOf, expect, GLIDER, test } from "./site.js";
import { fillStore, letStoreFill, notedSave, openSaves, records, settled, wouldAskToLeave } from "./storage.js";

const SECONDS = Number(process.env.VIVARIUM_SECONDS ?? 0);
const ACTIONS_IN_A_RUN = SECONDS ? 80 : 30;
const GLIDER_CELLS = ["1,0", "2,1", "0,2", "1,2", "2,2"];
const RULES = ["B3/S23", "B36/S23", "B3/S238", "B38/S23"];
const WORLD = { seed: "7", width: "32", height: "32" };

async function shownBy(app) {
  const { generation, rule, measures } = await app.board.status();
  return { generation: Number(generation), rule, contents: rule === "predators" ? measures : await app.cells() };
}

/** Polls briskly, as there is one of these after every action. */
const soon = (read) => expect.poll(read, { intervals: [10, 30, 100] });

function expectShown(app, { generation, rule, contents }) {
  return soon(() => shownBy(app)).toEqual({ generation, rule, contents });
}

/** Each work must have a save of its own, and stay in it. */
async function expectSaveOf(work, { app, model }, page = app.page) {
  if (work.id) return soon(() => notedSave(page)).toBe(work.id);
  const taken = [undefined, ...model.ids];
  await soon(async () => taken.includes(await notedSave(page))).toBe(false);
  work.id = await notedSave(page);
  model.ids.push(work.id);
}

const typedLink = (text) => `#rle=${encodeURIComponent(text)}`;
const gliderUnder = (rule) => GLIDER.replace("B3/S23", rule);

const PATTERN_LINK = { link: typedLink(GLIDER), replay: patternFrom(GLIDER_CELLS, "B3/S23") };
const WORLD_LINK = { link: `#world=predators&${new URLSearchParams(WORLD)}`, replay: worldFrom("predators", WORLD) };

/** Someone else's pattern, with a table that has the name of the person's own. */
const linkWithTable = (table) => ({
  link: typedLink(`${gliderUnder("Mine")}\n${ruleFile("Mine", table)}`),
  replay: patternFrom(GLIDER_CELLS, "Mine", table),
});

const rowOf = (app, work) => app.page.locator(`#save-${work.id}`);

/** Opens the list of saves, which must show every work once. It leaves out empty boards that were never drawn on. */
async function expectListed(app, model, onBoard) {
  await openSaves(app);
  const isListed = (work) => work === onBoard || work.isEdited || Object.keys(work.at().contents).length > 0;
  const listed = [...model.saves].filter(isListed);
  const ids = () => app.page.locator(".save").evaluateAll((rows) => rows.map((row) => row.id).sort());
  await soon(ids).toEqual(listed.map((work) => `save-${work.id}`).sort());
  return listed;
}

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
const hasRoom = (model) => !model.isStoreFull;
/** A full store is not troubled with the mere loss of a work's Redo, so that may come back. */
const canStartAgain = (model) => hasRoom(model) || !model.work.canRedo;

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
    (model) => model.canUndo,
    async ({ app, model }) => {
      await app.button("Undo").click();
      model.undo();
    },
  ),
  redo: canDo(
    (model) => model.canRedo,
    async ({ app, model }) => {
      await app.button("Redo").click();
      model.redo();
    },
  ),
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
};

const BETWEEN_WORKS = {
  reload: canDo(hasRoom, async ({ app, model }) => {
    await settled(app.page);
    await app.reload();
    const stored = (await records(app.page)).map(({ id }) => id);
    expect(stored.sort()).toEqual([...model.saves].map(({ id }) => id).sort());
  }),
  link: canDo(always, async ({ app, model, roll, firstLink }) => {
    const { link, replay } = roll.pick([firstLink, PATTERN_LINK, linkWithTable(roll.pick(RULES))]);
    // The browser takes a link that is in the address already for the same entry of its history.
    if (app.page.url().endsWith(link)) return;
    await app.page.goto(app.home + link);
    model.followLink(replay);
  }),
  "browser's Back": canDo(
    (model) => model.entryAt(-1),
    async ({ app, model }) => {
      await app.page.goBack();
      model.browse(-1);
    },
  ),
  "browser's Forward": canDo(
    (model) => model.entryAt(1),
    async ({ app, model }) => {
      await app.page.goForward();
      model.browse(1);
    },
  ),
  "list of saves": canDo(always, async ({ app, model, roll }) => {
    const work = roll.pick(await expectListed(app, model, model.work));
    await rowOf(app, work).getByRole("button").first().click();
    if (work !== model.work) model.open(work);
  }),
  "second tab goes on": canDo(hasRoom, async (run) => {
    const { app, model } = run;
    await settled(app.page);
    // A new tab shows the work that was opened last.
    await app.reload();
    await settled(app.page);
    const other = appOf(await app.page.context().newPage(), app.home);
    await other.open();
    await expectShown(other, model.at());
    await other.board.step(3);
    const copy = model.work.copy();
    copy.moveTo(model.state.generation + 3);
    model.saves.add(copy);
    await expectSaveOf(copy, run, other.page);
    await settled(other.page);
    await other.page.close();
  }),
  "second tab deletes": canDo(hasRoom, async (run) => {
    const { app, model, roll } = run;
    await settled(app.page);
    const other = appOf(await app.page.context().newPage(), app.home);
    await other.open(PATTERN_LINK.link);
    const own = new Work(PATTERN_LINK.replay);
    model.saves.add(own);
    await expectSaveOf(own, run, other.page);
    const listed = await expectListed(other, model, own);
    const deleterOf = (work) => rowOf(other, work).getByRole("button", { name: /^Delete/ });
    if (listed.includes(model.work)) await expect(deleterOf(model.work)).toBeDisabled();
    const unwanted = roll.pick(listed.filter((work) => work !== own && work !== model.work));
    if (unwanted) {
      await deleterOf(unwanted).click();
      await expect(other.page.getByRole("dialog").getByRole("button", { name: "Undo" })).toBeVisible();
      model.delete(unwanted);
    }
    await other.page.close();
  }),
  "store fills": canDo(hasRoom, async ({ app, model }) => {
    await settled(app.page);
    await fillStore(app.page, 0);
    await app.button("Step").click();
    model.moveTo(model.state.generation + 1);
    model.isStoreFull = true;
    await expect(app.page.getByRole("alert").filter({ hasText: "storage is full" })).toBeVisible();
    expect(await wouldAskToLeave(app.page)).toBe(true);
  }),
  "store has room": canDo(
    (model) => model.isStoreFull,
    async ({ app, model }) => {
      await fillStore(app.page, Infinity);
      model.isStoreFull = false;
      await expectListed(app, model, model.work);
      await app.page.keyboard.press("Escape");
      await expect(app.page.getByRole("alert").filter({ hasText: "storage is full" })).toHaveCount(0);
      await soon(() => wouldAskToLeave(app.page)).toBe(false);
    },
  ),
  "rule file": canDo(always, async ({ app, model, roll }) => {
    const table = roll.pick(RULES.filter((rule) => rule !== model.at().table));
    await app.board.load(ruleFile("Mine", table));
    model.ownTable = table;
    if (model.at().rule === "Mine") model.edit((board) => Object.assign(board, { table }));
  }),
  "pattern for the rule file": canDo(
    (model) => model.ownTable && canStartAgain(model),
    async ({ app, model }) => {
      // The tables in use here soon differ on this one.
      await app.board.load("x = 3, y = 3, rule = Mine\n3o$obo$bo!");
      model.startAgain(patternFrom(["0,0", "1,0", "2,0", "0,1", "2,1", "1,2"], "Mine", model.ownTable));
      await app.board.step(6);
      model.moveTo(6);
    },
  ),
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
    await (await app.ruleBox()).fill(rule);
    await app.page.keyboard.press("Enter");
    await expect.poll(async () => (await shownBy(app)).rule).toBe(rule);
    await app.button("Rules").click();
    model.edit((board) => Object.assign(board, { rule, table: undefined }));
  }),
  clear: canDo(
    (model) => model.at().contents.length > 0 && canStartAgain(model),
    async ({ app, model }) => {
      await app.button("Clear").click();
      const { rule, table } = model.at();
      model.startAgain(patternFrom([], rule, table));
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

/** These are drawn more often, as the slow ones only show what these have done. */
const OFTEN = ["draw", "paint", "back", "undo", "undo", "redo", "link", "browser's Back", "store has room"];

async function playOut(browser, home, firstLink, seed) {
  const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"] });
  context.setDefaultTimeout(20_000);
  await context.addInitScript(letStoreFill);
  const app = appOf(await context.newPage(), home);
  const model = new Model();
  const run = { app, model, roll: dice(seed), browser, firstLink };
  await app.open(firstLink.link);
  model.followLink(firstLink.replay);
  await expectSaveOf(model.work, run);
  const done = [];
  try {
    while (done.length < ACTIONS_IN_A_RUN) {
      const actions = { ...IN_ANY_BOARD, ...BETWEEN_WORKS, ...(model.isWorld ? IN_A_WORLD : IN_A_PATTERN) };
      const name = run.roll.pick([...Object.keys(actions), ...OFTEN].filter((name) => actions[name]?.when(model)));
      done.push(name);
      await actions[name].run(run);
      await expectSaveOf(model.work, run);
      await expectShown(app, model.at());
    }
  } catch (error) {
    throw new Error(`With VIVARIUM_SEED=${seed}, after: ${done.join(", ")}\n${error.message}`, { cause: error });
  }
  await context.close();
}

for (const [name, firstLink] of Object.entries({ "a pattern": PATTERN_LINK, "a world": WORLD_LINK })) {
  test(`whatever is done to ${name}, the page shows what the model does`, { tag: "@sweep" }, async ({
    browser,
    site,
  }) => {
    test.setTimeout((SECONDS + 240) * 1000);
    const end = Date.now() + SECONDS * 1000;
    let seed = SEED;
    do await playOut(browser, site.home, firstLink, seed++);
    while (Date.now() < end);
  });
}
