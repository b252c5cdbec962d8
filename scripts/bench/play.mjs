// Playing, pausing and going back, on a 1,000 × 1,000 soup.
import { medians, megabytes, table, whole } from "./report.mjs";
import { soup } from "./workloads.mjs";

/** @typedef {import("./site.mjs").Stage} Stage */

/**
 * In the page: plays for a while. A speed of null is the top speed.
 * @param {Stage} stage
 * @param {{ speed: number | null, milliseconds: number }} job
 */
export async function playFor(stage, { speed, milliseconds }) {
  const first = stage.state.generation;
  stage.setSpeed(speed ?? Number.POSITIVE_INFINITY);
  const start = performance.now();
  await stage.host.play();
  await new Promise((played) => setTimeout(played, milliseconds));
  const asked = performance.now();
  await stage.host.pause();
  const end = performance.now();
  return { generations: Number(stage.state.generation - first), time: end - start, pause: end - asked };
}

/**
 * In the page: the longest of several steps back from generation 10,000.
 * @param {Stage} stage
 */
async function goBack({ board }) {
  await board.step(10_000);
  let longest = 0;
  for (let count = 0; count < 50; count++) {
    const start = performance.now();
    await board.step(-1);
    longest = Math.max(longest, performance.now() - start);
  }
  return { longest };
}

/** @param {import("./site.mjs").Bench} bench */
export default async function play({ site, seed, rounds }) {
  const row = table("Playing a 1,000 × 1,000 soup at 1280 × 800", ["Figure", "Measured"], 64);
  const file = soup(seed, 1000);
  /** @type {<Result>(engine: "automatic" | "tiles", use: (tab: import("./site.mjs").Tab) => Promise<Result>) => Promise<Result>} */
  const withSoup = (engine, use) =>
    site.visit(file, async (tab) => {
      await tab.run(
        ({ host, board }, engine, file) => host.configure(engine, 1024).then(() => board.load(file)),
        engine,
      );
      await tab.watch();
      return use(tab);
    });

  const paced = await medians(rounds, () =>
    withSoup("automatic", async ({ run, watch }) => {
      const before = await watch();
      const { generations, time } = await run(playFor, { speed: 60, milliseconds: 5000 });
      const after = await watch();
      const frames = Math.min(Number(after?.frames) - Number(before?.frames), generations);
      return { rate: (frames / time) * 1000, bytes: Number(after?.bytes) };
    }),
  );
  row("Frames a second, at one generation a frame", paced.rate.toFixed(1));
  row("wasm memory meanwhile, MB", megabytes(paced.bytes));

  const top = await medians(rounds, async () => {
    // Pinned, so that the three runs do the same work.
    const played = await withSoup("tiles", ({ run }) => run(playFor, { speed: null, milliseconds: 2000 }));
    const unseen = await withSoup("tiles", ({ run }) =>
      run(({ host }, count) => host.measure("timeBoard", count), played.generations),
    );
    const bare = await withSoup("tiles", ({ run }) =>
      run(({ host }, count) => host.measure("timeEngine", count), played.generations),
    );
    return { pause: played.pause, seen: unseen / played.time, history: 1 - bare / unseen };
  });
  row("Pause at top speed, ms", whole(top.pause));
  row("Top speed with the picture, as a share of that without", `${whole(100 * top.seen)}%`);
  row("Share of top speed that history takes", `${whole(100 * top.history)}%`);

  const { longest } = await medians(rounds, () => withSoup("automatic", ({ run }) => run(goBack)));
  row("Back after 10,000 generations, the longest of 50, ms", whole(longest));
}
