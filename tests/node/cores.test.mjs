// A large pattern on several cores, against the same on one.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { test } from "node:test";
import { createBoard } from "../../lib/index.js";
import { soup } from "../../scripts/bench/workloads.mjs";
import { Core, initSync } from "../../www/generated/vivarium.js";

initSync({ module: readFileSync("www/generated/vivarium_bg.wasm") });

const skip = availableParallelism() < 2 && "It needs two cores.";

/** Applies commands on a bare core, which has no pool. Gives the way to run tasks on it. */
function alone(file, ...commands) {
  const core = new Core();
  const finish = (request) => Object.values(core.resume(core.start(request), Number.MAX_VALUE).output)[0];
  finish({ load: { bytes: Buffer.from(file) } });
  for (const command of commands) {
    core.apply(command);
    core.work(Number.MAX_VALUE);
  }
  return finish;
}

const step = (generations) => ({ step: { generations: `${generations}`, continues: false } });
const EXPORT = { export: { format: "macrocell", isChecked: false } };

/** Tells how many workers were sent a band meanwhile. */
async function countingBands(action) {
  const { postMessage } = MessagePort.prototype;
  let bands = 0;
  MessagePort.prototype.postMessage = function (message, transfer) {
    if (message?.leap) bands++;
    postMessage.call(this, message, transfer);
  };
  await action().finally(() => Object.assign(MessagePort.prototype, { postMessage }));
  return bands;
}

test("a large torus is shared between cores, gives the same cells, and can be stopped and gone back in", {
  skip,
}, async () => {
  const [board, file] = [await createBoard(), soup(1, 3000, "B34/S34:T3000,3000", 0.4)];
  await board.load(file);
  assert.ok((await countingBands(() => board.step(3001))) > 0);
  assert.ok((await board.export("macrocell")) === alone(file, step(3001))(EXPORT).text);
  const there = await board.status();
  await assert.rejects(board.step(100_000, { signal: AbortSignal.timeout(600) }), { name: "TimeoutError" });
  assert.deepEqual(await board.status(), there);
  await board.step(-700);
  assert.deepEqual(await board.step(700), there);
  board.dispose();
});

test("bands follow a change of rule that lies on the way", { skip }, async () => {
  const [board, file] = [await createBoard(), soup(2, 3000, "B34/S34:T3000,3000", 0.4)];
  const run = alone(file, step(1800), { setRule: { family: "B34/S348" } }, step(2500));
  const start = alone(file, step(1800), { setRule: { family: "B34/S348" } }, step(-1800));
  await board.load(`#${start("share").fragment}`);
  assert.ok((await countingBands(() => board.step(4300))) > 1);
  assert.ok((await board.export("macrocell")) === run(EXPORT).text);
  board.dispose();
});

test("a small pattern stays on one core", { skip }, async () => {
  const board = await createBoard();
  await board.load(soup(1, 200, "B34/S34:T200,200"));
  assert.equal(await countingBands(() => board.step(100_000)), 0);
  board.dispose();
});
