// A soup search from a script or a shell.
import type { Finds } from "../generated/vivarium.js";
import { runSearch, type Tally } from "../runtime/search.ts";
import type { SearchOptions } from "./search-types.ts";
import { createSession } from "./session.ts";
import { checked, errandRunner, threadsFor } from "./threads.ts";

const MOST_SOUPS = 10 ** 12;

/** The tally holds what is finished, however the search ends. */
export async function searchInto(tally: Tally, options: SearchOptions): Promise<void> {
  const { rule = "B3/S23", seed = "vivarium", symmetry = "C1", signal } = options;
  const [until, soups] = [
    checked("soups", options.soups ?? 10_000, 1, MOST_SOUPS),
    { seed: String(seed), symmetry: String(symmetry) },
  ];
  const { session, module } = await createSession();
  session.dispose();
  const { threads, run } = errandRunner(module, threadsFor(options.threads));
  await runSearch(tally, {
    until,
    threads,
    signal,
    send: (from, count, signal) => run("search", { rule: String(rule), soups, from, count }, signal) as Promise<Finds>,
    onProgress: () => options.onProgress?.(tally.soups, until),
  });
}
