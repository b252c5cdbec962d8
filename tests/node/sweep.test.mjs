// Experiments, from the package and from the program.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { sweep } from "vivarium-life";

const FOREST = "src/world/invention/starters/forest-fire.world";
const vivarium = (words, input) =>
  spawnSync(process.execPath, ["lib/vivarium.js", ...words.split(" ")], { encoding: "utf8", input });
const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;

test("an experiment finds the rumour's limit of 0.203", async () => {
  const rows = await sweep({
    world: "rumour",
    vary: { farContacts: [1] },
    seeds: 8,
    steps: 9999,
    parameters: { width: 200, height: 200, spreaders: 20 },
  });
  assert.ok(rows.every(({ generation, measures }) => generation < 100 && measures.spreading === 0));
  assert.ok(Math.abs(mean(rows.map(({ measures }) => measures.unaware / 40_000)) - 0.203) < 0.003);
});

test("an experiment finds the forest's threshold between 58% and 61%", async () => {
  const rows = await sweep({
    world: readFileSync(FOREST, "utf8"),
    vary: { cover: "0.55..0.64/4" },
    seeds: 5,
    steps: 9999,
  });
  const burnt = (cover) =>
    mean(
      rows.filter(({ settings }) => settings.cover === cover).map(({ measures: { ash, tree } }) => ash / (ash + tree)),
    );
  assert.deepEqual(
    [0.55, 0.58, 0.61, 0.64].map((cover) => burnt(cover) > 0.5),
    [false, false, true, true],
  );
});

test("all of the food chain is alive after 2,000 steps in at least 18 of 20 seeds", async () => {
  const rows = await sweep({ world: "food-chain", vary: { eagles: [20] }, seeds: 20, steps: 2000 });
  assert.ok(rows.filter(({ measures }) => Object.values(measures).every(Boolean)).length >= 18);
});

test("each row is that of `world`, and they come in one order on any number of threads", () => {
  for (const [world, key, values] of [
    ["evolution", "mutation", "0,0.5"],
    [FOREST, "cover", "0.5,0.7"],
  ]) {
    const command = `sweep ${world} --vary ${key}=${values} --vary width=20..30/2 --set height=20 --seeds 3 --steps 40`;
    const [one, three] = [1, 3].map((threads) => vivarium(`${command} --threads ${threads}`).stdout);
    assert.equal(three, one);
    const [headings, ...rows] = one
      .trim()
      .split("\n")
      .map((line) => line.split(","));
    assert.deepEqual(
      rows.map((row) => row.slice(0, 3).join()),
      values
        .split(",")
        .flatMap((value) => ["20", "30"].flatMap((width) => [1, 2, 3].map((seed) => `${value},${width},${seed}`))),
    );
    for (const [value, width, seed, ...rest] of [rows[1], rows[11]]) {
      const alone = vivarium(
        `world ${world} --set ${key}=${value} --set width=${width} --set height=20 --seed ${seed} --steps 40`,
      ).stdout.split("\n");
      assert.deepEqual([alone[0], alone[Number(rest[0]) + 1]], [`${headings.slice(3)}`, `${rest}`]);
    }
  }
});

test("bad ranges, unknown settings and wrong files are refused by their cause", () => {
  for (const [words, cause, input] of [
    ["sweep rumour", "--vary is missing"],
    ["sweep rumour --vary far=1", "no parameter “far”"],
    ["sweep rumour --vary farContacts=0..2/5", "from 0 to 1, not “2”"],
    ["sweep rumour --vary farContacts=0..1", "FROM..TO/COUNT"],
    ["sweep rumour --vary width=8..9/5", "no 5 different values"],
    ["sweep rumour --vary width=9 --set width=9", "cannot be set as well"],
    ["sweep rumour --vary farContacts=0..1/1001 --seeds 1000", "past the limit of 1000000"],
    ["sweep rumour --vary width=9 --threads 17", "from 1 to 16"],
    ["sweep console --vary start=full", "classic board"],
    ["world nowhere.world", "nowhere.world: There is no such file."],
    ["world -", "This is no invention.", "3o!"],
    ["world -", "standard input: Line 2: Each side", "world W\nsize 9 by 2"],
  ]) {
    const { status, stdout, stderr } = vivarium(words, input);
    assert.ok(status > 0 && stdout === "" && stderr.includes(cause), `${words}: ${stderr}`);
  }
});

test("Ctrl-C prints what is finished, and a signal stops `sweep`", async () => {
  const child = spawn(
    process.execPath,
    "lib/vivarium.js sweep predators --vary catchChance=0..1/101 --seeds 999 --steps 9".split(" "),
  );
  let output = "";
  child.stdout.on("data", (data) => {
    output += data;
    if (output.split("\n").length > 5 && !child.killed) child.kill("SIGINT");
  });
  assert.deepEqual(await once(child, "close"), [130, null]);
  assert.match(output, /^catchChance,seed,.*\n(0,\d+,9(,\d+){5}\n){4,}$/);

  const stop = new AbortController();
  const options = { world: "predators", vary: { catchChance: [1] }, seeds: 9999, signal: stop.signal };
  await assert.rejects(sweep({ ...options, onProgress: () => stop.abort("enough") }), (reason) => reason === "enough");
});
