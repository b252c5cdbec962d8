import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import { soup } from "../../scripts/bench/workloads.mjs";
import { catalogueOf } from "../../scripts/texts.mjs";
import { appOf, expect, GLIDER, test } from "./site.js";
import { settled } from "./storage.js";

/** Cells to change, or a slider and its value, in the order of the list. */
const SOLUTIONS = [
  [[0, 1]],
  [
    [-1, 0],
    [1, 0],
  ],
  [[1, 0]],
  [[2, 0]],
  [[-1, 0]],
  [[1, 0]],
  [
    [0, 0],
    [1, 0],
    [2, 0],
    [0, 1],
    [1, 2],
  ],
  [
    [7, 3],
    [2, 12],
  ],
  [
    [8, 8],
    [9, 8],
    [8, 9],
    [9, 9],
  ],
  [[1, 2]],
  { contact: "0.05" },
  { "Grass growth": "0.04" },
];

const verdictOf = (page) => page.locator(".puzzle .verdict");

async function makePuzzle(app) {
  await app.menu("Puzzles");
  await app.button("Make a puzzle from this board…").click();
}

test("each built-in puzzle fails untouched and can be solved, and progress is kept", { tag: "@sweep" }, async ({
  app,
  page,
}) => {
  await app.open();
  await app.menu("Puzzles");
  await expect(page.locator(".puzzle-list .card")).toHaveCount(SOLUTIONS.length);
  await page.locator(".puzzle-list .card").first().click();
  const card = page.locator(".puzzle");
  for (const [at, solution] of SOLUTIONS.entries()) {
    await expect(verdictOf(page)).toContainText("Press Play to try it.");
    await app.button("Step").click();
    await expect(verdictOf(page), `puzzle ${at + 1}`).toHaveAttribute("data-outcome", "failed");
    await app.button("Try again").click();
    await expect(app.button("Try again")).toBeHidden();
    if (Array.isArray(solution)) for (const cell of solution) await app.clickCell(...cell);
    else for (const [name, value] of Object.entries(solution)) await card.getByRole("slider", { name }).fill(value);
    await expect(verdictOf(page)).toHaveAttribute("data-outcome", "open");
    await app.button("Step").click();
    await expect(verdictOf(page), `puzzle ${at + 1}`).toHaveText("Solved!");
    if (at < SOLUTIONS.length - 1) await app.button("Next puzzle").click();
  }
  await app.reload();
  await app.menu("Puzzles");
  await expect(page.getByText("You have solved 12 of 12.")).toBeVisible();
});

test.describe("on a tablet", () => {
  test.use({ viewport: { width: 820, height: 1180 }, hasTouch: true });

  const tapCell = async (app, x, y) => {
    const point = await app.pointOf(x, y);
    await app.page.touchscreen.tap(point.x, point.y);
  };
  const sharedLink = async (app, button) => {
    await app.button(button).click();
    const link = await app.page.getByRole("textbox", { name: "Link" }).inputValue();
    await app.page.keyboard.press("Escape");
    return link;
  };

  test("a teacher's puzzle goes to a pupil without its solution, and the pupil's is checked again", async ({
    app,
    page,
  }) => {
    await app.open("#rle=2o!");
    const drawn = await app.cells();
    const [x, y] = drawn[0].split(",").map(Number);
    await makePuzzle(app);
    await page.getByLabel("The task, in your words").fill("<b>Freeze</b> it");
    await page.getByLabel("Goal", { exact: true }).selectOption("It stands still");
    await page.getByLabel("Cells", { exact: true }).fill("1");
    await app.button("Mark the area").tap();
    const [from, to] = [await app.pointOf(x, y), await app.pointOf(x + 1, y + 1)];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y);
    await page.mouse.up();
    await expect(app.button("Anywhere")).toBeVisible();
    await app.expectAccessible();
    await app.button("Try it").tap();
    await expect(app.button("Try it")).toBeHidden();
    await expect(verdictOf(page)).toContainText("Cells left to change: 1.");
    await tapCell(app, x, y + 1);
    await expect(verdictOf(page)).toContainText("Cells left to change: 0.");
    await app.button("Play").tap();
    await expect(verdictOf(page)).toHaveText("Solved!");
    await app.button("Back to the maker").tap();
    const puzzle = await sharedLink(app, "Share the puzzle");
    expect(await sharedLink(app, "Share")).toBe(puzzle);

    await app.open(puzzle);
    await expect(page.locator(".puzzle strong")).toHaveText("<b>Freeze</b> it");
    expect(await app.cells()).toEqual(drawn);
    await app.expectAccessible();
    await tapCell(app, x, y - 1);
    await expect(verdictOf(page)).toHaveText("A cell outside the marked area has been changed.");
    const cheating = await app.board.link();
    await app.button("Undo").tap();
    await app.button("Play").tap();
    await expect(verdictOf(page)).toHaveText("In generation 100 nothing is left.");
    await app.button("Try again").tap();
    await expect(app.button("Try again")).toBeHidden();
    await tapCell(app, x + 1, y + 1);
    await app.button("Play").tap();
    const solution = await sharedLink(app, "Share my solution");

    await app.open(solution);
    await expect(verdictOf(page)).toHaveText("Solved!");
    await expect(page.locator(".puzzle small")).toContainText("Your puzzle");
    await app.open(cheating);
    await expect(verdictOf(page)).toHaveText("A cell outside the marked area has been changed.");
  });
});

test("Share shows a QR code that another library reads, or says that the link is too long", async ({ app, page }) => {
  await app.open("#world=food-chain");
  await app.button("Share").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await app.button("QR code").click();
  const code = page.locator(".qr canvas");
  expect((await code.boundingBox()).height).toBeGreaterThan(720);
  const { side, grey } = await page.evaluate(
    async (png) => {
      const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0))]));
      const context = new OffscreenCanvas(bitmap.width, bitmap.width).getContext("2d");
      context.drawImage(bitmap, 0, 0);
      const { data } = context.getImageData(0, 0, bitmap.width, bitmap.width);
      return {
        side: bitmap.width,
        grey: Array.from(
          data.filter((_, at) => at % 4 === 0),
          (red) => String.fromCharCode(red),
        ).join(""),
      };
    },
    (await code.screenshot()).toString("base64"),
  );
  expect(
    jsQR(
      Uint8ClampedArray.from({ length: 4 * grey.length }, (_, at) => grey.charCodeAt(at >> 2)),
      side,
      side,
    ).data,
  ).toBe(link);

  await app.open(`#rle=${encodeURIComponent(GLIDER)}`);
  await app.onStage((stage) => stage.apply({ random: { side: 120, density: 0.5, seed: 1 } }));
  await app.button("Share").click();
  await app.button("QR code").click();
  await expect(page.getByText("is too fine to scan")).toBeVisible();
});

test("the projector view shows only the board, the counter and the chart, and steps by a clicker", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    const lock = { release: () => Object.assign(window, { isAwake: false }) };
    Object.defineProperty(navigator, "wakeLock", {
      value: { request: async () => Object.assign(window, { isAwake: true }) && lock },
    });
  });
  await app.open("#world=predators");
  await app.menu("Projector view");
  await expect(page.getByRole("button")).toHaveText(["Leave the projector view"]);
  for (const key of ["PageDown", "PageDown", "ArrowRight"]) await page.keyboard.press(key);
  await expect(page.locator(".counter b").first()).toHaveText("3");
  await page.keyboard.press("PageUp");
  await expect(page.locator(".counter b").first()).toHaveText("2");
  await expect(page.locator(".projected .chart")).toContainText(
    `Herbivores${(await app.board.status()).measures.herbivores}`,
  );
  expect(await page.evaluate(() => window.isAwake)).toBe(true);
  await app.expectAccessible();
  await page.keyboard.press("Escape");
  await expect(app.button("Share")).toBeVisible();
  expect(await page.evaluate(() => window.isAwake)).toBe(false);
});

test("a puzzle's task follows the language, outlasts a reload while it is typed, and shows in the embed", async ({
  app,
  page,
}) => {
  await app.open();
  await app.menu("Puzzles");
  await page.locator(".puzzle-list .card").first().click();
  const task = page.locator(".puzzle .task strong");
  const english = "These two cells are too lonely to live. Give them company that lasts.";
  await expect(task).toHaveText(english);
  await app.menu("Language and settings");
  await page.getByRole("dialog").getByRole("combobox").first().selectOption("Tiếng Việt");
  await expect(task).toHaveText(catalogueOf("vi")[english]);
  await page.getByRole("dialog").getByRole("combobox").first().selectOption("English");
  await page.keyboard.press("Escape");

  await page.keyboard.press("Shift+P");
  const box = page.getByLabel("The task, in your words");
  await expect(box).toHaveValue(english);
  await settled(page);
  const reloaded = page.waitForEvent("load");
  await box.evaluate((box) => {
    box.value = "Keep them alive.";
    box.dispatchEvent(new Event("input", { bubbles: true }));
    location.reload();
  });
  await reloaded;
  await app.ready();
  await expect(task).toHaveText("Keep them alive.");

  await page.goto(`${app.home}embed.html${new URL(await app.board.link()).hash}`);
  await expect(page.getByText("Keep them alive. Goal: it lives and stands still by generation 5.")).toBeVisible();
});

test("words are kept as they are typed, and a puzzle that needs no change is pointed out", async ({ app, page }) => {
  await app.open("#world=forest-fire&seed=1&width=40&height=40");
  await makePuzzle(app);
  await page.getByLabel("A hint, if you like").pressSequentially("Think");
  await expect.poll(() => app.onStage(({ state }) => state.activity.hint)).toBe("Think");
  await app.button("Share the puzzle").click();
  await expect(page.locator(".notice").last()).toContainText("This puzzle is solved without any change.");
});

test.describe("in Vietnamese, on a phone held sideways", () => {
  test.use({ locale: "vi", hasTouch: true, viewport: { width: 844, height: 390 } });

  test("a puzzle in an invention is translated, and its card is in order", async ({ app, page }) => {
    await app.open();
    await app.menu(/^Câu đố/);
    await page.locator(".puzzle-list .card").nth(10).click();
    await expect(page.locator(".puzzle .allowed input")).toHaveCount(2);
    await expect(page.locator(".puzzle")).not.toContainText(/sick|contact/);
    const [task, sliders] = await Promise.all(
      [".task", ".allowed"].map((part) => page.locator(`.puzzle ${part}`).boundingBox()),
    );
    expect(task.y + task.height).toBeLessThanOrEqual(sliders.y);
    await page.keyboard.press("n");
    await expect(verdictOf(page)).toHaveAttribute("data-outcome", "failed");
  });
});

test("progress outlasts an older tab, Clear takes back an attempt, and Random offers the puzzle back", async ({
  app,
  page,
  context,
}) => {
  await app.open();
  const older = appOf(await context.newPage(), app.home);
  await older.open();
  await app.menu("Puzzles");
  await page.locator(".puzzle-list .card").first().click();
  await expect(verdictOf(page)).toContainText("Press Play to try it.");
  await app.clickCell(...SOLUTIONS[0][0]);
  await app.button("Step").click();
  await expect(verdictOf(page)).toHaveText("Solved!");
  await older.button("No tour, thanks").click();
  await older.page.close();

  await app.button("Random").click();
  await app.button("Bring it back").click();
  await expect(verdictOf(page)).toHaveText("Solved!");
  await app.button("Back").click();
  await expect(page.locator(".patch.changed path")).toHaveAttribute("d", /^M[^z]+z$/);
  await app.button("Clear").click();
  await expect(verdictOf(page)).toContainText("Press Play to try it.");
  expect(await app.cells()).toHaveLength(2);
  await app.reload();
  await app.menu("Puzzles");
  await expect(page.getByText("You have solved 1 of 12.")).toBeVisible();
});

test("a puzzle that is too long for a link is sent as a file, without what was tried on it", async ({ app, page }) => {
  await app.open();
  const { population } = await app.board.load(soup(1, 150));
  await makePuzzle(app);
  await expect(verdictOf(page)).toContainText("Press Play to try it.");
  await app.onStage((stage) => stage.apply({ stroke: { from: [-9, -9], to: [-9, -9], state: 1, continues: false } }));
  await app.button("Share the puzzle").click();
  const [file] = await Promise.all([page.waitForEvent("download"), app.button("Save as a file…").click()]);
  await app.board.load("3o!");
  const bytes = [...readFileSync(await file.path())];
  expect(await page.evaluate((bytes) => window.vivarium.load(Uint8Array.from(bytes)), bytes)).toMatchObject({
    population,
  });
  await expect(page.locator(".puzzle")).toContainText("Your puzzle");
});

test("what is drawn in the maker can become the puzzle's board", async ({ app, page }) => {
  await app.open("#pattern=beehive");
  await makePuzzle(app);
  await page.getByLabel("The task, in your words").fill("Destroy both");
  await app.clickCell(-2, -2);
  await app.button("Make this the puzzle’s board").click();
  await expect(verdictOf(page)).toContainText("Cells left to change: 3.");
  await expect(page.locator(".puzzle")).toContainText("Destroy both");
  await expect(app.button("Make this the puzzle’s board")).toBeHidden();
  expect(await app.cells()).toHaveLength(7);
});

test("upright, the projector shows the whole world", async ({ app, page }) => {
  await page.setViewportSize({ width: 820, height: 1180 });
  await app.open("#world=forest-fire");
  await app.menu("Projector view");
  await page.locator(".projected .chart").waitFor();
  const overlap = async () => (await app.pointOf(0, 199)).y - (await page.locator(".projected").boundingBox()).y;
  await expect.poll(overlap).toBeLessThan(0);
});

test("the toolbar's Share gives out no puzzle that is unfinished, or that has a box marked wrong", async ({
  app,
  page,
}) => {
  await app.open("#rle=2o!");
  await page.keyboard.press("Shift+P");
  const link = page.getByRole("textbox", { name: "Link" });
  await page.getByLabel("Goal", { exact: true }).selectOption("Something reaches a target");
  await app.button("Mark the target").waitFor();
  await app.button("Share").click();
  await expect(page.getByRole("dialog")).toContainText("Mark the target first.");
  await expect(link).toHaveCount(0);
  await page.keyboard.press("Escape");

  await page.getByLabel("Goal", { exact: true }).selectOption("It stands still");
  const generations = page.getByLabel("Generations", { exact: true });
  await generations.fill("20000");
  for (const button of ["Share", "Share the puzzle"]) {
    await app.button(button).click();
    await expect(generations).toBeFocused();
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }
  await generations.fill("20");
  await app.button("Share").click();
  await app.open(await link.inputValue());
  await expect(page.locator(".puzzle")).toContainText(/by generation 20. Your puzzle/);
});

test("someone else's solution is judged, also on the projector, and only one's own ticks the puzzle", async ({
  app,
  page,
}) => {
  const [solution] = readFileSync("tests/frozen/activities.txt", "utf8").split("\n")[7].split(" | ");
  const expectSolved = async (count) => {
    await expect(verdictOf(page)).toHaveText("Solved!");
    await app.menu("Puzzles");
    await expect(page.getByText(`You have solved ${count} of 12.`)).toBeVisible();
  };
  await app.open(`#${solution}`);
  await expectSolved(0);
  await app.menu("Projector view");
  await expect(page.getByRole("region", { name: "Projector view" })).toContainText(/Solved!.*too few cells.*Goal: /);
  await app.button("Leave the projector view").click();
  await app.reload();
  await expectSolved(0);

  await page.locator(".puzzle-list .card", { hasText: "Grow a beehive" }).click();
  await expect(verdictOf(page)).toContainText("Cells left to change: 1.");
  await app.clickCell(3, 0);
  await expect(verdictOf(page)).toContainText("Cells left to change: 0.");
  await app.button("Step").click();
  await expectSolved(1);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true });

  test("a long task leaves the goal in sight, and a slider's name stays off its value", async ({ app, page }) => {
    await app.open();
    await app.board.load(
      "world Long\nsize 20 by 20\nkind ground #000000\nkind a #ffffff\nsetting how_hungry_they_are 50%\nsetting how_quickly_it_grows 50%\nstart 50% a",
    );
    await makePuzzle(app);
    await page.getByLabel("The task, in your words").fill("Read all of this. ".repeat(27));
    await page.getByRole("checkbox", { name: /^Slider: how.quickly/ }).check();
    await app.button("Try it").tap();
    await expect(page.locator(".puzzle .slider")).toHaveCount(2);
    await expect(page.locator(".puzzle").getByText(/^Goal: /)).toBeInViewport({ ratio: 1 });
    const overflows = await page
      .locator(".puzzle .slider label")
      .evaluateAll((labels) => labels.map((label) => label.scrollWidth > label.clientWidth));
    expect(overflows).toEqual([false, false]);
  });
});
