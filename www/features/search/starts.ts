// The ways in which a search begins. Each takes the place of the one before.
import type { SoupSearch } from "../../generated/vivarium.js";
import { emptyTally, type SoupSeries } from "../../runtime/search.ts";
import { stage } from "../../state/board.ts";
import { leavePage, openPage } from "../../state/route.ts";
import { tab } from "../../storage/tab.ts";
import { currentSearch, RunningSearch } from "./search.ts";
import { keyOf, latestSearchOf, readSearch, type StoredSearch, storedSearches } from "./stored.ts";

const newSearch = (subject: SoupSeries): StoredSearch => ({ subject, tally: emptyTally(), until: 0 });

function makeCurrent(stored: StoredSearch, soupsOnRecord?: number): RunningSearch {
  currentSearch.value?.stop();
  currentSearch.value = new RunningSearch(stored, soupsOnRecord);
  return currentSearch.value;
}

/** Goes on from what is stored of the same soups. */
export async function searchSeries(series: SoupSeries): Promise<void> {
  makeCurrent((await readSearch(keyOf(series))) ?? newSearch(series)).goOn();
}

/** Goes on with the last search of a rule, or begins one. */
export async function searchRule(rule: string): Promise<void> {
  const current = currentSearch.value;
  if (current?.series.rule !== rule || current.problem.value) {
    makeCurrent((await latestSearchOf(rule)) ?? newSearch({ rule, seed: "vivarium", symmetry: "C1" })).goOn();
  }
  openPage("fieldGuide");
}

/** Searches exactly the soups that a link names. What is stored of them is built on, unless it has gone further. */
export async function repeatSearch({ rule, seed, symmetry, soups }: SoupSearch): Promise<void> {
  const subject = { rule, seed, symmetry };
  const stored = (await readSearch(keyOf(subject)))?.tally ?? emptyTally();
  const hasGoneFurther = stored.soups > soups;
  const tally = hasGoneFurther ? emptyTally() : stored;
  void makeCurrent({ subject, tally, until: soups }, hasGoneFurther ? stored.soups : 0).run();
  openPage("fieldGuide");
  // Once the search has begun it needs the board no more.
  await stage.apply({ setActivity: null });
}

/** After a reload: the search that this tab was running goes on, and one that was stopped is only shown. */
export async function resumeSearch(): Promise<void> {
  const key = tab.read().search;
  const stored = key ? await readSearch(key) : (await storedSearches())[0];
  if (currentSearch.value) return;
  if (!stored) return leavePage("fieldGuide");
  const search = makeCurrent(stored);
  if (key) void search.run();
}
