// The finds of the last searches, kept so that a reload goes on where it was. Any can be had again by searching.
import { createStore, delMany, entries, get, set } from "idb-keyval";
import type { Subject, Tally } from "../../runtime/search.ts";

const [VERSION, MOST_KEPT] = [1, 40];

export interface Stored {
  subject: Subject;
  tally: Tally;
  /** The number of soups at which it stops by itself. */
  until: number;
}

const store = createStore("vivarium-searches", "searches");

/** Where storage is blocked, the autosave has said so already. */
const ignore = () => undefined;

export const keyOf = ({ rule, symmetry, seed }: Subject): string => JSON.stringify([VERSION, rule, symmetry, seed]);

export const readSearch = async (key: string): Promise<Stored | undefined> => get(key, store).catch(ignore);

export const writeSearch = async ({ subject, tally, until }: Stored): Promise<void> =>
  set(keyOf(subject), { subject, tally, until, savedAt: Date.now() }, store).catch(ignore);

/** It also drops the oldest searches. */
export async function latestSearchOf(rule: string): Promise<Stored | undefined> {
  const all = (await entries<string, Stored & { savedAt: number }>(store).catch(ignore)) ?? [];
  all.sort(([, one], [, other]) => other.savedAt - one.savedAt);
  await delMany(
    all.slice(MOST_KEPT).map(([key]) => key),
    store,
  ).catch(ignore);
  return all.find(([key, { subject }]) => subject.rule === rule && key === keyOf(subject))?.[1];
}
