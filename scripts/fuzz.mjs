// npm run fuzz -- files|rules|links|inventions [SECONDS] runs libFuzzer on one reader, which needs a C++ compiler. What it
// learns and finds stays in target/fuzz/. npm run fuzz -- page [SECONDS] runs the browser's model test on new seeds.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inflateSync } from "node:zlib";
import { outputOf, root, run, runPackage, stop } from "./shell.mjs";

/** @param {string} folder */
const filesIn = (folder) => readdirSync(join(root, folder)).map((name) => readFileSync(join(root, folder, name)));
const cases = filesIn("tests/cases").filter((bytes) => bytes.length < 2000);
const links = filesIn("tests/frozen").flatMap((bytes) => bytes.toString().match(/^v\d\.[\w-]+/gm) ?? []);

/** @type {Record<string, (string | Buffer)[]>} */
const seeds = {
  files: [...cases, "x,y,state\n1,2,1\n3,4,1\n", ",0,1,2\n0,0,1,0\n1,0,0,1\n2,1,1,1\n", "[(1, 0), (2, 1)]"],
  rules: [
    ...cases.flatMap((bytes) => /(?<=rule = ).*/.exec(bytes.toString()) ?? []),
    readFileSync(join(root, "src/cells/rule/WireWorld.rule")),
    "@RULE T\n@TABLE\nn_states:3\nneighborhood:hexagonal\nsymmetries:rotate6reflect\nvar a={1,2}\n0,a,a,0,0,0,1,a\n",
    "@RULE T\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=5\n1 0 1\n2 0 0\n3 1 1\n4 2 2\n5 3 3\n",
  ],
  inventions: filesIn("src/world/invention/starters").map((bytes) => `${bytes}`.replace(/.*size \d+ by \d+/s, "")),
  links: [
    ...links.flatMap((link) => [link, inflateSync(Buffer.from(link.slice(3), "base64url"))]),
    "https://example.org/#rle=bo$2bo%243o!&rule=B36/S23",
    "#world=rumour&seed=7",
  ],
};

const [reader = "", seconds = "600"] = process.argv.slice(2);
if (reader === "page") {
  run(process.execPath, ["scripts/build.mjs", "--quick"]);
  const seed = process.env.VIVARIUM_SEED ?? `${Date.now() % 1e9}`;
  const env = { ...process.env, VIVARIUM_SEED: seed, VIVARIUM_SECONDS: seconds };
  runPackage("@playwright/test", "playwright", ["test", "model.spec"], { env });
  process.exit();
}
const folder = join(root, "target", "fuzz");
const corpus = join(folder, reader);
for (const [index, seed] of (seeds[reader] ?? stop("Name files, rules, links, inventions or page.")).entries()) {
  mkdirSync(corpus, { recursive: true });
  writeFileSync(join(corpus, `seed-${index}`), seed);
}

// With a named target, build scripts are left without the instrumentation.
const host = /host: (.*)/.exec(outputOf("rustc", ["-vV"]) ?? "")?.[1] ?? stop("Rust is not installed.");
const coverage = ["level=4", "inline-8bit-counters", "pc-table", "trace-compares"];
const flags = [
  "--cfg=fuzzing",
  "-Cpasses=sancov-module",
  ...coverage.map((option) => `-Cllvm-args=-sanitizer-coverage-${option}`),
];
const build = ["--release", "--manifest-path", "tests/fuzz/Cargo.toml", "--target", host, "--target-dir", folder];
const limits = [`-max_total_time=${seconds}`, "-max_len=2000", "-timeout=60", "-rss_limit_mb=2048"];
run("cargo", ["run", ...build, "--", corpus, `-artifact_prefix=${corpus}-`, "-print_final_stats=1", ...limits], {
  env: { ...process.env, READER: reader, RUSTFLAGS: flags.join(" ") },
});
