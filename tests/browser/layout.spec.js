// Walks every way in, and every kind of board and activity, at four sizes and in all three languages.
import { readFileSync } from "node:fs";
import { catalogueOf, TRANSLATIONS } from "../../scripts/texts.mjs";
import { faultsOfCells, faultsOfTexts } from "./layout.js";
import { appOf, test as base, expect, GLIDER, GUN } from "./site.js";
import { settled } from "./storage.js";

const SIZES = [
  { width: 390, height: 720 },
  { width: 844, height: 390 },
  { width: 820, height: 1180 },
  { width: 1280, height: 800 },
];

/** A glider, with a stray cell in its last generation. */
const WRONG_PRINTOUT = [
  "Generation 0\n.......\n..*....\n...*...\n.***...\n.......\n.......",
  "Generation 1\n.......\n.......\n.*.*...\n..**...\n..*....\n.......",
  "Generation 2\n.......\n.......\n...*...\n.*.*...\n..**...\n.....*.",
].join("\n\n");

const frozen = (name) => readFileSync(`tests/frozen/${name}`, "utf8").trim();

const test = base.extend({
  /** Links as someone at a desktop shares them. */
  shared: [
    async ({ browser, site }, use) => {
      const page = await browser.newPage({ viewport: { width: 1600, height: 1000 }, locale: "en-US" });
      const app = appOf(page, site.home);
      const links = {};
      await app.visit(`#rle=${encodeURIComponent(GUN)}`);
      links.pattern = await app.board.link();
      await app.board.openWorld("predators");
      await app.board.step(3);
      links.world = await app.board.link();
      await app.board.load("#world=forest-fire&width=40&height=30");
      await app.button("Try every value").first().click();
      await expect(page.getByRole("heading", { name: "Experiment", exact: true })).toBeVisible();
      links.experiment = await app.board.link();
      await app.menu("Puzzles");
      await page.locator(".puzzle-list .card").last().click();
      await expect(page.locator(".puzzle .slider")).not.toHaveCount(0);
      links.worldPuzzle = await app.board.link();
      await page.close();
      await use(links);
    },
    { scope: "worker" },
  ],
});

/** The steps of a walk, for a page in one language. */
function walkerOf(app, language) {
  const { page } = app;
  const say = (english) => (language === "en" ? english : catalogueOf(language)[english]);
  const faults = async (isWhole) => [
    ...(await page.evaluate(`(${faultsOfTexts})(document.body)`)),
    ...(await page.evaluate(faultsOfCells, { isWhole })),
  ];
  return {
    say,
    press: (english) => app.button(say(english)).filter({ visible: true }).first().click(),
    menu: (english) => app.menu(say(english)),
    follow: (link) => page.evaluate((hash) => location.assign(hash), link.slice(link.indexOf("#"))),
    /** Waits for the part of the screen that the scene is about, and then looks at all of it. */
    async check(scene, selector, { isWhole = true } = {}) {
      await expect(page.locator(selector).filter({ visible: true }).first(), scene).toBeVisible();
      await expect
        .configure({ soft: true, timeout: 3000 })
        .poll(() => faults(isWhole), { message: scene })
        .toEqual([]);
    },
    async closePanel() {
      if (await page.locator(".panel").isVisible()) await page.locator(".tabs [aria-expanded=true]").click();
    },
  };
}

async function walkFirstVisit(app, { check, press, menu }) {
  const { keyboard } = app.page;
  await app.visit();
  await check("a first visit", ".welcome", { isWhole: false });
  await press("Take the tour");
  await check("the tour", ".tour-marks .wanted");
  await press("Leave the tour");
  await app.board.load(GUN);
  await press("Menu");
  await check("the menu", ".menu:popover-open");
  await keyboard.press("Escape");
  for (const dialog of ["Open…", "Save as a file…", "Saves and earlier work…", "Language and settings…"]) {
    await menu(dialog);
    await check(dialog, "dialog .content > *");
    await keyboard.press("Escape");
  }
  await press("Share");
  await check("Share", "dialog input");
  await keyboard.press("Escape");
}

async function walkPatterns(app, { check, press, follow, closePanel }, shared) {
  await follow(shared.pattern);
  await press("Patterns");
  await check("the Patterns panel", ".panel .card");
  await press("Rules");
  await check("the Rules panel", ".panel button");
  await press("Inspect");
  await check("the Inspect panel", ".panel .chart");
  await closePanel();
  await press("Look");
  await check("the looks", ".looks");
  await press("Random");
  await check("a soup", ".soup");
  await follow("#rle=3o!&rule=B3/S23:T60,40");
  await press("Select");
  await app.page.keyboard.press("ControlOrMeta+A");
  await check("a selection on a torus", ".edit-bar");
  await app.page.keyboard.press("Escape");
  await press("Move the view");
  await check("the hand tool", ".view-card");
  await press("Draw");
}

async function walkWorlds(app, { check, press, follow, closePanel, say }, shared) {
  await press("Worlds");
  await check("the gallery", ".panel .card");
  await app.page.locator(".panel .card", { hasText: say("Predators and prey") }).click();
  await check("a world from the gallery", ".world-palette");
  await closePanel();
  await follow(shared.world);
  await expect.poll(app.board.status).toMatchObject({ generation: "3" });
  await check("a world from a desktop's link", ".world-palette");
  const { width, height } = app.page.viewportSize();
  const shown = await app.onStage((stage) => stage.viewport.boxOf(stage.state.grid));
  expect.soft((shown.width * shown.height) / (width * height), "its share of the screen").toBeGreaterThan(0.3);
  await press("Worlds");
  await check("a world's panel", ".panel .chart");
  await closePanel();
  await follow("#world=classroom");
  await closePanel();
  await check("the classroom", ".classroom-card, .panel .key-legend");
  await follow("#world=console");
  await check("the console", `.caption :text("${say("Console")}")`);
  await follow("#world=food-chain");
  await check("an invention", ".world-palette");
  await closePanel();
  await press("Worlds");
  await press("Change this world");
  await check("the editor", ".sentences");
  await settled(app.page);
  await app.reload();
  await check("the editor after a reload", ".sentences");
  await closePanel();
}

async function walkActivities(app, { check, press, menu, follow, closePanel }, shared) {
  const { page } = app;
  await menu("Puzzles");
  await check("the puzzles", ".puzzle-list");
  await page.locator(".puzzle-list .card").first().click();
  await check("a puzzle", ".puzzle .verdict");
  await closePanel();
  await press("Select");
  await check("a puzzle with the Select tool", ".dock:has(.edit-bar) .puzzle .verdict");
  await press("Draw");
  await follow(shared.worldPuzzle);
  await check("a puzzle in a world", ".puzzle .slider");
  await menu("Projector view");
  await check("a puzzle on the projector", ".projected .verdict");
  await press("Leave the projector view");
  await follow(shared.experiment);
  await check("an experiment", ".panel select");
  await app.board.load(WRONG_PRINTOUT);
  await closePanel();
  await check("a pupil's printout", ".dock-card.marking");
}

async function walkProgram({ page }, { check, press, menu, follow, closePanel }) {
  await follow("#world=classroom");
  await expect(page.locator(".key-legend")).toBeAttached();
  await closePanel();
  await press("Worlds");
  await press("Write Life in Python");
  await check("the first step of writing Life", ".code-gap");
  await page.locator(".cm-content").fill("def step(grid):\n    return grid");
  await press("Run");
  await expect(page.locator(".program-verdict")).toBeVisible({ timeout: 60_000 });
  await check("a program's verdict", ".example-boards");
  await page.locator(".example-boards button").first().click();
  await expect(page.locator(".trace-story")).toBeVisible({ timeout: 30_000 });
  await check("the trace of a wrong cell", ".trace-grid");
  await page.keyboard.press("Escape");
  await closePanel();
  await check("a board that a program runs", ".program-card");
  await menu("Projector view");
  await check("a program on the projector", ".projected .code-listing");
  await expect(page.locator(".projected .code-listing li").last()).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".projected .chart")).toBeHidden();
  await press("Leave the projector view");
}

async function walkClass({ page }, { check, press, menu, follow, say }) {
  await follow(frozen("task-link-3.txt"));
  await check("a task", ".dock:has(.assignment) .puzzle .verdict");
  await press("Hand in");
  await check("handing in", "dialog textarea");
  await page.getByLabel(say("Your name"), { exact: true }).fill("An");
  await press("Make my link");
  await check("a hand-in's link", "dialog input[readonly]");
  await press("Done");
  await press("Leave the task");
  await press("Share");
  await press("Set as a task…");
  await check("setting a task", "dialog select");
  await press("See the class");
  await page.getByLabel(say("Paste the pupils’ links")).fill(frozen("hand-in-1.txt"));
  await press("Add");
  await page.locator("dialog select").selectOption({ index: 1 });
  await check("a class's wall", ".wall [data-tone=good]");
  await page.getByRole("radio", { name: say("Table") }).check();
  await check("a class's table", ".class-table");
  await page.getByRole("button", { name: "Zoë" }).click();
  await check("a pupil's work", ".dock:has(.puzzle) .review .answer");
  await menu("Projector view");
  await check("a pupil's work on the projector", ".projected .answer");
  await press("Leave the projector view");
}

async function walkEmbed({ page, home }, language) {
  await page.goto(`${home}embed.html?chart&sliders=catchChance&lang=${language}#world=predators`);
  const board = page.locator("vivarium-board");
  await expect(board.locator(".chart")).toBeVisible();
  expect(await page.evaluate(`(${faultsOfTexts})(document.querySelector("vivarium-board").shadowRoot)`)).toEqual([]);
  await expect(board.locator(".stage > canvas")).toBeInViewport({ ratio: 1 });
}

for (const viewport of SIZES) {
  for (const language of ["en", ...TRANSLATIONS]) {
    // The longest labels on the smallest screen find most faults, so `npm test` takes only that walk.
    const tag = viewport === SIZES[0] && language === "vi" ? [] : ["@sweep"];
    test.describe("the walk", { tag }, () => {
      const isDesktop = viewport.width > 1000;
      test.use({ viewport, locale: language, hasTouch: !isDesktop, contextOptions: { reducedMotion: "reduce" } });
      test(`at ${viewport.width} × ${viewport.height} in ${language}, nothing is covered or cut off`, async ({
        app,
        shared,
      }) => {
        test.slow();
        const walker = walkerOf(app, language);
        await walkFirstVisit(app, walker);
        await walkPatterns(app, walker, shared);
        await walkWorlds(app, walker, shared);
        await walkActivities(app, walker, shared);
        await walkProgram(app, walker);
        await walkClass(app, walker);
        await walkEmbed(app, language);
      });
    });
  }
}

test("the walk's eyes see a cut label, overlapping texts and covered cells", async ({ app, page }) => {
  await app.open(`#rle=${encodeURIComponent(GLIDER)}`);
  await page.evaluate(() => {
    document.querySelector(".tabs .label").style.cssText = "width: 12px; overflow: hidden";
    document.querySelector(".population").style.marginLeft = "-60px";
    document.querySelector(".toolbar").style.cssText = "position: fixed; inset: -400px 0 0";
  });
  const texts = await page.evaluate(`(${faultsOfTexts})(document.body)`);
  expect(texts).toEqual(expect.arrayContaining(["cut off at the side: Patterns", "Generation overlaps Population"]));
  expect(await page.evaluate(faultsOfCells, { isWhole: true })).toContainEqual(expect.stringContaining("cells under"));
});
