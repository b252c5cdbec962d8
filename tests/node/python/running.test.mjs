// Real Python with the harness: results, errors, whole programs, and the limits.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { after, test } from "node:test";
import { importSource } from "../source.mjs";
import { startPythonInNode } from "./start.mjs";

const python = await startPythonInNode();
after(() => python.stop());

async function callOnce(source, ...values) {
  await python.load(source);
  return (await python.call("step", [values]))[0];
}

test("a batch tells results, changes in place, printing and errors, each by itself", async () => {
  await python.load("def step(grid):\n    print('at', len(grid))\n    grid[0][0] = True\n    return {1}, (2, 0.5)");
  const [first, second, third] = await python.call("step", [[[[0, 1]]], [[]], [[[1]]]]);
  assert.deepEqual(first.returned, [{ type: "set" }, [2, 0.5]]);
  assert.deepEqual([first.arguments, first.printed], [[[[true, 1]]], "at 1\n"]);
  assert.deepEqual([second.error.name, second.error.line, third.error], ["IndexError", 3, undefined]);
});

test("an error has the pupil's own line, even from inside a library", async () => {
  const { error } = await python.load("x = 1\ndef step(grid)\n    pass");
  assert.deepEqual([error.kind, error.line, error.column], ["syntax", 2, 15]);
  assert.equal((await callOnce("import random\ndef step():\n    return random.choice([])")).error.line, 3);
  assert.match((await callOnce("def step(grid):\n    return grids", 0)).error.message, /Did you mean: 'grid'/);
  assert.equal((await callOnce("def step():\n    return step()")).error.name, "RecursionError");
  assert.equal((await callOnce("def step():\n    exit()")).error.name, "SystemExit");
});

test("a program's own endless main loop does not keep its step from being called", async () => {
  const source = "import time\nROWS = 4\ndef step():\n    return ROWS\nwhile True:\n    print('.')\n    time.sleep(9)";
  const { functions, globalsRead, wasCut, error } = await python.load(source);
  assert.deepEqual([functions, globalsRead, wasCut, error], [{ step: 0 }, { step: ["ROWS"] }, true, undefined]);
  assert.equal((await python.call("step", [[]]))[0].returned, 4);
});

test("a whole program runs briefly, with its questions answered and the same chance each time", async () => {
  const source = `
import os, random
from time import sleep
if __name__ == "__main__":
    size = int(input("Size? "))
    while input("Go on (y/n)? ") == "y":
        os.system("cls" if os.name == "nt" else "clear")
        print(random.random())
        sleep(60)`;
  const run = await python.runProgram(source);
  assert.match(run.printed, /^Size\? 10\nGo on \(y\/n\)\? y\n\n0\.\d+\nGo on/);
  assert.deepEqual([run.wasCut, run.error], [true, undefined]);
  assert.deepEqual(await python.runProgram(source), run);
  assert.deepEqual(await python.runProgram("import sys\nprint(1)\nsys.exit()"), { printed: "1\n", wasCut: false });
});

test("the limits on size, output and memory are named, and Python goes on working", async () => {
  assert.equal((await python.load(`#${"é".repeat(32 * 1024)}`)).error.kind, "size");
  const printing = await callOnce("def step():\n    while True:\n        print('x' * 999)");
  assert.deepEqual([printing.error.kind, printing.error.line, printing.printed.length], ["output", 3, 1048000]);
  for (const growing of ["rows.append([0] * 9)", "rows += rows + [0]"]) {
    const { error } = await callOnce(`rows = []\ndef step():\n    global rows\n    while True: ${growing}`);
    assert.deepEqual([error.kind, error.line], ["memory", 4], growing);
  }
  assert.equal((await callOnce("def step():\n    return [[0] * 9999] * 9999")).error.kind, "memory");
  assert.equal((await callOnce("def step():\n    return len([0] * 10_000_000)")).returned, 10_000_000);
});

test("an endless loop ends the batch with its line, also if it catches errors", async () => {
  await python.load("def step():\n    while True:\n        try: len([])\n        except Exception: pass");
  const calls = await python.call("step", [[], [], []]);
  assert.deepEqual(
    calls.map(({ error }) => [error.kind, error.line >= 2]),
    [["time", true]],
  );
});

test("an operation that Python cannot interrupt ends the worker, and the next call has the source again", async () => {
  await python.load("def step(n):\n    return sum(range(n))");
  assert.equal((await python.call("step", [[2 ** 50]]))[0].error.kind, "time");
  assert.equal((await python.call("step", [[4]]))[0].returned, 6);
});

test("stop rejects what is running and waiting, and a new worker has nothing of the old one", async () => {
  await python.load("import math\ndef step():\n    math.pi = 3\ndef spin():\n    while True: pass");
  await python.call("step", [[]]);
  const requests = [python.call("spin", [[]]), python.call("spin", [[]])];
  setTimeout(() => python.stop());
  for (const { reason } of await Promise.allSettled(requests)) assert.equal(reason.name, "AbortError");
  assert.equal((await callOnce("import math\ndef step():\n    return math.pi")).returned, Math.PI);
});

test("a reply that is not what was asked for is a crash", async () => {
  const { Python } = await importSource("www/python/python.ts");
  const replies = [
    null,
    { type: "started" },
    ...["{", "[]", '[{"returned":1}]', 7].map((json) => ({ type: "reply", json })),
  ];
  for (const reply of replies) {
    const mocked = new Python((_snapshot, onMessage) => {
      setTimeout(() => onMessage({ type: "started" }));
      return { send: () => setTimeout(() => onMessage(reply)), close() {} };
    });
    assert.equal((await mocked.call("step", [[]]))[0].error.kind, "crash", JSON.stringify(reply));
  }
});

test("the npm package holds Pyodide once, and does not depend on it", () => {
  const { files, dependencies = {} } = JSON.parse(readFileSync("package.json", "utf8"));
  const packed = files
    .filter((entry) => statSync(entry, { throwIfNoEntry: false })?.isDirectory())
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`));
  const holders = packed.filter(
    (file) => statSync(file).isFile() && readFileSync(file).includes("Py_EmscriptenSignalBuffer"),
  );
  assert.equal(holders.length, 1, holders.join());
  assert.equal(dependencies.pyodide, undefined);
});
