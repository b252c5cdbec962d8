// From dropping a class's files on the page until it shows every verdict, and the pictures that are in sight.
import { readFileSync } from "node:fs";
import { root } from "../shell.mjs";
import { medians, table, times, whole } from "./report.mjs";

const SIZES = [30, 200];

/** @typedef {{ board: string, activity?: any, steps: number, printout?: string }} Lesson */
/** @type {Record<string, Lesson>} */
const LESSONS = {
  puzzle: {
    board: "b2o$2o$bo!",
    activity: {
      kind: "puzzle",
      name: "",
      task: "Stop the R-pentomino.",
      hint: "",
      allowance: { cells: 3, area: null, sliders: [], brushes: [] },
      goal: { aim: "dead", generations: 500, value: 0, measure: "population", area: null, picture: "" },
    },
    steps: 50,
  },
  printout: { board: "3o!", steps: 0, printout: readFileSync(`${root}tests/printouts/slip_in_place_wide.txt`, "utf8") },
  world: { board: "#world=predators", steps: 300 },
};

/**
 * In the page: sets a task, and has each pupil change two cells, run the board and hand in.
 * @param {import("./site.mjs").Stage} stage
 * @param {Lesson & { pupils: number }} lesson
 */
async function teach(stage, { board, activity, steps, printout, pupils }) {
  const bytesOf = (/** @type {string} */ text) => new TextEncoder().encode(text);
  await stage.open({ bytes: bytesOf(board), activity });
  const task = await stage.run({ assign: { title: "Lesson", questions: [{ text: "Why?", kind: "plain" }] } });
  const links = [];
  for (let pupil = 0; pupil < pupils; pupil++) {
    await stage.open({ bytes: bytesOf(task.fragment) });
    const [x, y] = [pupil % 15, Math.floor(pupil / 15)];
    await stage.apply({ stroke: { from: [x, y], to: [x + 1, y], state: 1, continues: false } });
    await stage.step(steps);
    const handed = printout ? { bytes: bytesOf(printout), corrections: {} } : undefined;
    const words = { name: `Pupil ${pupil}`, answers: [`It is number ${pupil}.`], printout: handed };
    links.push(`${stage.address}#${(await stage.run({ handIn: words })).fragment}`);
  }
  return links;
}

/**
 * In the page.
 * @param {unknown} _stage
 * @param {string[]} links
 */
async function dropAndWait(_stage, links) {
  const dataTransfer = new DataTransfer();
  for (const [number, link] of links.entries()) dataTransfer.items.add(new File([link], `${number}.txt`));
  const start = performance.now();
  dispatchEvent(new DragEvent("drop", { dataTransfer }));
  const all = (/** @type {string} */ selector) => [...document.querySelectorAll(selector)];
  const timeUntil = async (/** @type {() => boolean} */ isDone) => {
    while (!isDone()) await new Promise((waited) => setTimeout(waited, 20));
    return performance.now() - start;
  };
  const isJudged = (/** @type {Element} */ verdict) => verdict.textContent !== "Checking…";
  const verdicts = await timeUntil(() => all(".wall .standing").filter(isJudged).length === links.length);
  if (all(".wall [data-tone=doubt]").length > 0) throw new Error("A hand-in was not read.");
  const { bottom } = all("dialog .content")[0].getBoundingClientRect();
  const isInSight = (/** @type {Element} */ picture) => picture.getBoundingClientRect().top < bottom;
  const pictures = await timeUntil(() => !all(".wall canvas[aria-busy]").some(isInSight));
  return { verdicts, pictures };
}

/** @param {import("./site.mjs").Bench} bench */
export default async function classes({ site, rounds }) {
  const headings = SIZES.flatMap((size) => [`${size}: verdicts ms`, `${size}: pictures ms`]);
  const row = table("A class", ["Hand-ins", ...headings, `${SIZES[1]} ÷ ${SIZES[0]}`]);
  for (const [name, lesson] of Object.entries(LESSONS)) {
    const links = await site.visit("", ({ run }) => run(teach, { ...lesson, pupils: Math.max(...SIZES) }));
    const drop = (/** @type {number} */ size) => site.visit("", ({ run }) => run(dropAndWait, links.slice(0, size)));
    // The two sizes take turns, so that a busy machine slows both alike.
    const { ratio, ...figures } = await medians(rounds, async () => {
      const small = await drop(SIZES[0]);
      const large = await drop(SIZES[1]);
      return {
        smallVerdicts: small.verdicts,
        smallPictures: small.pictures,
        largeVerdicts: large.verdicts,
        largePictures: large.pictures,
        ratio: large.pictures / small.pictures,
      };
    });
    row(name, ...Object.values(figures).map(whole), times(ratio));
  }
}
