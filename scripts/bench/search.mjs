// `vivarium search` on one thread and on all, and the same soups on the page.
import { execFileSync } from "node:child_process";
import { root } from "../shell.mjs";
import { medians, table, times, whole } from "./report.mjs";

const SEARCHES = { Life: ["B3/S23", 30_000], HighLife: ["B36/S23", 30_000], tlife: ["B3/S2-i34q", 10_000] };

/**
 * Soups a second, from the program's start to its end.
 * @param {string} rule
 * @param {number} soups
 * @param {string[]} more
 */
function rateOfProgram(rule, soups, ...more) {
  const start = performance.now();
  execFileSync(process.execPath, [`${root}lib/vivarium.js`, "search", "--rule", rule, "--soups", `${soups}`, ...more]);
  return (1000 * soups) / (performance.now() - start);
}

/** @param {import("./site.mjs").Bench} bench */
export default async function search({ site, rounds }) {
  const row = table("Soups a second", ["Rule", "One thread", "All threads", "The page", "Page to program"]);
  for (const [name, [rule, soups]] of /** @type {[string, [string, number]][]} */ (Object.entries(SEARCHES))) {
    const { one, all, page, share } = await medians(rounds, async () => {
      const one = rateOfProgram(rule, soups, "--threads", "1");
      const all = rateOfProgram(rule, soups);
      const page = await site.visit("", ({ page }) => rateOfPage(page, rule, soups));
      return { one, all, page, share: page / all };
    });
    row(name, whole(one), whole(all), whole(page), times(share));
  }
}

/**
 * From the press of the button, with the field guide in view.
 * @param {import("playwright-core").Page} page
 * @param {string} rule
 * @param {number} soups
 */
async function rateOfPage(page, rule, soups) {
  await page.evaluate((rule) => window.vivarium?.load("o!", { rule }), rule);
  await page.getByRole("button", { name: "Rules" }).click();
  await page.getByRole("button", { name: "What lives here?" }).click();
  const start = performance.now();
  const done = await page.waitForFunction(
    (soups) => {
      const done = Number(document.querySelector(".field-guide progress")?.getAttribute("value"));
      return done >= soups && done;
    },
    soups,
    { polling: 100, timeout: 0 },
  );
  return (1000 * Number(await done.jsonValue())) / (performance.now() - start);
}
