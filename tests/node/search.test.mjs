// `vivarium search` and `search()`.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { setTimeout as wait } from "node:timers/promises";
import { search } from "../../lib/index.js";

const PROGRAM = ["lib/vivarium.js", "search"];
const run = (...words) => spawnSync(process.execPath, [...PROGRAM, ...words], { encoding: "utf8" });
const csvOf = (rows) => `apgcode,count,name,soup\n${rows.map((row) => `${Object.values(row)}\n`).join("")}`;

test("the census is the same on any number of threads, and from a script", async () => {
  const progress = [];
  const rows = await search({
    soups: 700,
    seed: "hạt",
    symmetry: "C2_4",
    threads: 1,
    onProgress: (...soups) => progress.push(soups),
  });
  assert.equal(run("--soups", "700", "--seed", "hạt", "--symmetry", "c2_4", "--threads", "3").stdout, csvOf(rows));
  assert.deepEqual(
    rows
      .slice(0, 2)
      .map(({ name }) => name)
      .sort(),
    ["Blinker", "Block"],
  );
  assert.deepEqual(progress.at(-1), [700, 700]);
});

test("sixteen threads draw no warning", () => {
  assert.equal(run("--soups", "400", "--threads", "16").stderr, "");
});

test("Ctrl-C prints the census of the soups that it names", async () => {
  const child = spawn(process.execPath, [...PROGRAM, "--soups", "1e9", "--rule", "HighLife"]);
  const output = { stdout: "", stderr: "" };
  for (const name of Object.keys(output))
    child[name].on("data", (text) => Object.assign(output, { [name]: output[name] + text }));
  await wait(3000);
  child.kill("SIGINT");
  assert.equal((await once(child, "close"))[0], 130);
  const soups = Number(/first (\d+) soups/.exec(output.stderr)[1]);
  assert.equal(output.stdout, csvOf(await search({ rule: "HighLife", soups })));
});

test("what cannot be searched gets the reason", async () => {
  for (const [words, cause] of [
    [["--rule", "Seeds"], /explosive/],
    [["--rule", "WireWorld"], /two states/],
    [["--symmetry", "D6"], /no symmetry “D6”/],
    [["--soups", "0"], /from 1 to/],
    [["--threads", "99"], /from 1 to 16/],
  ]) {
    const { status, stderr } = run(...words);
    assert.deepEqual([status, cause.test(stderr)], [1, true], stderr);
  }
  await assert.rejects(search({ soups: 1e9, signal: AbortSignal.timeout(200) }), { name: "TimeoutError" });
});
