import { readFileSync } from "node:fs";
import { createBoard, sweep } from "../../lib/index.js";
import { expect, test } from "./site.js";

const tryEveryValue = (page, slider) =>
  page.locator(".slider", { hasText: slider }).getByRole("button", { name: "Try every value" });

async function savedRows(app) {
  const [file] = await Promise.all([app.page.waitForEvent("download"), app.button("Save as CSV").click()]);
  return readFileSync(await file.path(), "utf8")
    .trim()
    .split("\n");
}

test.describe("on a tablet", () => {
  test.use({ viewport: { width: 820, height: 1180 }, hasTouch: true });

  test("one tap on a slider finds the threshold, a dot opens its run, and a link repeats it all", async ({
    app,
    page,
  }) => {
    await app.open("#world=forest-fire&width=60&height=60");
    await app.button("Worlds").tap();
    await tryEveryValue(page, "cover").tap();
    const finding = page.locator(".finding");
    await expect(finding).toContainText(/ash at the end changed most sharply between cover (50% and 60%|60% and 70%)/);
    await page.getByText("The results as a table").tap();
    await expect(page.locator(".experiment tbody tr")).toHaveCount(11);
    await app.expectAccessible();
    const [headings, ...rows] = await savedRows(app);
    const measures = "ground at the end,tree at the end,fire at the end,ash at the end";
    expect(headings).toBe(`cover,Seed,Generation,${measures},spread,Width,Height,Steps`);
    const expected = await sweep({
      world: "forest-fire",
      vary: { cover: "0..1/11" },
      seeds: 5,
      steps: 500,
      parameters: { width: 60, height: 60 },
    });
    expect(rows).toEqual(
      expected.map(
        (row) => `${[row.settings.cover, row.seed, row.generation, ...Object.values(row.measures)]},1,60,60,500`,
      ),
    );

    await page.emulateMedia({ reducedMotion: "reduce" });
    const plot = page.locator(".experiment canvas");
    await plot.tap({ position: { x: (await plot.boundingBox()).width - 40, y: 38 } });
    const hint = page.getByText(/^On the board: cover 100%, seed \d/);
    const seed = (await hint.textContent()).at(-2);
    expect((await app.board.step(500)).measures).toEqual(
      expected.find((row) => row.settings.cover === 1 && `${row.seed}` === seed).measures,
    );

    await app.button("The world").tap();
    await app.button("Back to the experiment").tap();
    await expect(finding).toContainText("changed most sharply");

    const [said, link] = [await finding.textContent(), await app.board.link()];
    const friend = await page.context().browser().newPage();
    await friend.goto(link);
    await expect(friend.locator(".finding")).toHaveText(said);
    await friend.close();
  });
});

test("an experiment stops at once, keeps what is finished, and goes on after a reload", async ({ app, page }) => {
  await app.open("#world=predators&width=40&height=30");
  await tryEveryValue(page, "Carnivores' hunger").click();
  await page.getByLabel("Seeds for each").fill("1000");
  await page.keyboard.press("Enter");
  await expect(page.locator(".experiment .section [role=alert]").last()).toHaveText(
    "That makes 11000 runs, which is past the limit of 10000.",
  );
  await page.getByLabel("Seeds for each").fill("900");
  await page.keyboard.press("Enter");
  await expect(page.getByText(/^9,900 runs, in about \d+ (second|minute)/)).toBeVisible();
  await app.button("Run it").click();
  const progress = page.locator(".runs .note");
  const finished = async () => Number.parseInt((await progress.textContent()).replace(",", ""), 10);
  await expect(progress).toHaveText(/^\d\d+ of 9,900 runs. About/);
  await app.button("Stop").click();
  await expect(progress).toHaveText(/runs.$/);
  const kept = await finished();
  await app.reload();
  await expect(progress).toHaveText(/^\d+ of 9,900 runs.$/);
  // A batch that ended just as Stop was pressed is kept too.
  const keptInAll = await finished();
  expect(keptInAll).toBeGreaterThanOrEqual(kept);
  await app.button("Go on").click();
  await expect.poll(finished).toBeGreaterThan(keptInAll);
  await app.button("Stop").click();
  await expect(progress).toHaveText(/runs.$/);
  await app.button("Run it").click();
  await expect(progress).toContainText("left");
  await app.reload();
  await expect(progress).toContainText("left");
  await app.button("Put it away").click();
  await expect(app.button("All worlds")).toBeVisible();
});

test("a soup's density can be tried, with a second setting, and a setting without effect is called so", async ({
  app,
  page,
}) => {
  await app.open();
  await app.button("Random").click();
  await app.button("Try every value").click();
  await page.getByLabel("Plot", { exact: true }).selectOption("Generation in which … reached zero");
  await page.getByLabel("Steps").fill("20");
  await page.getByRole("group", { name: "And also vary" }).getByRole("combobox").selectOption("Size (cells)");
  await page.getByRole("group", { name: "And also vary" }).getByLabel("To").fill("26");
  await app.button("Run it").click();
  await expect(page.locator(".finding")).toHaveText(/^Population reached zero in \d+ of these 330 runs.$/);
  const [picture] = await Promise.all([page.waitForEvent("download"), app.button("Save the plot").click()]);
  expect(readFileSync(await picture.path()).readUInt32BE(16)).toBe(1280);

  await app.board.load("world Idle\nsize 20 by 20\nkind ground #000000\nkind a #ffffff\nsetting unused 5\nstart 50% a");
  await tryEveryValue(page, "unused").click();
  await expect(page.locator(".finding")).toContainText("shows no clear effect");
});

test("a slider of a new start counts, and the plot of reaching zero shows the share of runs", async ({ app, page }) => {
  await app.open("#world=predators&width=30&height=20");
  await page.getByLabel("Width").fill("24");
  await page.keyboard.press("Tab");
  await tryEveryValue(page, "Carnivores' hunger").click();
  await expect(page.locator(".constants")).toContainText("Width: 24 · Height: 20");

  // The fire reaches zero unless it can go on spreading for longer than the runs last.
  await app.open("#world=forest-fire&width=60&height=60");
  await tryEveryValue(page, "cover").click();
  await page.getByLabel("Steps").fill("40");
  await app.button("Run it").click();
  await expect(page.locator(".constants")).toContainText("Steps: 40");
  await page.getByLabel("Measure").selectOption("fire");
  await expect(page.locator(".finding")).toContainText("fire at the end");
  await page.getByLabel("Plot", { exact: true }).selectOption("Generation in which … reached zero");
  await expect(page.locator(".finding")).toHaveText(
    /^fire reached zero in no run with cover [67]0% or more, and in every run with cover [45]0% or less.$/,
  );
  await page.getByText("The results as a table").click();
  const rows = page.locator(".experiment tbody tr");
  await expect(rows.first().getByRole("cell").first()).toHaveText("100%");
  await expect(rows.last().getByRole("cell")).toHaveText(["0%", "", "", "never".repeat(5)]);
});

/** Each line is a link, and what the page must then say. They were made once, and must never be made again. */
test("frozen links of experiments and puzzles open, and damaged or newer ones say why not", async ({ app, page }) => {
  for (const line of readFileSync("tests/frozen/activities.txt", "utf8").trim().split("\n")) {
    const [link, said] = line.split(" | ");
    await app.open(`#${link}`);
    await expect(page.getByText(said).first()).toBeVisible();
    await (await createBoard()).load(`#${link}`);
  }
});
