// A teacher sets a task, pupils hand in, and the teacher sees the class.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { collect, downloadBy, follow, handIn, linkIn, setTask } from "./class.js";
import { appOf, expect, GLIDER, test } from "./site.js";
import { fillStore, letStoreFill, records, settled } from "./storage.js";

const QUESTION = "Why does it last?";
const TRICKY_NAME = "=Bình <b>&</b>";
const frozen = (name) => readFileSync(`tests/frozen/${name}`, "utf8");

const verdictOf = (page) => page.locator(".puzzle .verdict");
const reviewOf = (page) => page.getByRole("region", { name: "A pupil’s work" });
const allThatIsStored = (page) => page.evaluate(() => JSON.stringify([localStorage, sessionStorage, location.href]));

test("the teacher's table and CSV tell a solved, an unsolved and a changed puzzle apart", async ({
  app,
  page,
  browser,
}) => {
  await app.open();
  await app.menu("Puzzles");
  await page.locator(".puzzle-list .card").first().click();
  await expect(verdictOf(page)).toContainText("Press Play");
  const task = await setTask(app, "Still life", [{ text: QUESTION }]);

  // All three pupils use one tablet, one after another.
  const tablet = appOf(await browser.newPage(), app.home);
  async function sitDown() {
    await tablet.visit(task);
    await expect(verdictOf(tablet.page)).toContainText("Cells left to change: 1.");
    await tablet.button("Hand in").click();
    await expect(tablet.page.getByLabel("Your name")).toHaveValue("");
    await expect(tablet.page.getByLabel(QUESTION)).toHaveValue("");
    await tablet.page.keyboard.press("Escape");
  }
  await sitDown();
  await tablet.clickCell(0, 1);
  await expect(verdictOf(tablet.page)).toContainText("Cells left to change: 0.");
  const ordinaryLink = await tablet.board.link();
  await handIn(tablet, "Nguyễn An", { [QUESTION]: 'It is a block, "a square",\nand stays.' });
  const file = await downloadBy(tablet, "Save as a file");
  expect(file.name).toBe("nguyễn-an-still-life.txt");
  expect(await allThatIsStored(tablet.page)).not.toContain("Nguyễn");
  const work = (link) =>
    app.onStage((stage, link) => stage.run({ examine: { name: "", bytes: new TextEncoder().encode(link) } }), link);
  expect((await work(await tablet.board.link())).facts).toEqual((await work(ordinaryLink)).facts);

  await sitDown();
  const unsolved = await handIn(tablet, TRICKY_NAME, { [QUESTION]: "3/4" });

  await sitDown();
  await tablet.page.keyboard.press("Shift+P");
  await tablet.page.getByLabel("Goal").selectOption("Everything is dead");
  await tablet.button("Try it").click();
  await tablet.button("Step").click();
  await expect(verdictOf(tablet.page)).toHaveText("Solved!");
  const changed = await handIn(tablet, "Chi", { [QUESTION]: "Easy." });
  await expect(tablet.page.getByText("it will not count as solved")).toBeVisible();
  await tablet.page.close();

  await settled(page);
  const ownSaves = await records(page);
  await collect(app, `${file.text}${unsolved}\n${changed}\n`);
  await expect(page.locator(".in-common")).toHaveText("Hand-ins: 3. Solved: 1 of 3.");
  await expect(page.locator(".wall .card")).toHaveText([/An\s*Solved/, /<\/b>\s*Not solved/, /Chi\s*Changed puzzle/]);
  await expect(page.locator(".wall canvas:not([aria-busy])")).toHaveCount(3);
  await app.expectAccessible();
  await page.getByRole("radio", { name: "Table" }).check();
  await expect(page.locator("tbody th")).toHaveText(["Nguyễn An", TRICKY_NAME, "Chi"]);
  await expect(page.locator("tbody .standing")).toHaveText(["Solved", "Not solved", "Changed puzzle"]);
  await app.expectAccessible();
  expect(await downloadBy(app, "Save as CSV")).toEqual({
    name: "still-life.csv",
    text: `\ufeffPupil,Verdict,Notes,${QUESTION}
Nguyễn An,Solved,,"It is a block, ""a square"",
and stays."
'${TRICKY_NAME},Not solved,Nothing was changed. In generation 5 nothing is left.,'3/4
Chi,Changed puzzle,"This is not the puzzle that was set, so it gets no verdict.",Easy.
`,
  });

  await app.button("Nguyễn An").click();
  await expect(reviewOf(page)).toContainText("It is a block");
  await expect(verdictOf(page)).toHaveText("Solved!");
  await page.keyboard.press("PageUp");
  await expect(reviewOf(page)).toContainText("Changed puzzle");
  await app.button("Hide the names").click();
  await app.menu("Projector view");
  await expect(page.locator(".projected .who")).toHaveText("Pupil 3 Changed puzzle");
  await expect(page.locator(".projected .counter b").first()).toHaveText("0");
  await page.keyboard.press("ArrowDown");
  await expect(page.locator(".projected .counter b").first()).toHaveText("1");
  await expect(verdictOf(page)).toHaveText("");
  await page.keyboard.press("PageDown");
  await expect(page.locator(".projected .who")).toHaveText("Pupil 1 Solved");

  await app.reload();
  await expect(page.locator(".projected .who")).toHaveText("Pupil 1 Solved");
  await app.button("Leave the projector view").click();
  await app.clickCell(2, 1);
  await app.button("The class").click();
  await app.button("Delete the class").click();
  await app.button("Delete").click();
  await expect(page.getByLabel("Paste the pupils’ links")).toBeVisible();
  await expect(reviewOf(page)).toBeHidden();
  await settled(page);
  const described = (saves) => saves.map(({ id, population }) => [id, population]);
  expect(described(await records(page))).toEqual(described(ownSaves));
});

test("the page keeps its results back for a prediction, and its sentence for a conclusion", async ({ app, page }) => {
  await app.open("#world=forest-fire&width=20&height=20");
  await app.button("Try every value").first().click();
  await expect(page.locator(".finding")).toContainText("ash");
  const task = await setTask(app, "Fire", [
    { text: "What do you expect?", when: "First, as a prediction" },
    { text: "What did you find?", when: "Last, as a conclusion" },
  ]);
  async function answer(question, words) {
    await page.locator(".experiment").getByRole("button", { name: "Answer" }).click();
    await page.getByLabel(question).fill(words);
    await app.button("Done").click();
  }
  await follow(page, task);
  await expect(page.getByText("The results show once")).toBeVisible();
  await expect(page.locator(".experiment canvas")).toBeHidden();
  await answer("What do you expect?", "More trees, more fire.");
  await expect(page.getByText("55 of 55 runs.")).toBeVisible();
  await expect(page.getByText("Write your own conclusion first.")).toBeVisible();
  await expect(page.locator(".finding")).toHaveText("");

  // A run of the experiment is another save. The task and the answers go along, and outlast a reload.
  await page.getByText("The results as a table").click();
  await page.locator(".experiment tbody button").first().click();
  await expect(page.getByText("On the board:")).toBeVisible();
  await settled(page);
  await app.reload();
  await answer("What did you find?", "It jumps.");
  await expect(page.locator(".finding")).toContainText("ash");
  await app.button("Hand in").click();
  await expect(page.getByLabel("What do you expect?")).toHaveValue("More trees, more fire.");

  await page.getByLabel("Your name").fill("An");
  await page.getByLabel("Remember my name").check();
  await app.visit(task);
  await app.button("Hand in").click();
  await expect(page.getByLabel("Your name")).toHaveValue("An");
  await expect(page.getByLabel("What do you expect?")).toHaveValue("");
  await page.getByLabel("Remember my name").uncheck();
  await expect.poll(() => allThatIsStored(page)).not.toContain("pupilName");
});

test("a hand-in's link opens without a save, and its printout is checked again", async ({ app, page, browser }) => {
  await app.open(`#rle=${encodeURIComponent(GLIDER)}`);
  await follow(page, await setTask(app, "Your Life", []));
  await expect(app.button("Hand in")).toBeVisible();
  await app.menu("Check a Life program");
  await page.getByLabel("Paste what the program").fill(readFileSync("tests/printouts/slip_in_place_wide.txt", "utf8"));
  await app.button("Check").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await settled(page);
  await app.reload();
  await handIn(app, "An");
  const link = await linkIn(page);
  await app.button("Done").click();

  const teacher = appOf(await browser.newPage(), app.home);
  await teacher.visit(link);
  await expect(reviewOf(teacher.page)).toContainText(/An\s*Not yet right.*updates the board in place/s);
  await expect(teacher.page).toHaveURL(app.home);
  await teacher.button("Add to a class").click();
  await expect(teacher.page.locator(".wall .card")).toHaveText(/An\s*Not yet right/);
  await settled(teacher.page);
  expect(await records(teacher.page)).toEqual([]);
  await teacher.page.close();

  await follow(page, link);
  await expect(reviewOf(page)).toBeVisible();
  await page.goBack();
  await expect(reviewOf(page)).toBeHidden();
  await expect(app.button("Hand in")).toBeVisible();
});

test("a shared tablet keeps no name, answer or code of one pupil for the next", async ({ app, page }) => {
  const editor = page.getByRole("textbox", { name: "Your program" });
  await page.addInitScript(letStoreFill);
  await app.open();
  await app.board.load("def step(grid):\n    pass\n");
  await expect(editor).toBeVisible();
  const task = await setTask(app, "Write Life", [{ text: QUESTION }]);
  await follow(page, task);
  const link = await handIn(app, "An", { [QUESTION]: "It is still." });
  await app.button("Done").click();
  // Entering the link that the address still has would be a reload, which brings the answers back.
  await expect(page).toHaveURL(app.home);

  await fillStore(page, 0);
  await editor.click();
  await page.keyboard.insertText("# Mine");
  await expect.poll(() => app.board.export("py")).toContain("# Mine");
  await follow(page, task);
  await expect(editor).not.toContainText("Mine");
  await expect(editor).toContainText("pass");
  await fillStore(page, undefined);

  const choosing = page.waitForEvent("filechooser");
  await app.menu("Open…");
  await app.button("Open a file…").click();
  await (await choosing).setFiles({ name: "An Tran.txt", mimeType: "", buffer: Buffer.from(link) });
  await app.button("Back to my board").click();
  await expect(reviewOf(page)).toBeHidden();
  await settled(page);
  expect(JSON.stringify(await records(page))).not.toContain("An Tran");
});

test("a dropped folder and a form's CSV make one class, in which nothing is dropped", async ({ app, page }, info) => {
  const link = frozen("hand-in-1.txt").split("\n")[0];
  const folder = info.outputPath("7A");
  mkdirSync(`${folder}/late`, { recursive: true });
  writeFileSync(`${folder}/late/Bo.rle`, GLIDER);
  writeFileSync(`${folder}/.DS_Store`, "\0\0");
  await app.open();
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 400, y: 300, data });
  }
  await expect(page.locator(".wall .card")).toHaveText([/Bo\s*Handed in/]);
  await page.keyboard.press("Escape");

  const csv = `Timestamp,Your name,Link\n1/2/2027,Zoë,${link}\n1/2/2027,Chi,${link.slice(0, -20)}\n1/2/2027,Em,sorry\n`;
  await app.menu("Open…");
  await page.getByLabel("Type or paste a pattern").fill(csv);
  await app.button("Open").click();
  await page.getByRole("button", { name: "Hand-ins: 1." }).click();
  await page.getByRole("radio", { name: "Table" }).check();
  await expect(page.locator("tbody tr")).toHaveText([
    /^Bo.*Another task/,
    /^Zoë.*Solved/,
    /^Zoë.*Link cut off.*Hand-in 2 from this name\. It is listed under “Chi”\./,
    /^Em.*No link/,
  ]);
});

test("saves for two tasks get no verdict until the teacher has chosen one", async ({ app, page }) => {
  await app.open();
  const choosing = page.waitForEvent("filechooser");
  await app.menu("Open…");
  await app.button("Open a file…").click();
  await (await choosing).setFiles(["tests/frozen/solution-2.vivarium", "tests/frozen/task-save-3.vivarium"]);
  await app.button("A class’s").click();
  await expect(page.locator(".wall .standing")).toHaveText(["Unknown task", "Unknown task"]);
  await page.getByLabel("The task that you set").selectOption("Still life · RWY21CE (1)");
  await expect(page.locator(".wall .card", { hasText: "task-save-3" })).toContainText("Solved");
  await expect(page.locator(".wall .card", { hasText: "solution-2" })).toContainText("Another task");
});

test("a class that was stored by the first version opens", async ({ app, page }) => {
  await app.open();
  await page.evaluate(async (text) => {
    const record = JSON.parse(text, (key, value) => (key === "bytes" ? new TextEncoder().encode(value) : value));
    const opening = indexedDB.open("vivarium-classes");
    opening.onupgradeneeded = () => opening.result.createObjectStore("classes").put(record, record.id);
    await new Promise((opened) => opening.addEventListener("success", opened));
  }, frozen("class-1.json"));
  await app.menu("Open…");
  await app.button("A class’s hand-ins…").click();
  await page.getByRole("button", { name: "7A" }).click();
  await expect(page.locator(".wall .card")).toHaveText([/Zoë\s*Solved/, /Em\s*No link/]);
});

test("programs run only when the teacher asks, each in a Python of its own", async ({ app, page }) => {
  test.slow();
  const sample = (name) => readFileSync(`tests/functions/${name}`, "utf8");
  // It would make every later program wrong, if they shared a Python.
  const spoiler = `${sample("shallow_copy.py")}\nimport builtins\nbuiltins.range = lambda *limits: []\n`;
  await app.open();
  await app.board.load("def step(grid):\n    pass\n");
  await follow(page, await setTask(app, "Write Life", []));
  await expect(app.button("Hand in")).toBeVisible();
  await app.board.load(sample("plain_loops.py"));
  const link = await handIn(app, "Bo");
  await app.button("Done").click();

  const downloads = [];
  page.on("request", (request) => /pyodide/.test(request.url()) && downloads.push(request.url()));
  const choosing = page.waitForEvent("filechooser");
  await app.menu("Open…");
  await app.button("Open a file…").click();
  const chooser = await choosing;
  const files = Object.entries({ "An.py": spoiler, "1.txt": link });
  await chooser.setFiles(files.map(([name, text]) => ({ name, mimeType: "", buffer: Buffer.from(text) })));
  await expect(page.locator(".wall .card")).toHaveText([/An\s*Not run yet/, /Bo\s*Not run yet/]);
  expect(downloads).toEqual([]);
  await app.button("Run the programs").click();
  await expect(page.locator(".wall .card")).toHaveText([/An\s*Not yet right/, /Bo\s*Right/], { timeout: 90_000 });
  expect(downloads).not.toEqual([]);
  await expect(page.locator(".in-common")).toHaveText("Hand-ins: 2. Right: 1 of 2.");

  await page.locator(".wall .card").first().click();
  await app.menu("Projector view");
  const projected = page.locator(".projected .code-listing");
  await expect(projected.getByText("import builtins")).toBeAttached();
  await page.keyboard.press("PageDown");
  await expect(page.locator(".projected .who")).toContainText("Bo");
  await expect(projected).toBeVisible();
  await expect(projected).not.toContainText("import builtins");
  // A comment may hold the pupil's name.
  await app.button("Hide the names").click();
  await expect(projected).toBeHidden();
});
