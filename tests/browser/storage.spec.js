// A store that is full, blocked or cut off loses no work that could be kept.

import { ruleFile } from "./model.js";
import { expect, GLIDER, test } from "./site.js";
import { fillStore, letStoreFill, openSaves, records, reopen, saved, settled, wouldAskToLeave } from "./storage.js";

const warningOf = (page) => page.getByRole("alert").filter({ hasText: "This browser’s storage" });

/** Adds so many rows of 2,000 random cells. Each row takes 250 bytes of a save. */
const fillRows = (app, height) =>
  app.onStage(async (stage, height) => {
    await stage.apply({ select: { x: 100, y: 0, width: 2000, height } });
    await stage.apply({ fill: { density: 0.5, seed: height } });
  }, height);

/** Sets the browser's own limit. It must come before the first write, as Chromium remembers how much room it had. */
async function limitStore({ page, home }, bytes) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Storage.overrideQuotaForOrigin", { origin: new URL(home).origin, quotaSize: bytes });
}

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
    await app.button("Clear").click();
    await expect.poll(app.cells).toHaveLength(0);
    await app.button("Undo").click();
    await expect.poll(app.cells).toHaveLength(41);
  });
}

test("deleting a save makes room for the board, which is then stored", async ({ app, page }) => {
  // Chromium counts a write twice while it checks for room, so the old save is written in small parts.
  await limitStore(app, 1_400_000);
  await app.open("#rle=%23N Old%0A3o!");
  for (let part = 0; part < 8; part++) {
    await fillRows(app, 500 + part);
    await settled(page);
  }
  await app.board.load(GLIDER);
  await saved(page, 5);
  await fillRows(app, 2000);
  await expect(warningOf(page)).toContainText("storage is full");
  expect(await wouldAskToLeave(page)).toBe(true);
  const status = await app.board.status();

  await openSaves(app);
  await app.button("Delete “Old”").click();
  // Chromium can take ten seconds to see that there is room.
  await expect(warningOf(page)).toHaveCount(0, { timeout: 30_000 });
  expect(await wouldAskToLeave(page)).toBe(false);
  await app.reload();
  expect(await app.board.status()).toEqual(status);
});

test("an edit that is too large keeps nothing out once it is undone, and can still be redone", async ({
  app,
  page,
}) => {
  await page.addInitScript(letStoreFill);
  await app.open("#rle=3o!");
  await fillStore(page, 100_000);
  await fillRows(app, 500);
  await expect(warningOf(page)).toContainText("storage is full");
  await app.button("Undo").click();
  await expect(warningOf(page)).toHaveCount(0);
  await app.button("Redo").click();
  await expect(warningOf(page)).toContainText("storage is full");
  await app.button("Undo").click();
  await expect.poll(app.board.status).toMatchObject({ population: "3" });
  await app.board.step(1);
  await expect(warningOf(page)).toHaveCount(0);
  await settled(page);
  await app.reload();
  expect(await app.cells()).toEqual(["1,-1", "1,0", "1,1"]);
});

test("all that a full store has refused is stored once it has room, without a further change", async ({
  app,
  page,
}) => {
  await page.addInitScript(letStoreFill);
  await app.open("#rle=3o!");
  await saved(page, 3);
  await fillStore(page, 0);
  await app.clickCell(0, 2);
  await app.board.load(ruleFile("Mine", "B3/S23"));
  await app.board.load(GLIDER);
  await reopen(app, "population 4");
  await expect.poll(app.cells).toHaveLength(4);
  await fillStore(page, Infinity);
  await expect(warningOf(page)).toHaveCount(0);
  await app.reload();
  expect((await records(page)).map(({ population }) => population).sort()).toEqual(["4", "5"]);
  expect(await app.cells()).toHaveLength(4);
  expect((await app.board.load("x = 1, y = 1, rule = Mine\no!")).rule).toBe("Mine");
});

test("a checkpoint for which there is no room keeps no edit out", async ({ app, page }) => {
  await page.addInitScript(letStoreFill);
  await app.open("#rle=3o!");
  await fillRows(app, 500);
  await settled(page);
  await fillStore(page, 1000);
  await app.onStage(async (stage) => {
    let hasCheckpoint = false;
    stage.on("savePart", (part) => {
      hasCheckpoint ||= part.kind === "checkpoint";
    });
    while (!hasCheckpoint) {
      await stage.host.step("200");
      await stage.host.flush();
    }
    await stage.apply({ stroke: { from: [-9000, 0], to: [-9000, 0], state: 1, continues: false } });
  });
  await saved(page, (await app.board.status()).population);
  await expect(warningOf(page)).toHaveCount(0);
});

test("a full store is called full where the error is on the request, as in Firefox and Safari", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    // The second request fails by itself, and has this error in place of its own.
    const { add } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      add.call(this, value, key);
      const request = add.call(this, value, key);
      return Object.defineProperty(request, "error", { value: new DOMException("No room", "QuotaExceededError") });
    };
  });
  await app.open();
  await expect(warningOf(page)).toContainText("storage is full");
});

test("saving goes on after the connection to the database has closed without a word", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    window.connections = new Set();
    IDBDatabase.prototype.transaction = function (...values) {
      window.connections.add(this);
      return transaction.apply(this, values);
    };
  });
  await app.open();
  await saved(page, 36);
  await page.evaluate(() => [...window.connections].map((connection) => connection.close()));
  await app.clickCell(0, 12);
  await saved(page, 37);
  await expect(warningOf(page)).toHaveCount(0);
});
