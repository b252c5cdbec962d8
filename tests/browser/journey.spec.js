// A newcomer's first minutes, in each of the three engines.
import { testInEachEngine } from "./engines.js";
import { expect } from "./site.js";

/** A glider's four phases, as it heads down and to the right. It is one cell further after each four. */
const PHASES = ["1,0 2,1 0,2 1,2 2,2", "0,1 2,1 1,2 2,2 1,3", "2,1 0,2 2,2 1,3 2,3", "1,1 2,2 3,2 1,3 2,3"];

function gliderAt(generation) {
  const shift = Math.floor(generation / 4);
  return PHASES[generation % 4].split(" ").map((cell) => cell.split(",").map((place) => Number(place) + shift));
}

/** The engine has these cells, and the screen shows them and none around them. */
async function expectGlider(visitor, generation) {
  const live = gliderAt(generation).map(String);
  await expect.poll(visitor.cells).toEqual(live.toSorted());
  expect((await visitor.board.status()).generation).toBe(String(generation));
  const corner = Math.floor(generation / 4) - 1;
  const around = Array.from({ length: 36 }, (_, index) => [corner + (index % 6), corner + Math.floor(index / 6)]);
  // In a newcomer's look, a live cell is dark red, and a trail is bright.
  const areDark = async () => (await visitor.pixelsAt(around)).map(([red]) => red < 0xa0);
  await expect.poll(areDark).toEqual(around.map((cell) => live.includes(String(cell))));
}

testInEachEngine(
  "a new user draws a glider, plays it, shares it, opens the link and reloads",
  async ({ newVisitor }) => {
    const user = await newVisitor();
    await user.open();
    await user.click("Draw your own");
    await expect.poll(user.cells).toEqual([]);
    for (const [x, y] of gliderAt(0)) await user.clickCell(x, y);
    await expectGlider(user, 0);

    const generationNow = async () => Number((await user.board.status()).generation);
    await user.click("Play");
    await expect.poll(generationNow, { intervals: [50] }).toBeGreaterThan(4);
    await user.click("Pause");
    await expect.poll(() => user.textOf(".play")).toBe("Play");
    const generation = await generationNow();
    await expectGlider(user, generation);

    await user.click("Share");
    await expect.poll(() => user.textOf("dialog[open]")).toContain("Link copied");
    const shown = await user.page.evaluate(() => document.querySelector("dialog[open] input").value);
    await user.reload();
    await expectGlider(user, generation);
    const link = await user.pasteElsewhere();
    expect(link).toBe(shown);

    const friend = await newVisitor();
    await friend.open(link);
    await expectGlider(friend, generation);
    await friend.reload();
    await expectGlider(friend, generation);
  },
);

testInEachEngine("a long run is exact, and the first Ctrl+C copies it", async ({ newVisitor }) => {
  const user = await newVisitor();
  await user.open("#rle=b2o$2o!");
  await user.clickCell(1, 2);
  await expect.poll(user.cells).toHaveLength(5);
  expect((await user.board.step(1103)).population).toBe("116");
  const rle = await user.board.export("rle");
  await user.pressWithControl("c");
  await expect.poll(() => user.textOf(".notices")).toContain("Copied.");
  expect(await user.pasteElsewhere()).toBe(rle);
});

testInEachEngine("a pupil clears a try, undoes that, and solves a puzzle for the teacher", async ({ newVisitor }) => {
  const pupil = await newVisitor();
  await pupil.open("#pattern=beehive");
  await pupil.click("Menu");
  await pupil.click("Puzzles");
  await pupil.page.waitForFunction(() => document.querySelector(".puzzle-list .card"));
  await pupil.page.evaluate(() => document.querySelector(".puzzle-list .card").click());
  const expectVerdict = (visitor, words) => expect.poll(() => visitor.textOf(".verdict")).toContain(words);
  await expectVerdict(pupil, "Cells left to change: 1.");
  await pupil.clickCell(0, 1);
  await expectVerdict(pupil, "Cells left to change: 0.");
  await pupil.click("Clear");
  await expectVerdict(pupil, "Cells left to change: 1.");
  await pupil.click("Undo");
  await expect.poll(pupil.cells).toHaveLength(3);
  await pupil.page.evaluate(() => window[Symbol.for("vivarium.stage")].host.flush());
  await pupil.reload();
  await expect.poll(pupil.cells).toHaveLength(3);
  await pupil.click("Step");
  await expectVerdict(pupil, "Solved!");
  await pupil.click("Back");
  await expect.poll(pupil.cells).toHaveLength(3);
  await pupil.click("Share my solution");
  await expect.poll(() => pupil.textOf("dialog[open]")).toContain("Link copied");
  await pupil.open(await pupil.page.evaluate(() => document.querySelector("dialog[open] input").value));
  await expectVerdict(pupil, "Solved!");
});
