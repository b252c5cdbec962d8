// The list of saves, and the stores that released pages have left.
import { readFileSync } from "node:fs";
import { expect, GLIDER, test } from "./site.js";
import { inStore, putEntries, records, reopen, saved, settled } from "./storage.js";

const frozen = (name) => JSON.parse(readFileSync(`tests/frozen/${name}`, "utf8"));

/** Fills the store before the page has ever run. */
async function prepareStore(app, entries) {
  await app.page.goto(`${app.home}icon.svg`);
  await putEntries(app.page, entries);
}

test("a named save can be opened, exported, deleted and brought back", async ({ app, page }) => {
  await app.open();
  await app.board.load(GLIDER);
  await app.menu("Saves and earlier work");
  await page.getByRole("textbox", { name: "Name" }).fill("<b>Mine</b>");
  await app.button("Save").click();
  const [file] = await Promise.all([page.waitForEvent("download"), app.button("Export “<b>Mine</b>”").first().click()]);
  expect(file.suggestedFilename()).toBe("b-mine-b.rle");
  expect(readFileSync(await file.path(), "utf8")).toMatch(/#N <b>Mine<\/b>\n.*bo\$2bo\$3o!/s);
  await app.button("Delete “<b>Mine</b>”").first().click();
  await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
  await expect(app.button("Delete “<b>Mine</b>”").first()).toBeVisible();

  await app.open("#rle=3o!");
  await reopen(app, /^<b>Mine/);
  await expect.poll(app.cells).toHaveLength(5);
});

test("the save that is on the board is marked, and cannot be deleted from under it", async ({ app, page }) => {
  await app.open();
  for (const name of ["First", "Second"]) await app.board.load(`#N ${name}\n${GLIDER}`);
  await app.menu("Saves and earlier work");
  await expect(page.getByRole("dialog").locator("[aria-current=true]")).toContainText("SecondOn the board");
  await expect(app.button("Delete “Second”")).toBeDisabled();
  await expect(app.button("Delete “First”")).toBeEnabled();
  await expect(page.getByRole("dialog")).toContainText("This browser may clear saves");
  await app.expectAccessible();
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
  test(`a whole store of version ${version} opens, and its work goes on`, async ({ app, page }) => {
    const { entries, boards } = frozen(`store-${version}.json`);
    await prepareStore(app, entries);
    await app.visit();
    expect(await app.board.status()).toMatchObject(boards.at(-1).present);
    await app.menu("Saves and earlier work");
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
