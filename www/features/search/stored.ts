// The finds of the last searches, kept so that a reload goes on where it was. Any can be had again by searching.
import type { SoupSeries, Tally } from "../../runtime/search.ts";
import { recentStore } from "../../storage/recent.ts";

const VERSION = 1;
const MOST_KEPT = 40;

export interface StoredSearch {
  /** Records have always had it under this name. */
  subject: SoupSeries;
  tally: Tally;
  /** The number of soups at which it stops by itself. */
  until: number;
}

const store = recentStore<StoredSearch>("vivarium-searches", "searches", MOST_KEPT);

export const keyOf = ({ rule, symmetry, seed }: SoupSeries): string => JSON.stringify([VERSION, rule, symmetry, seed]);

export const readSearch = store.read;

export const writeSearch = (search: StoredSearch): Promise<void> => store.write(keyOf(search.subject), search);

/** The newest first. This also drops the oldest searches. */
export async function storedSearches(): Promise<StoredSearch[]> {
  const records = await store.prune();
  return records.filter(([key, { subject }]) => key === keyOf(subject)).map(([, search]) => search);
}

export const latestSearchOf = async (rule: string): Promise<StoredSearch | undefined> =>
  (await storedSearches()).find(({ subject }) => subject.rule === rule);
