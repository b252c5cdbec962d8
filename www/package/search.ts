// A soup search from a script or a shell.
import { runSearch, type Tally } from "../runtime/search.ts";
import type { SearchOptions } from "./search-types.ts";
import { createSession } from "./session.ts";
import { checked, jobRunner, threadsFor } from "./threads.ts";

const MOST_SOUPS = 10 ** 12;

/** The tally holds what is finished, however the search ends. */
export async function searchInto(tally: Tally, options: SearchOptions): Promise<void> {
  const until = checked("soups", options.soups ?? 10_000, 1, MOST_SOUPS);
  const rule = String(options.rule ?? "B3/S23");
  const soups = { seed: String(options.seed ?? "vivarium"), symmetry: String(options.symmetry ?? "C1") };
  const { session, module } = await createSession();
  try {
    const runner = jobRunner(module, threadsFor(options.threads));
    await runSearch(session, tally, {
      until,
      threads: runner.threads,
      signal: options.signal,
      run: (batch, signal) => runner.run("search", { rule, soups, ...batch }, signal),
      onProgress: () => options.onProgress?.(tally.soups, until),
    });
  } finally {
    session.dispose();
  }
}
