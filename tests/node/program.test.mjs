// The `vivarium` program.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PROGRAM, path, vivarium } from "./program.mjs";

const GLIDER = "bo$2bo$3o!";

test("run prints the result, and nothing else", () => {
  const stdout = "#CXRLE Pos=1,1 Gen=4\nx = 3, y = 3, rule = B36/S23\nbo$2bo$3o!\n";
  assert.deepEqual(vivarium("run - --generations 4 --rule HighLife", GLIDER), { status: 0, stdout, stderr: "" });
  assert.equal(
    JSON.parse(vivarium("run macrocell_gzip.mc.gz --generations 2^3 --format json").stdout).population,
    "36",
  );
  assert.equal(vivarium("run - --format csv", "2o!").stdout, "x,y,state\n0,0,1\n1,0,1\n");
});

test("run warns on standard error", () => {
  const { status, stdout, stderr } = vivarium("run rle_no_bang.rle --generations 8 --format json");
  assert.deepEqual([status, JSON.parse(stdout).population], [0, "36"]);
  assert.match(stderr, /^vivarium: warning: .*cut off/);
});

test("run takes a rule file", () => {
  const rule = readFileSync(path("../../src/cells/rule/WireWorld.rule"), "utf8").replace("WireWorld", "Mine");
  const { stdout } = vivarium("run rule_wireworld.rle --rule-file - --rule Mine --generations 1", rule);
  assert.match(stdout, /rule = Mine\n\.CBA2C\$.*@RULE Mine/s);
});

test("world prints a row a step, the same for the same seed", () => {
  const line = "world rumour --steps 5 --set width=30 --set height=20";
  const { stdout, stderr } = vivarium(line);
  const [header, ...rows] = stdout.trim().split("\n");
  assert.equal(header, "generation,unaware,spreading,stifled");
  const totals = rows.map((row) => row.split(",").map(Number)).map(([step, a, b, c]) => [step, a + b + c]);
  assert.deepEqual(
    totals,
    [0, 1, 2, 3, 4, 5].map((step) => [step, 600]),
  );
  assert.equal(vivarium(`${line} ${/--seed \d+/.exec(stderr)}`).stdout, stdout);
  for (const steps of ["1e2", "10^2"]) {
    assert.match(vivarium(`world console --steps ${steps}`).stdout, /\n100,\d+\n$/);
  }
  assert.equal(
    vivarium("world console --steps 2 --set start=full").stdout,
    "generation,population\n0,1250\n1,146\n2,280\n",
  );
});

test("world takes its seed from --set too", () => {
  const line = "world predators --steps 2";
  const expected = vivarium(`${line} --seed 5`);
  assert.deepEqual(vivarium(`${line} --set seed=5`), expected);
  assert.deepEqual(vivarium(`${line} --set seed=5 --seed 5`), expected);
});

test("a failure names its cause, prints no result and exits non-zero", () => {
  for (const [line, status, cause] of [
    ["fly", 2, /not a command/],
    ["run", 2, /file is missing/],
    ["run a b", 2, /“b” is one argument too many/],
    ["run - --speed 3", 2, /--speed/],
    ["run - --format png", 2, /rle, plaintext/],
    ["run missing.rle", 1, /missing\.rle: There is no such file/],
    ["run .", 1, /folder/],
    ["run refuse_15.rle", 1, /refuse_15\.rle: Line 2: .*state 3/],
    ["run - --generations soon", 1, /soon/],
    ["run rle_crlf.rle --rule B9", 1, /^(?!.*rle_crlf).*--rule.*B9/s],
    ["run rule_wireworld.rle --format plaintext", 1, /only dead and live/],
    ["run - --rule-file rle_crlf.rle", 1, /@RULE/],
    ["run ../../src/cells/rule/WireWorld.rule", 1, /--rule-file/],
    ["world mars", 1, /rumour/],
    ["world rumour --set colour=red", 1, /farContacts/],
    ["world rumour --set width", 2, /KEY=VALUE/],
    ["world rumour --seed 4 --set seed=5", 2, /disagree/],
    ["world rumour --set seed=soon", 2, /whole number/],
    ["world rumour --steps 1.5", 2, /whole number/],
    ["serve --port 70000", 2, /65535/],
  ]) {
    const result = vivarium(line, GLIDER);
    assert.deepEqual([result.status, result.stdout], [status, ""], line);
    assert.match(result.stderr, cause, line);
  }
});

test("--help describes every command", () => {
  assert.match(vivarium("--help").stdout, /vivarium serve.*vivarium run.*vivarium world/s);
  assert.match(vivarium("run --help").stdout, /^vivarium run.*--rule-file/s);
});

test("serve gives the site and nothing beside it", async (context) => {
  const server = spawn(process.execPath, [PROGRAM, "serve", "--port", "0"]);
  context.after(() => server.kill());
  const [address, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(await once(server.stdout, "data"));
  assert.equal(await (await fetch(`${address}?a=b`)).text(), readFileSync(path("../../dist/index.html"), "utf8"));
  for (const wrong of ["package.json", "..%2fpackage.json", "%", "assets"]) {
    assert.equal((await fetch(address + wrong)).status, 404, wrong);
  }
  assert.match(vivarium(`serve --port ${port}`).stderr, /in use/);
});
