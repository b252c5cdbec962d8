// The list of saves, and the stores that released pages have left.
import { readFileSync } from "node:fs";
import { appOf, expect, GLIDER, test } from "./site.js";
import { inStore, openSaves, putEntries, records, reopen, saved, settled } from "./storage.js";

const frozen = (name) => JSON.parse(readFileSync(`tests/frozen/${name}`, "utf8"));

/** Fills the store before the page has ever run. */
async function prepareStore(app, entries) {
  await app.page.goto(`${app.home}icon.svg`);
  await putEntries(app.page, entries);
}

test("a named save can be opened, exported, deleted and brought back", async ({ app, page }) => {
  await app.open();
  await app.board.load(GLIDER);
  await openSaves(app);
  await page.getByRole("textbox", { name: "Name" }).fill("<b>Mine</b>");
  await app.button("Save").click();
  const [file] = await Promise.all([page.waitForEvent("download"), app.button("Export “<b>Mine</b>”").first().click()]);
  expect(file.suggestedFilename()).toBe("b-mine-b.vivarium");
  await app.button("Delete “<b>Mine</b>”").first().click();
  await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
  await expect(app.button("Delete “<b>Mine</b>”").first()).toBeVisible();

  await app.open("#rle=3o!");
  await reopen(app, /^<b>Mine/);
  await expect.poll(app.cells).toHaveLength(5);
  await app.open("#rle=3o!");
  await page.evaluate((bytes) => window.vivarium.load(Uint8Array.from(bytes)), [...readFileSync(await file.path())]);
  expect(await app.board.export("rle")).toMatch(/#N <b>Mine<\/b>\n.*bo\$2bo\$3o!/s);
});

test("the save that is on the board is marked, and cannot be deleted from under it", async ({ app, page }) => {
  await app.open();
  for (const name of ["First", "Second"]) await app.board.load(`#N ${name}\n${GLIDER}`);
  await openSaves(app);
  await expect(page.getByRole("dialog").locator("[aria-current=true]")).toContainText("SecondOn the board");
  await expect(app.button("Delete “Second”")).toBeDisabled();
  await expect(app.button("Delete “First”")).toBeEnabled();
  await expect(page.getByRole("dialog")).toContainText("This browser may clear saves");
  await app.expectAccessible();
});

test("a tab cannot delete the save that another shows, even from a list that is out of date", async ({
  app,
  context,
}) => {
  await app.open();
  for (const name of ["First", "Second"]) await app.board.load(`#N ${name}\n${GLIDER}`);
  await settled(app.page);
  const other = appOf(await context.newPage(), app.home);
  await other.open("#rle=3o!");
  await openSaves(other);
  await expect(other.button("Delete “Second”")).toBeDisabled();
  await expect(other.page.getByRole("dialog")).toContainText("SecondIn another tab");

  await reopen(app, /^First/);
  await expect.poll(() => app.board.export("rle")).toContain("#N First");
  await other.button("Delete “First”").click();
  await expect(other.page.getByRole("alert").filter({ hasText: "open in another tab" })).toBeVisible();
  expect((await records(app.page)).map(({ title }) => title)).toContain("First");
});

test("where locks tell nothing, a tab stores its save again if another has deleted it", async ({
  app,
  page,
  context,
}) => {
  await context.addInitScript(() => {
    LockManager.prototype.query = () => Promise.reject();
  });
  await app.open();
  await app.board.load(`#N Shown\n${GLIDER}`);
  await settled(page);
  const other = appOf(await context.newPage(), app.home);
  await other.open("#rle=3o!");
  await openSaves(other);
  await other.button("Delete “Shown”").click();
  await expect(other.page.getByRole("dialog")).toContainText("Deleted “Shown”");
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await saved(page, 5);
});

test("old soups are dropped, and push out neither a pasted invention nor an opened file", async ({ app, page }) => {
  await app.open("#rle=3o!");
  await app.menu("Open…");
  await page.getByRole("textbox").fill(readFileSync("src/world/invention/starters/forest-fire.world", "utf8"));
  await app.button("Open").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  const { rule: invention } = await app.board.status();
  for (let length = 10; length < 30; length++) await app.board.load(`${length}o!`);
  for (let seed = 0; seed < 22; seed++) {
    await app.onStage((stage, seed) => stage.apply({ random: { side: 20, density: 0.5, seed } }), seed);
  }
  await settled(page);
  expect(await records(page)).toHaveLength(44);
  // A new tab has no Undo that leads to them. It tidies up ten seconds after it has started.
  const tomorrow = appOf(await page.context().newPage(), app.home);
  await page.close();
  await tomorrow.page.clock.install();
  await tomorrow.open();
  await tomorrow.page.clock.runFor(10_000);
  await expect.poll(() => records(tomorrow.page)).toHaveLength(1 + 20 + 20);
  const kept = await records(tomorrow.page);
  expect(kept.filter(({ rule }) => rule === invention)).toHaveLength(1);
  expect(kept.filter(({ population }) => population >= 10 && population < 30)).toHaveLength(20);
});

test("a save that does not open is kept and named, and the page starts", async ({ app, page }) => {
  await app.open();
  await app.board.load(`#N Precious\n${GLIDER}`);
  await settled(page);
  const { id } = (await records(page)).find(({ title }) => title === "Precious");
  await page.goto(`${app.home}icon.svg`);
  await inStore(page, (store, id) => store.put(new Uint8Array(9), [id, "log", 0]), id);
  await app.open();
  await expect(page.getByRole("alert")).toContainText("“Precious” was not opened. It is kept");
  await app.board.load("3o!");
  await saved(page, 3);
  expect((await records(page)).map((record) => record.id)).toContain(id);
});

test("a record of the first version still opens", async ({ app }) => {
  const { bytes, origin, ...record } = frozen("save-record-1.json");
  const packed = (bytes) => ({ base64: Buffer.from(bytes).toString("base64") });
  await prepareStore(app, [
    [record.id, { ...record, bytes: packed(bytes), origin: packed(origin) }],
    ["latest", record.id],
  ]);
  await app.visit();
  expect(await app.board.status()).toMatchObject({ generation: "8", population: "5", rule: "B36/S23" });
  expect(await app.cells()).toEqual(["2,4", "3,2", "3,4", "4,3", "4,4"]);
  await app.board.step(-8);
  expect(await app.cells()).toEqual(["0,2", "1,0", "1,2", "2,1", "2,2"]);
});

// Each file has a whole store as a release left it, and what that release showed for each board, now and further back.
for (const version of [1, 2]) {
  test(`a whole store of version ${version} opens, and its work goes on`, { tag: "@sweep" }, async ({ app, page }) => {
    const { entries, boards } = frozen(`store-${version}.json`);
    await prepareStore(app, entries);
    await app.visit();
    expect(await app.board.status()).toMatchObject(boards.at(-1).present);
    await openSaves(app);
    await expect(app.button("Export “Zoë’s glider”").first()).toBeVisible();
    await page.keyboard.press("Escape");
    for (const { present, back } of boards) {
      await reopen(app, `Generation ${present.generation}, population ${present.population}.`);
      await expect.poll(app.board.status).toMatchObject(present);
      if (back) expect(await app.board.step(-back.generations)).toMatchObject(back.status);
    }
    const onwards = await app.board.step(100);
    await settled(page);
    await app.reload();
    expect(await app.board.status()).toEqual(onwards);
    const ids = (await records(page)).map(({ id }) => id);
    expect(ids).toEqual(expect.arrayContaining(entries.flatMap(([, value]) => value.id ?? [])));
  });
}
