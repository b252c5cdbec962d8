// Running a soup search on from where its tally stands. The page and the program share it.
import type { Find, Finds, LongLived, SoupSearch } from "../generated/vivarium.js";
import { failureOf } from "../text/index.ts";
import { askActivity, type Queryable } from "./activities.ts";
import { type Batch, type BatchWork, runBatches } from "./batches.ts";

/** Which soups are searched. */
export type SoupSeries = Omit<SoupSearch, "soups">;

/** All that the first `soups` soups have left. */
export interface Tally {
  soups: number;
  /** By apgcode, in the order in which they were first seen. */
  finds: Map<string, Find>;
  longest: LongLived[];
}

export const emptyTally = (): Tally => ({ soups: 0, finds: new Map(), longest: [] });

export const commonestFirst = ({ finds }: Tally): Find[] =>
  [...finds.values()].sort((one, other) => other.count - one.count || (one.apgcode < other.apgcode ? -1 : 1));

/** The rows of a CSV file, after its header. */
export const rowsOf = (tally: Tally, nameOf: (apgcode: string) => string | undefined) =>
  commonestFirst(tally).map(({ apgcode, count, soups }) => ({
    apgcode,
    count,
    name: nameOf(apgcode) ?? "",
    soup: soups[0],
  }));

interface SearchWork extends Pick<BatchWork<Finds>, "until" | "threads" | "signal" | "run" | "waitForTurn"> {
  onProgress(): void;
}

/** However it ends, the tally is that of all soups up to some number. */
export async function runSearch(board: Queryable, tally: Tally, work: SearchWork): Promise<void> {
  async function take(batch: Finds, { from, count }: Batch, signal: AbortSignal): Promise<void> {
    const known = batch.finds.flatMap(({ apgcode }) => tally.finds.get(apgcode) ?? []);
    const earlier = { finds: known, longest: tally.longest };
    const soups = from + count;
    const { sum, problem } = await askActivity(board, {
      tally: { earlier, earlierKinds: tally.finds.size, batch, soups },
    });
    signal.throwIfAborted();
    for (const find of sum.finds) tally.finds.set(find.apgcode, find);
    tally.longest = sum.longest;
    tally.soups = soups;
    work.onProgress();
    if (problem) throw failureOf(problem);
  }

  const { firstSoups } = await askActivity(board, "limits");
  const common = { ...work, take, firstCount: firstSoups, allowsGaps: false };
  // The first batch tells whether the rule is explosive. It runs alone, and again if nothing came after it.
  if (tally.soups <= firstSoups) {
    Object.assign(tally, emptyTally());
    await runBatches({ ...common, from: 0, until: Math.min(work.until, firstSoups), threads: 1 });
  }
  await runBatches({ ...common, from: tally.soups });
}
