// The loop that hands out the batches of experiments and searches.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as nextTurn } from "node:timers/promises";
import { importSource } from "./source.mjs";

const { runBatches } = await importSource("www/runtime/batches.ts");

const itemsOf = ({ from, count }) => Array.from({ length: count }, (_, place) => from + place);

test("every item is taken once and in order, whichever thread finishes first", async () => {
  const taken = [];
  await runBatches({
    from: 5,
    until: 500,
    threads: 3,
    firstCount: 1,
    async run(batch) {
      for (let turns = batch.from % 7; turns > 0; turns--) await nextTurn();
      return itemsOf(batch);
    },
    async take(items) {
      await nextTurn();
      taken.push(...items);
    },
  });
  assert.deepEqual(taken, itemsOf({ from: 5, count: 495 }));
});

test("a failure stops the other threads, and what waits behind it is taken only where gaps are allowed", async () => {
  for (const [allowsGaps, expected] of [
    [false, [0]],
    [true, [0, 2]],
  ]) {
    const taken = [];
    let stopped = 0;
    async function run({ from }, signal) {
      if (from === 0 || from === 2) return from;
      if (from === 1) {
        await nextTurn();
        throw new Error("broken");
      }
      await new Promise((resume) => signal.addEventListener("abort", resume));
      stopped++;
      throw signal.reason;
    }
    const take = (item) => taken.push(item);
    await assert.rejects(
      runBatches({ from: 0, until: 99, threads: 3, firstCount: 1, allowsGaps, run, take }),
      /broken/,
    );
    await nextTurn();
    assert.deepEqual([taken, stopped], [expected, 2]);
  }
});
