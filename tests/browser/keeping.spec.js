// Links, the autosave and named saves: nothing that a person made is lost.
import { readFileSync } from "node:fs";
import { appOf, expect, GLIDER, test } from "./site.js";

const inStore = (page, mode, action, value) =>
  page.evaluate(
    ([mode, action, value]) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open("vivarium");
        opening.onsuccess = () => {
          const transaction = opening.result.transaction("saves", mode);
          const store = transaction.objectStore("saves");
          const reading = store.getAll();
          if (action === "put") {
            store.put(
              { ...value, bytes: Uint8Array.from(value.bytes), origin: Uint8Array.from(value.origin) },
              value.id,
            );
            store.put(value.id, "latest");
          }
          transaction.oncomplete = () =>
            resolve(reading.result.filter((save) => save.id).map((save) => save.population));
          transaction.onerror = reject;
        };
      }),
    [mode, action, value],
  );

/** Waits until a board with this many cells is in storage. */
const saved = (page, population) => expect.poll(() => inStore(page, "readonly", "list")).toContain(`${population}`);

async function reopen(app, facts) {
  await app.menu("Saves and earlier work");
  await app.page.getByRole("button", { name: facts }).click();
}

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("Share copies a link that shows a friend the same cells, rule, generation and view", async ({
  app,
  page,
  browser,
}) => {
  await app.open();
  await app.board.load(GLIDER, { rule: "B36/S23" });
  const status = await app.board.step(9);
  await page.keyboard.type("[");
  await page.keyboard.press("ArrowUp");
  await app.button("Share").click();
  await expect(page.getByText("Link copied")).toBeVisible();

  const friend = appOf(await browser.newPage({ viewport: page.viewportSize() }), app.home);
  await friend.open(await page.evaluate(() => navigator.clipboard.readText()));
  expect(await friend.board.status()).toEqual(status);
  expect(await friend.pointOf(3, 3)).toEqual(await app.pointOf(3, 3));
  await friend.page.close();
});

test("a desktop's link shows the whole pattern on a phone", async ({ app, page }) => {
  await app.open();
  const link = await app.board.link();
  await page.setViewportSize({ width: 375, height: 700 });
  await app.open(link);
  expect((await app.pointOf(0, 4)).x).toBeGreaterThan(0);
  expect((await app.pointOf(35, 2)).x).toBeLessThan(375);
});

test("a link too long for chat says so and offers the file", async ({ app, page }) => {
  await app.open();
  await app.button("Random").click();
  await page.getByRole("spinbutton", { name: "Size" }).fill("300");
  await page.keyboard.press("Enter");
  await app.button("Share").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("too long for most chat apps and mail");
  await app.button("Save as a file…").click();
  await expect(page.getByRole("dialog")).toContainText("RLE");
});

test("typed links open, and a cut-off one is named and leaves the board", async ({ app, page }) => {
  await app.open("#rle=bo$2bo$3o!&rule=B36/S23");
  expect(await app.board.status()).toMatchObject({ population: "5", rule: "B36/S23" });
  await page.goto(`${app.home}#pattern=gosper-glider-gun`);
  await expect.poll(app.cells).toHaveLength(36);
  const cut = (await app.board.link()).slice(0, -12);
  await app.clickCell(0, 12);
  await saved(page, 37);
  await expect(page).toHaveURL(app.home);

  await app.open(cut);
  await expect(page.getByRole("alert")).toContainText(/cut off|damaged/);
  expect(await app.cells()).toHaveLength(37);
});

test("work survives a reload, a link and a second tab", async ({ app, page, context }) => {
  await app.open();
  await app.clickCell(0, 12);
  await saved(page, 37);
  await app.reload();
  const work = await app.cells();
  expect(work).toHaveLength(37);

  const second = appOf(await context.newPage(), app.home);
  await second.open();
  expect(await second.cells()).toEqual(work);
  await second.clickCell(5, 12);
  await saved(page, 38);
  await second.page.close();
  await app.reload();
  expect(await app.cells()).toEqual(work);

  await app.open("#rle=3o!");
  await reopen(app, "population 38");
  await expect.poll(app.cells).toHaveLength(38);
  await reopen(app, "population 37");
  await expect.poll(app.cells).toEqual(work);
});

test("a drawing that has been run can be reached after a reload, even if it was edited on the way", async ({
  app,
  page,
}) => {
  await app.open();
  await app.button("Clear").click();
  for (const x of [0, 1, 2, 3, 4]) await app.clickCell(x, 0);
  await expect.poll(app.cells).toHaveLength(5);
  const drawing = await app.cells();
  await app.board.step(10);
  await saved(page, 12);
  await app.reload();
  expect((await app.board.step(-1)).generation).toBe("9");
  await app.canvas.press("Home");
  await expect.poll(app.cells).toEqual(drawing);

  await app.board.step(10);
  await saved(page, 12);
  for (const x of [6, 7]) await app.clickCell(x, 7);
  await app.clickCell(6, 6);
  await expect.poll(app.cells).toHaveLength(15);
  const edited = await app.cells();
  await app.board.step(4);
  await saved(page, 16);
  await app.reload();
  await app.canvas.press("Home");
  await expect.poll(app.cells).toEqual(edited);
  await reopen(app, "population 12");
  await expect.poll(app.cells).toHaveLength(12);
  await app.canvas.press("Home");
  await expect.poll(app.cells).toEqual(drawing);
});

test("Pause and a world's step are saved without a wait, and the world keeps its past", async ({ app, page }) => {
  await app.open();
  // Timers that are set for later than this never fire.
  await page.evaluate(() => {
    const { setTimeout } = window;
    window.setTimeout = (action, delay) => (delay > 900 ? 0 : setTimeout(action, delay));
  });
  const start = await app.board.openWorld("rumour");
  const stepped = await app.board.step(50);
  await saved(page, stepped.population);
  await app.button("Play").click();
  await expect.poll(async () => (await app.board.status()).generation).not.toBe("50");
  await app.button("Pause").click();
  const paused = await app.board.status();
  await saved(page, paused.population);
  await app.reload();
  expect(await app.board.status()).toEqual(paused);
  expect(await app.board.step(50 - paused.generation)).toEqual(stepped);
  expect(await app.board.step(-50)).toEqual(start);
});

test("a named save can be opened, exported, deleted and brought back", async ({ app, page }) => {
  await app.open();
  await app.board.load(GLIDER);
  await app.menu("Saves and earlier work");
  await page.getByRole("textbox", { name: "Name" }).fill("<b>Mine</b>");
  await app.button("Save").click();
  const [file] = await Promise.all([page.waitForEvent("download"), app.button("Export “<b>Mine</b>”").click()]);
  expect(file.suggestedFilename()).toBe("b-mine-b.rle");
  expect(readFileSync(await file.path(), "utf8")).toContain("bo$2bo$3o!");
  await app.button("Delete “<b>Mine</b>”").click();
  await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
  await expect(app.button("Delete “<b>Mine</b>”")).toBeVisible();

  await app.open("#rle=3o!");
  await reopen(app, /^<b>Mine/);
  await expect.poll(app.cells).toHaveLength(5);
});

test("a save of the first version still opens", async ({ app, page }) => {
  await app.open();
  await inStore(page, "readwrite", "put", JSON.parse(readFileSync("tests/frozen/save-record-1.json", "utf8")));
  await app.reload();
  expect(await app.board.status()).toMatchObject({ generation: "8", population: "5", rule: "B36/S23" });
  expect(await app.cells()).toEqual(["2,4", "3,2", "3,4", "4,3", "4,4"]);
  await app.board.step(-8);
  expect(await app.cells()).toEqual(["0,2", "1,0", "1,2", "2,1", "2,2"]);
});

const STORAGE_FAULTS = {
  blocked: () => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    }
  },
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("No room", "QuotaExceededError");
    };
  },
};

for (const [fault, script] of Object.entries(STORAGE_FAULTS)) {
  test(`with storage ${fault} the page runs, and says so`, async ({ app, page }) => {
    await page.addInitScript(script);
    await app.open();
    await app.clickCell(0, 12);
    await expect(page.getByRole("alert")).toContainText(`storage is ${fault}`);
    expect((await app.board.step(30)).population).toBe("41");
  });
}

const DEATHS = {
  throws: () => void setTimeout(() => Reflect.apply()),
  "ends without a word": () => void setTimeout(() => self.close()),
};

for (const [how, die] of Object.entries(DEATHS)) {
  test(`a worker that ${how} is restarted from the last save`, async ({ app, page }) => {
    await app.open();
    await app.clickCell(0, 12);
    await saved(page, 37);
    await page.workers()[0].evaluate(die);
    await expect(page.getByRole("alert")).toContainText("restarted from the last save");
    await app.clickCell(5, 12);
    await expect.poll(app.cells).toHaveLength(38);
    await expect.poll(() => app.pixelAt(5, 12)).toEqual([0x12, 0x38, 0x2c]);
  });
}

test("a browser without wasm SIMD gets a plain explanation", async ({ app, page }) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  await page.goto(app.home);
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly SIMD");
});
