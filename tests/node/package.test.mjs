// createBoard, as the package's users call it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { createBoard } from "vivarium-life";
import { onPath } from "../../scripts/shell.mjs";

const sample = (name) => readFileSync(new URL(`../cases/${name}`, import.meta.url));
const cases = JSON.parse(sample("expected.json"));

/** The cells, counted from the corner of their box. */
async function shapeOn(board) {
  const { bounds } = await board.status();
  const rows = (await board.export("csv")).trim().split("\n").slice(1);
  return rows.map((row) => row.split(",")).map(([x, y, state]) => [x - bounds.x, y - bounds.y, Number(state)]);
}

const sorted = (cells) => cells.map(([x, y, state = 1]) => `${x},${y},${state}`).sort();

test("each sample file is read to its cells and runs to its population", async () => {
  const board = await createBoard();
  for (const { file, cells, generations, population } of cases.filter(({ refuse }) => !refuse)) {
    await board.load(sample(file));
    assert.deepEqual(sorted(await shapeOn(board)), sorted(cells), file);
    assert.equal((await board.step(generations)).population, String(population), file);
  }
});

test("each bad sample is refused by its cause, and the board stays", async () => {
  const board = await createBoard();
  const before = await board.load("bo$2bo$3o!", { rule: "B36/S23" });
  for (const { file, refuse } of cases.filter(({ refuse }) => refuse)) {
    await assert.rejects(board.load(sample(file)), { message: new RegExp(refuse, "i") }, file);
    assert.deepEqual(await board.status(), before, file);
  }
});

test("boards are independent, and a link carries one to another", async () => {
  const [one, other] = await Promise.all([createBoard({ address: "https://example.org/life/#old" }), createBoard()]);
  await one.load("bo$2bo$3o!");
  const far = await one.step(10n ** 30n);
  assert.equal(far.bounds.x, String(10n ** 30n / 4n));
  assert.equal((await other.status()).population, "0");
  const link = await one.link();
  assert.match(link, /^https:\/\/example\.org\/life\/#v2\.[\w-]+$/);
  assert.deepEqual(await other.load(link), far);
  assert.deepEqual(await other.identify(), { kind: "spaceship", period: 4, dx: 1, dy: 1 });
});

test("the examples in the manual print what they say", async () => {
  const manual = readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8");
  const examples = [...manual.matchAll(/```js\n(.*?)```/gs)];
  assert.equal(examples.length, 3);
  for (const [, input] of examples) {
    const { stdout, stderr } = spawnSync(process.execPath, ["--input-type=module"], { input, encoding: "utf8" });
    assert.deepEqual(stdout.trim().split("\n"), input.match(/(?<=console\.log.*\/\/ ).*/g), stderr);
  }
});

test("Golly opens what is written to the same cells", { skip: !onPath("bgolly") }, async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "vivarium-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const [ours, theirs] = [join(folder, "ours"), join(folder, "theirs.rle")];
  const board = await createBoard();
  const heading = `#CXRLE Pos=-70,33 Gen=12\n#N Name\n#C ${"o".repeat(30_000)}\n`;
  for (const [source, algorithm, formats] of [
    [`${heading}x=0,y=0\n90o3$b2o$2o$bo!`, "HashLife", ["rle", "plaintext", "life106", "macrocell"]],
    [`${heading}x=0,y=0,rule=B36/S23\n5o$o!`, "HashLife", ["rle", "life106", "macrocell"]],
    ["x=0,y=0,rule=B3/S23:K10*,8\n3o$o3b2o$2bo!", "HashLife", ["rle", "macrocell"]],
    [sample("rule_generations_two_letter_states.rle"), "Generations", ["rle", "macrocell"]],
  ]) {
    for (const format of formats) {
      await board.load(source);
      writeFileSync(ours, await board.export(format));
      const end = (await board.step(8)).generation;
      const expected = await shapeOn(board);
      const keepsGeneration = format === "rle" || format === "macrocell";
      rmSync(theirs, { force: true });
      spawnSync("bgolly", ["-q", "-a", algorithm, "-m", keepsGeneration ? end : "8", "-o", theirs, ours]);
      await board.load(readFileSync(theirs));
      assert.deepEqual(await shapeOn(board), expected, `${format} of ${source}`.slice(-200));
    }
  }
});

test("a server can import the element, which does nothing there, and read the package's manifest", async () => {
  await import("vivarium-life/element");
  assert.equal(createRequire(import.meta.url)("vivarium-life/package.json").name, "vivarium-life");
});

test("the build takes the versions of Node that its tools take, and says so to any other", () => {
  const require = createRequire(import.meta.url);
  assert.equal(require("vivarium-life/package.json").engines.node, require("vite/package.json").engines.node);
  const checkAs = (version) => {
    const disguise = `data:text/javascript,Object.defineProperty(process.versions, "node", { value: "${version}" })`;
    return spawnSync(process.execPath, ["--import", disguise, "scripts/check-node.mjs"], { encoding: "utf8" });
  };
  for (const version of ["20.19.0", "22.12.0", "24.0.0"]) assert.equal(checkAs(version).status, 0, version);
  for (const version of ["18.20.4", "20.18.3", "21.7.3", "22.11.0"]) {
    const { status, stderr } = checkAs(version);
    assert.equal(status, 1, version);
    assert.ok(
      stderr.startsWith(`Vivarium needs Node 20.19 or a later 20, or 22.12 or later. This is Node ${version}.`),
    );
  }
});

test("the package's types import nothing that it leaves out", () => {
  const files = readdirSync("lib/types", { recursive: true }).filter((name) => name.endsWith(".d.ts"));
  const importsOf = (file) => [...readFileSync(join("lib/types", file), "utf8").matchAll(/from "(\..*)\.ts"/g)];
  const imported = files.flatMap((file) => importsOf(file).map(([, path]) => join(file, "..", `${path}.d.ts`)));
  assert.ok(imported.length > 0);
  for (const file of imported) assert.ok(files.includes(file), file);
});

test("an invention's label is written once, however often its text is opened", async () => {
  const [board, label] = [await createBoard(), '// [[ LABEL 2 3 8 "Here" ]]'];
  await board.load(`world Bare\nsize 9 by 8\n${label}\nkind ground #222222\nkind tree #2f9e44\n`);
  const text = await board.export("world");
  assert.equal(text.split(label).length, 2);
  await board.load(text);
  assert.equal(await board.export("world"), text);
});

test("load opens a hand-in's work, and its link holds neither the name nor the task", async () => {
  const board = await createBoard();
  const [handIn] = readFileSync("tests/frozen/hand-in-1.txt", "utf8").split("\n");
  assert.equal((await board.load(handIn)).population, "3");
  assert.match(await board.link(), /#v2\.[\w-]+$/);
  await assert.rejects(board.load(handIn.slice(0, -20)), /cut off/);
});
