// Finding patterns in the library. Links and the element use this too, so it knows nothing of the page.
import { failure } from "../text/index.ts";
import { type Entry, PATTERNS } from "./patterns.ts";

/** Lower-case words, without accents or apostrophes. */
export const wordsOf = (phrase: string): string[] =>
  phrase
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\p{M}'’]/gu, "")
    .match(/[\p{L}\p{N}/]+/gu) ?? [];

/** The name as it stands in a link, such as `gosper-glider-gun`. */
export const idOf = (name: string): string => wordsOf(name).join("-");

const SHORT_NAMES = new Map([
  ["lwss", "lightweight-spaceship"],
  ["mwss", "middleweight-spaceship"],
  ["hwss", "heavyweight-spaceship"],
]);
const MOST_SUGGESTIONS = 6;
/** Words that begin with this many of the same letters count as alike. */
const STEM = 4;

/** A pattern file with the entry's name, credit and note. */
export function sourceOf({ name, by, year, note, cells }: Entry): string {
  const rows = cells
    .replace(/(\d+)(\D)/g, (_, count, mark) => mark.repeat(count))
    .split(/[$!]/)
    .slice(0, -1);
  const header = `x = ${Math.max(...rows.map((row) => row.length))}, y = ${rows.length}, rule = B3/S23`;
  const credit = by ? [`#O ${year ? `${by}, ${year}` : by}`] : [];
  return [`#N ${name}`, ...credit, `#C ${note}`, header, cells].join("\n");
}

export function patternSource(name: string): string {
  const id = SHORT_NAMES.get(idOf(name)) ?? idOf(name);
  const entry = PATTERNS.find((entry) => idOf(entry.name) === id);
  if (entry) return sourceOf(entry);
  const stems = wordsOf(name).map((word) => word.slice(0, STEM));
  const alike = PATTERNS.map((entry) => idOf(entry.name)).filter((id) => stems.some((stem) => id.includes(stem)));
  const quoted = name.slice(0, 60);
  if (alike.length === 0) throw failure("The library has no pattern “{0}”. The Patterns panel lists them all.", quoted);
  throw failure("The library has no pattern “{0}”. Try: {1}.", quoted, alike.slice(0, MOST_SUGGESTIONS).join(", "));
}
