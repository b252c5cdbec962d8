// Opening large files, and files that are built to exhaust a reader.
import { gzipSync } from "node:zlib";
import { medians, megabytes, table, whole } from "./report.mjs";
import { soup } from "./workloads.mjs";

/**
 * In the page: opens the file, and notes whether its progress was reported.
 * @param {import("./site.mjs").Stage} stage
 * @param {unknown} _
 * @param {Uint8Array} file
 */
async function open(stage, _, file) {
  let showsProgress = false;
  let isRead = true;
  const watcher = setInterval(() => (showsProgress ||= stage.state.jobs.some(({ kind }) => kind === "load")), 20);
  const start = performance.now();
  await stage.board.load(file).catch(() => (isRead = false));
  clearInterval(watcher);
  return { time: performance.now() - start, isRead: Number(isRead), showsProgress: Number(showsProgress) };
}

/** @param {number} levels */
function deepMacrocell(levels) {
  const nodes = Array.from({ length: levels - 3 }, (_, index) => `${index + 4} ${index + 1} 0 0 ${index + 1}`);
  return ["[M2]", "**$**$", ...nodes, ""].join("\n");
}

/** @param {import("./site.mjs").Bench} bench */
export default async function files({ site, seed, rounds }) {
  const row = table("Opening files", ["File", "File MB", "ms", "Outcome", "Progress shown", "wasm MB"], 30);
  const samples = {
    "RLE of a 2,048² soup": () => soup(seed, 2048),
    "RLE of a 6,476² soup": () => soup(seed, 6476),
    "2000000000o!": () => "x = 0, y = 0\n2000000000o!",
    "gzip of 1 GiB": () => gzipSync(Buffer.alloc(2 ** 30, "b").fill("x = 0, y = 0\n", 0, 13)),
    "Macrocell 20,000 levels deep": () => deepMacrocell(20_000),
  };
  for (const [name, make] of Object.entries(samples)) {
    const file = make();
    const { time, isRead, showsProgress, bytes } = await medians(rounds, () =>
      site.visit(file, async ({ run, watch }) => ({ ...(await run(open)), bytes: Number((await watch())?.bytes) })),
    );
    const size = (file.length / 2 ** 20).toFixed(1);
    row(name, size, whole(time), isRead ? "read" : "refused", showsProgress ? "yes" : "no", megabytes(bytes));
  }
}
