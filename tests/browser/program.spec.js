// Writing Life in the page. `python.spec.js` has what depends on the browser's engine.
import { readFileSync } from "node:fs";
import { setTask } from "./class.js";
import { expect, test } from "./site.js";

/** @param {string} name */
const sample = (name) => readFileSync(`tests/functions/${name}`, "utf8");
/** Python takes some seconds to start. */
const SLOW = { timeout: 60_000 };

const editorOf = (page) => page.getByRole("textbox", { name: "Your program" });
const verdictOf = (page) => page.getByRole("region", { name: "Verdict" });
const generation = (app) => async () => Number((await app.board.status()).generation);

test("typed code outlasts a reload, other steps, Clear and Undo", async ({ app, page }) => {
  const editor = editorOf(page);
  await app.visit("#world=classroom");
  await app.button("Write Life in Python").click();
  await editor.getByText("___").click();
  // These are all shortcuts of the board too.
  await page.keyboard.type("r != row or n.b");
  await app.reload();
  await expect(editor).toContainText("if r != row or n.b:");
  await page.getByRole("radio", { name: "From nothing" }).check();
  await editor.click();
  await page.keyboard.insertText("print(“hello”)");
  await expect(editor).toHaveText('print("hello")');
  await app.button("Clear").click();
  await expect.poll(app.board.status).toMatchObject({ population: "0" });
  await app.button("Undo").click();
  await expect.poll(app.board.status).toMatchObject({ population: "5", generation: "0" });
  expect(await app.board.export("py")).toBe('print("hello")');
  await page.getByRole("radio", { name: "1", exact: true }).check();
  await expect(editor).toContainText("if r != row or n.b:");
});

test("the pupil's code runs the board, and a link to it needs no Python", async ({ app, page, context }) => {
  test.slow();
  await app.open();
  await app.board.load("def step(grid):\n    return grid[1:] + grid[:1]\n");
  await expect(editorOf(page)).toBeVisible();
  await app.button("Step").click();
  await expect(page.locator(".notices")).toContainText("press Run first");
  await app.button("Run").click();
  await expect(verdictOf(page)).toHaveText(/^Not yet/, SLOW);
  const start = await app.board.status();
  /** This code moves all cells up by one row. */
  const after = (steps) => ({ generation: `${steps}`, bounds: { ...start.bounds, y: `${start.bounds.y - steps}` } });
  await app.button("Step").click();
  await app.button("Step").click();
  await expect.poll(app.board.status).toMatchObject(after(2));
  const link = await app.board.link();
  await app.button("Play").click();
  await expect.poll(generation(app)).toBeGreaterThan(5);
  await app.button("Pause").click();
  await app.button("Undo").click();
  await expect.poll(app.board.status).toMatchObject(after(2));

  const fetched = [];
  context.on("request", (request) => fetched.push(request.url()));
  await app.visit(link);
  await expect(editorOf(page)).toContainText("grid[1:]");
  await expect.poll(app.board.status).toMatchObject(after(2));
  await app.button("Back").click();
  await expect.poll(app.board.status).toMatchObject(after(1));
  await app.button("Play").click();
  await expect(page.locator(".notices")).toContainText("press Run");
  await expect.poll(app.board.status).toMatchObject(after(2));
  expect(fetched.filter((address) => /pyodide/.test(address))).toEqual([]);
});

test("mended code is given the glider again, and not what the faulty code left", async ({ app, page }) => {
  test.slow();
  await app.open();
  await app.board.load("def step(grid):\n    return [[0] * len(row) for row in grid]\n");
  await app.button("Run").click();
  await expect(verdictOf(page)).toHaveText(/^Not yet/, SLOW);
  await app.button("Step").click();
  await app.button("Step").click();
  await expect.poll(app.board.status).toMatchObject({ generation: "2", population: "0" });
  await editorOf(page).fill(sample("plain_loops.py"));
  await app.button("Step").click();
  await expect.poll(app.board.status, SLOW).toMatchObject({ generation: "1", population: "5" });
});

test("on a phone, a task stays in view beside the editor, and unsaved code is not the next pupil's", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await app.open();
  await app.board.load("def step(grid):\n    pass\n");
  await expect(editorOf(page)).toBeVisible();
  const task = await setTask(app, "Write Life", []);
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await app.visit(task);
  await editorOf(page).fill("# by An");
  await expect(page.getByRole("region", { name: "Task" })).toBeInViewport();
  await expect.poll(() => app.board.export("py")).toBe("# by An");
  await app.visit(task);
  await expect(editorOf(page)).toContainText("pass");
});

test("Stop, an error's line, and a rule that is changed on purpose", async ({ app, page }) => {
  test.slow();
  const verdict = verdictOf(page);
  async function run(name) {
    await editorOf(page).fill(sample(name));
    await app.button("Run").click();
  }
  await app.open();
  await app.menu("Check a Life program");
  await app.button("Write Life in Python").click();
  await run("no_colon.py");
  await expect(verdict).toHaveText(/^Not yet Line 1: A colon is missing/, SLOW);
  await expect(page.locator(".code-error")).toHaveText("def step(grid)");
  await run("endless.py");
  await app.button("Stop").click();
  await run("survives_on_four.py");
  await expect(verdict).toHaveText(/^Not yet The program follows another rule/, SLOW);
  await app.button("I meant to change the rule").click();
  await expect(verdict).toHaveText(/^Right .*B3\/S234/, SLOW);
});

test("axe finds nothing in the editor, a verdict or a trace", { tag: "@sweep" }, async ({ app, page }) => {
  test.slow();
  await app.open();
  await app.board.load(sample("minus_one.py"));
  await app.button("Run").click();
  await expect(verdictOf(page)).toHaveText(/^Not yet/, SLOW);
  await app.expectAccessible();
  await page.getByRole("button", { name: "Wrong cell in row" }).first().click();
  await expect(page.locator(".trace-remarks")).toContainText("Index -1", SLOW);
  await app.expectAccessible();
});

test("the toolbar stays where it is when the editor's script comes", async ({ app, page, site }) => {
  await app.open();
  let send;
  const sent = new Promise((resolve) => {
    send = resolve;
  });
  site.intercept = (name) => (name.includes("open-program") ? sent : undefined);
  try {
    await app.board.load(sample("plain_loops.py"));
    await expect(page.locator(".panel")).toBeVisible();
    const before = await app.button("Share").boundingBox();
    await expect(editorOf(page)).toHaveCount(0);
    send();
    await expect(editorOf(page)).toBeVisible();
    expect(await app.button("Share").boundingBox()).toEqual(before);
  } finally {
    site.intercept = undefined;
  }
});
