// A pupil's Python in the page: starting it, a verdict, a trace, and the classroom board played by it.
import { readFileSync } from "node:fs";
import { root } from "../shell.mjs";
import { medians, table, times, whole } from "./report.mjs";

const PROGRAMS = ["plain_loops", "counter_of_sets", "styles/appending", "shallow_copy", "minus_one", "same_row"];
const VERDICT_TARGET_MS = 2000;
const TARGET_SPEED = 30;
const TOP_SPEED = 60;
const PLAY_MS = 3000;

/** @typedef {import("playwright-core").Page} Page */

/**
 * The milliseconds from a click until an element is there, by the page's own clock.
 * @param {import("playwright-core").Locator} control
 * @param {string} selector
 */
const timeUntil = (control, selector) =>
  control.evaluate(async (element, selector) => {
    const start = performance.now();
    /** @type {HTMLElement} */ (element).click();
    do await new Promise((later) => setTimeout(later, 5));
    while (!document.querySelector(selector));
    return performance.now() - start;
  }, selector);

/** @param {Page} page */
const timeVerdict = (page) => timeUntil(page.getByRole("button", { name: "Run", exact: true }), ".program-verdict");

/**
 * Opens the classroom board with this program.
 * @param {Page} page
 * @param {string} name
 */
async function write(page, name) {
  await page.evaluate('vivarium.openWorld("classroom")');
  await page.getByRole("button", { name: "Write Life in Python" }).first().click();
  await page.getByRole("radio", { name: "From nothing" }).check();
  await page
    .getByRole("textbox", { name: "Your program" })
    .fill(readFileSync(`${root}tests/functions/${name}.py`, "utf8"));
}

/**
 * Generations a second, from a random board.
 * @param {import("./site.mjs").Tab} tab
 */
async function playRate({ page, run }) {
  await page.getByRole("button", { name: "Random", exact: true }).click();
  await run((stage, speed) => stage.setSpeed(speed), TOP_SPEED);
  await page.getByRole("button", { name: "Play", exact: true }).click();
  const look = () =>
    page.evaluate("vivarium.status().then(({ generation }) => [Number(generation), performance.now()])");
  const [first, start] = /** @type {number[]} */ (await look());
  await page.waitForTimeout(PLAY_MS);
  const [last, end] = /** @type {number[]} */ (await look());
  await page.getByRole("button", { name: "Pause", exact: true }).click();
  return ((last - first) * 1000) / (end - start);
}

/**
 * In the page: the slowest of many jumps along the trace's slider, each with its drawing.
 * @param {HTMLInputElement} slider
 */
async function slowestMove(slider) {
  let slowest = 0;
  for (let move = 1; move <= 50; move++) {
    const start = performance.now();
    slider.valueAsNumber = Math.floor(((move * 0.618) % 1) * Number(slider.max));
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise((rendered) => setTimeout(rendered));
    slider.getBoundingClientRect();
    slowest = Math.max(slowest, performance.now() - start);
  }
  return { slowest, lines: Number(slider.max) + 1 };
}

/** @param {import("./site.mjs").Bench} bench */
export default async function python({ site, rounds }) {
  const headings = ["Program", "First Run, ms", "Next Run, ms", "Of 2 s", "Generations a second", "Of 30"];
  const row = table(`A pupil's Python, on the classroom board at a speed of ${TOP_SPEED}`, headings, 18);
  for (const name of PROGRAMS) {
    const { first, next, rate } = await medians(rounds, () =>
      site.visit("", async (tab) => {
        await write(tab.page, name);
        return { first: await timeVerdict(tab.page), next: await timeVerdict(tab.page), rate: await playRate(tab) };
      }),
    );
    row(name, whole(first), whole(next), times(next / VERDICT_TARGET_MS), whole(rate), times(rate / TARGET_SPEED));
  }

  const traceRow = table("Its trace", ["Program", "Lines", "Opening, ms", "Slowest move, ms"], 18);
  for (const [name, opener] of [
    ["minus_one", /^Wrong cell in row/],
    ["endless", /^See it happen/],
  ]) {
    const { lines, opening, slowest } = await medians(rounds, () =>
      site.visit("", async ({ page }) => {
        await write(page, String(name));
        await timeVerdict(page);
        const opening = await timeUntil(page.getByRole("button", { name: opener }).first(), ".trace-story");
        return { opening, ...(await page.locator(".trace-slider input").evaluate(slowestMove)) };
      }),
    );
    traceRow(String(name), whole(lines), whole(opening), whole(slowest));
  }
}
