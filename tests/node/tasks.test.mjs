// Stopping a board's slow calls, running them side by side, and disposing of the board.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { createBoard } from "vivarium-life";

const RESTLESS = "x = 4, y = 3, rule = B2/S\n2o$3bo$bo!";
const LARGE = `x = 0, y = 0\n${`${"ob2o2b".repeat(2000)}$`.repeat(3000)}!`;

const SLOW_CALLS = {
  step: (board, options) => board.step("2^40", options),
  identify: (board, options) => board.identify(options),
  load: (board, options) => board.load(LARGE, options),
};

for (const [name, call] of Object.entries(SLOW_CALLS)) {
  test(`${name} rejects with its signal's reason, and leaves the board as it was`, async () => {
    const board = await createBoard();
    await board.load(RESTLESS);
    const before = await board.step(5);
    const [stopper, reason] = [new AbortController(), new Error("Enough")];
    const running = call(board, { signal: stopper.signal });
    setTimeout(() => stopper.abort(reason), 30);
    await assert.rejects(running, (error) => error === reason);
    await assert.rejects(call(board, { signal: stopper.signal }), (error) => error === reason);
    assert.deepEqual(await board.status(), before);
    assert.equal((await board.step(-5)).population, "4");
  });

  test(`dispose ends ${name}, what waits behind it, and any later call`, async () => {
    const board = await createBoard();
    await board.load(RESTLESS);
    const calls = [call(board), board.export("rle")];
    setTimeout(() => board.dispose(), 30);
    await Promise.all(calls.map((call) => assert.rejects(call, /disposed/)));
    await assert.rejects(board.status(), /disposed/);
    board.dispose();
  });
}

test("one board answers while another is busy", async () => {
  const [busy, other] = await Promise.all([createBoard(), createBoard()]);
  await busy.load(RESTLESS);
  const running = assert.rejects(busy.step("2^40"), /disposed/);
  await other.load(new TextEncoder().encode("bo$2bo$3o!").buffer);
  assert.equal((await other.identify()).kind, "spaceship");
  busy.dispose();
  await running;
});

test("400 boards that are made and disposed of stay under 250 MB, and the program then ends", () => {
  const program = `
    import { createBoard } from "vivarium-life";
    for (let count = 0; count < 400; count++) {
      const board = await createBoard();
      await board.load("b2o$2o$bo!");
      await board.step(1000);
      if (count === 0) await board.identify();
      board.dispose();
    }
    console.log(process.resourceUsage().maxRSS / 1000);`;
  const options = { input: program, encoding: "utf8", timeout: 120_000 };
  const { status, stdout, stderr } = spawnSync(process.execPath, ["--input-type=module"], options);
  assert.equal(status, 0, stderr);
  assert.ok(Number(stdout) < 250, `${stdout.trim()} MB`);
});
