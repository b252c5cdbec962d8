// Slow work: it shows progress, runs beside other work, can be stopped, and fails alone.
import { availableParallelism } from "node:os";
import { soup } from "../../scripts/bench/workloads.mjs";
import { expect, GLIDER, test } from "./site.js";

/** It grows for ever, so Identify runs until it gives up. */
const RESTLESS = "x = 4, y = 3, rule = B2/S\n2o$3bo$bo!";

const job = (page, name) => page.locator(".job").filter({ hasText: name });

async function startIdentifying(app) {
  await app.open();
  await app.board.load(RESTLESS);
  await app.button("Inspect").click();
  await app.button("Identify").click();
  await expect(job(app.page, "Identifying…")).toBeVisible();
}

test("a journey and Identify run at once, and each is cancelled alone", async ({ app, page }) => {
  await startIdentifying(app);
  const journey = page.evaluate(() => window.vivarium.step("2^40").catch(({ name }) => name));
  await job(page, "Calculating…").getByRole("button", { name: "Cancel" }).click();
  expect(await journey).toBe("AbortError");
  await job(page, "Identifying…").getByRole("button", { name: "Cancel" }).click();
  await expect(page.locator(".job")).toHaveCount(0);
  expect(await app.board.step(1)).toMatchObject({ generation: "1" });
});

test("a worker of the pool that dies fails its own task alone", async ({ app, page }) => {
  await startIdentifying(app);
  const before = await app.board.status();
  const helper = page.workers().find((worker) => /helper/.test(worker.url()));
  await helper.evaluate(() => void setTimeout(() => Reflect.apply()));
  await expect(page.locator(".finding")).toContainText("stopped unexpectedly. The board is not affected.");
  expect(await app.board.status()).toEqual(before);
  await app.board.load(GLIDER);
  expect(await app.board.identify()).toMatchObject({ kind: "spaceship" });
});

test("the board can be drawn on while a large file is read, and Cancel leaves it", async ({ app, page }) => {
  await app.open();
  await page.evaluate(() => {
    // A list is the slowest format to read.
    const pairs = Array.from({ length: 10_000 }, (_, at) => `${at},${at % 97}\n`).join("");
    window.loading = window.vivarium.load(pairs.repeat(800)).catch(({ name }) => name);
  });
  await expect(job(page, "Opening…")).toBeVisible();
  await app.clickCell(0, 12);
  await page.keyboard.press("Escape");
  expect(await page.evaluate(() => window.loading)).toBe("AbortError");
  expect(await app.cells()).toHaveLength(37);
});

test("a signal stops a call with its own reason, and the board is as it was", async ({ app, page }) => {
  await app.open();
  const before = await app.board.load(RESTLESS);
  const reasons = await page.evaluate(async () => {
    const { step, identify, load } = window.vivarium;
    const reasonOf = (call) => call.catch((reason) => reason.name);
    return [
      await reasonOf(step("2^40", { signal: AbortSignal.timeout(200) })),
      await reasonOf(identify({ signal: AbortSignal.timeout(200) })),
      await reasonOf(load("3o!", { signal: AbortSignal.abort() })),
    ];
  });
  expect(reasons).toEqual(["TimeoutError", "TimeoutError", "AbortError"]);
  expect(await app.board.status()).toEqual(before);
});

test("a large pattern is shared with a worker of the pool, and gives the cells of a run on one core", async ({
  app,
  page,
}) => {
  test.skip(availableParallelism() < 2, "It needs two cores.");
  const file = soup(1, 3000, "B34/S34:T3000,3000", 0.4);
  await app.open();
  await app.board.load(file);
  const worker = page.workers().find((worker) => !/helper/.test(worker.url()));
  await worker.evaluate(() => {
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (message, transfer) {
      globalThis.hasSentBand ||= Boolean(message?.leap);
      postMessage.call(this, message, transfer);
    };
  });
  const shared = await app.board.step(4000);
  expect(await worker.evaluate(() => globalThis.hasSentBand)).toBe(true);
  await app.board.load(file);
  await app.onStage((stage) => stage.host.measure("timeBoard", 4000));
  expect(await app.board.status()).toEqual(shared);
});
