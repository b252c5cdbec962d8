// The finds of the last searches, kept so that a reload goes on where it was. Any can be had again by searching.

import type { SoupSeries, Tally } from "../../runtime/search.ts";
import { recentStore } from "../../storage/recent.ts";

const [VERSION, MOST_KEPT] = [1, 40];

export interface Stored {
  subject: SoupSeries;
  tally: Tally;
  /** The number of soups at which it stops by itself. */
  until: number;
}

const store = recentStore<Stored>("vivarium-searches", "searches", MOST_KEPT);

export const keyOf = ({ rule, symmetry, seed }: SoupSeries): string => JSON.stringify([VERSION, rule, symmetry, seed]);

export const readSearch = store.read;

export const writeSearch = ({ subject, tally, until }: Stored): Promise<void> =>
  store.write(keyOf(subject), { subject, tally, until });

/** It also drops the oldest searches. */
export const latestSearchOf = async (rule: string): Promise<Stored | undefined> =>
  (await store.prune()).find(([key, { subject }]) => subject.rule === rule && key === keyOf(subject))?.[1];
