// Finding patterns in the library. Links and the element use this too, so it knows nothing of the page.
import type { KnownPart, Rect } from "../generated/vivarium.js";
import { failure, text, translate } from "../text/index.ts";
import { CLASSICS } from "./classics.ts";
import { boxOf, type Entry, HEADINGS, type Signal } from "./entry.ts";
import { PARTS } from "./parts.ts";

export const PATTERNS = [...CLASSICS, ...PARTS];

/** The box of the cells that only show what a part receives. */
export function rectOf(signal: Signal): Rect {
  const [x, y, width, height] = boxOf(signal);
  return { x, y, width, height };
}

/** A click selects each of these whole, although its pieces stand apart. */
export const KNOWN_PARTS: KnownPart[] = PARTS.flatMap((entry) =>
  entry.kind === "part" ? { rle: entry.cells, signal: rectOf(entry.takes) } : [],
);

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

const label = (x: number, y: number, words: string) => `#C [[ LABEL ${x} ${y} 8 "${words}" ]]`;

/** A glider's arrow ends where it comes in, or begins where it goes out. */
function laneMarks(signal: Signal, words: string, isIn: boolean): string[] {
  const [x, y] = boxOf(signal).map((corner) => corner + 1);
  if (!("glider" in signal)) return [label(x, y - 4, words)];
  const along = (cells: number) => HEADINGS[signal.heading].map((step, axis) => [x, y][axis] + step * cells);
  const [from, to, [wordsX, wordsY]] = (isIn ? [-6, -2, -7] : [0, 4, 6]).map(along);
  return [`#C [[ ARROW ${[...from, ...to].join(" ")} 8 ]]`, label(wordsX, wordsY, words)];
}

type Translate = (english: string) => string;

function scriptOf(entry: Entry, say: Translate): string[] {
  if (entry.kind !== "part") return (entry.labels ?? []).map(([x, y, words]) => label(x, y, say(words)));
  return [
    ...laneMarks(entry.takes, say(text("In")), true),
    ...entry.gives.flatMap((signal) => laneMarks(signal, say(text("Out")), false)),
  ];
}

/** A pattern file with the entry's name, credit, note and labels. */
export function sourceOf(entry: Entry, say: Translate = translate): string {
  const { name, by, year, note, cells } = entry;
  const rows = cells
    .replace(/(\d+)(\D)/g, (_, count, mark) => mark.repeat(count))
    .split(/[$!]/)
    .slice(0, -1);
  const header = `x = ${Math.max(...rows.map((row) => row.length))}, y = ${rows.length}, rule = B3/S23`;
  const credit = by ? [`#O ${year ? `${by}, ${year}` : by}`] : [];
  return [`#N ${name}`, ...credit, `#C ${note}`, ...scriptOf(entry, say), header, cells].join("\n");
}

export function patternSource(name: string, say?: Translate): string {
  const id = SHORT_NAMES.get(idOf(name)) ?? idOf(name);
  const entry = PATTERNS.find((entry) => idOf(entry.name) === id);
  if (entry) return sourceOf(entry, say);
  const stems = wordsOf(name).map((word) => word.slice(0, STEM));
  const alike = PATTERNS.map((entry) => idOf(entry.name)).filter((id) => stems.some((stem) => id.includes(stem)));
  const quoted = name.slice(0, 60);
  if (alike.length === 0) throw failure("The library has no pattern “{0}”. The Patterns panel lists them all.", quoted);
  throw failure("The library has no pattern “{0}”. Try: {1}.", quoted, alike.slice(0, MOST_SUGGESTIONS).join(", "));
}
