// Each look on a 1920 × 1080 view that a soup fills: its frames a second, and what it leaves of the top speed.
import { playFor } from "./play.mjs";
import { medians, table, whole } from "./report.mjs";
import { soup } from "./workloads.mjs";

const LOOKS = /** @type {const} */ (["plain", "embers", "aurora", "ages", "soft", "projector"]);
const SCREEN = { width: 1920, height: 1080 };
/** With a pixel to a cell there is most to keep track of, and from four on the cells have shapes. */
const CELL_SIZES = [1, 4];

/**
 * In the page: opens the soup afresh, in a look.
 * @param {import("./site.mjs").Stage} stage
 * @param {{ look: (typeof LOOKS)[number], size: number }} view
 * @param {Uint8Array} file
 */
async function show(stage, { look, size }, file) {
  await Promise.all([stage.host.configure("tiles", 1024), stage.board.load(file)]);
  const { x, y } = stage.viewport.camera;
  stage.setLook(look);
  stage.setFollowing(false);
  stage.moveTo({ x, y, zoom: Math.log2(size) });
  await stage.board.step(1);
}

/** @param {import("./site.mjs").Bench} bench */
export default async function looks({ site, seed, rounds }) {
  const headings = ["Look", ...CELL_SIZES.map((size) => `Frames, ${size} px`), "Top speed, of plain"];
  const row = table("Looks at 1920 × 1080, in frames a second by the size of a cell", headings);
  /** @param {import("./site.mjs").Tab} tab */
  const measure = async ({ run, watch }) => {
    /** @type {(look: (typeof LOOKS)[number], size: number, speed: number | null) => Promise<Record<string, number>>} */
    const play = async (look, size, speed) => {
      await run(show, { look, size });
      const before = await watch();
      const { generations, time } = await run(playFor, { speed, milliseconds: 1500 });
      const frames = Math.min(Number((await watch())?.frames) - Number(before?.frames), generations);
      return { frames: (frames / time) * 1000, generations: generations / time };
    };
    await play("soft", 4, 60);
    for (const look of LOOKS) {
      const { small, large, share } = await medians(rounds, async () => {
        const small = await play(look, CELL_SIZES[0], 60);
        const large = await play(look, CELL_SIZES[1], 60);
        const own = await play(look, 4, null);
        const plain = await play("plain", 4, null);
        return { small: small.frames, large: large.frames, share: own.generations / plain.generations };
      });
      row(look, small.toFixed(1), large.toFixed(1), `${whole(100 * share)}%`);
    }
  };
  await site.visit(soup(seed, SCREEN.width), measure, SCREEN);
}
