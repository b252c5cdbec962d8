// Finding the generations in what a pupil's Life program has printed.
import { failure } from "../text/index.ts";

/** Rows of cells, with 1 for alive. */
export type Frame = number[][];

export interface Printout {
  frames: Frame[];
  /** Whether more than empty lines parts the frames, so that they cannot be one tall picture. */
  isLabelled: boolean;
}

interface Line {
  number: number;
  /** Without brackets, commas and bars. */
  text: string;
  /** Its different characters but the blank, in order. */
  symbols: string;
}

export const LONGEST_PRINTOUT = 8 * 2 ** 20;

const DEAD = /[.\-_0·□⬜○]/;
const BORDER = /^\s*[-+=_~]+\s*$/;
const ESCAPE = "\u001b";
const CLEAR_SCREEN = new RegExp(String.raw`${ESCAPE}\[[\d;]*[HJf]|${ESCAPE}c|\f`, "g");
const OTHER_CODE = new RegExp(String.raw`${ESCAPE}\[[\d;?]*[a-zA-Z]`, "g");
/** Stands for a cleared screen, and is no row of cells. */
const LABEL = "(a new screen)";

function linesOf(printed: string): Line[] {
  const raw = printed.replace(OTHER_CODE, (code) => (code.match(CLEAR_SCREEN) ? code : "")).split(/\r*\n|\r/);
  const isBarred = (text = "") => /^\s*\|.*\|\s*$/.test(text);
  return raw.flatMap((whole, index) => {
    // A line that is ruled between two rows does not end their frame.
    if (/^\s*\+[-+]+\s*$/.test(whole) && isBarred(raw[index - 1]) && isBarred(raw[index + 1])) return [];
    const pieces = whole
      .split(CLEAR_SCREEN)
      .flatMap((piece, at, all) => (at ? [LABEL, piece] : all.length > 1 && !piece ? [] : piece));
    return pieces.map((piece) => {
      const fields = isBarred(piece) ? piece.trim().slice(1, -1).split("|") : [piece];
      const text = (fields.length > 1 ? fields.map((field) => field.trim() || " ").join("") : fields[0])
        .replace(/\b(true|false)\b/gi, (word) => (word.length === 4 ? "1" : "0"))
        .replace(/[[\](),;'"\t]/g, " ");
      return { number: index + 1, text, symbols: [...new Set(text.replaceAll(" ", ""))].sort().join("") };
    });
  });
}

const consistsOf = ({ symbols }: Line, alphabet: string): boolean =>
  [...symbols].every((one) => alphabet.includes(one));

/** The value that is worth most in all. */
function commonest<Item, Value>(items: Item[], valueFor: (item: Item) => Value, worth = (_: Item) => 1): Value {
  const totals = new Map<Value, number>();
  for (const item of items) totals.set(valueFor(item), (totals.get(valueFor(item)) ?? 0) + worth(item));
  return [...totals].reduce((best, other) => (other[1] > best[1] ? other : best))[0];
}

/** The one or two characters in which most is written. */
function alphabetOf(lines: Line[]): string | undefined {
  const written = new Map<string, number>();
  for (const { symbols, text } of lines) written.set(symbols, (written.get(symbols) ?? 0) + text.length);
  const candidates = [...written.keys()].filter(
    (symbols) => symbols && [...symbols].length <= 2 && !BORDER.test(symbols),
  );
  const worth = (alphabet: string) =>
    [...new Set([alphabet, ...alphabet])].reduce((sum, part) => sum + (written.get(part) ?? 0), 0);
  return candidates.length ? commonest(candidates, (alphabet) => alphabet, worth) : undefined;
}

/** Gives the cells of a line, if it can be a row. */
function cellReader(rows: Line[], alphabet: string): (line: Line) => number[] {
  const symbols = [...alphabet];
  if (symbols.length === 2 || DEAD.test(alphabet)) {
    const dead =
      symbols.find((one) => DEAD.test(one)) ??
      commonest(
        rows.flatMap(({ text }) => [...text.replaceAll(" ", "")]),
        (one) => one,
      );
    return ({ text }) => [...text.replaceAll(" ", "")].map((one) => Number(one !== dead));
  }
  // Blanks are the dead cells. Many programs print another after each cell.
  const parities = new Set(
    rows.flatMap(({ text }) => [...text].flatMap((one, column) => (one === " " ? [] : column % 2))),
  );
  const isSpread = parities.size === 1 && rows.some(({ text }) => /\S \S/.test(text));
  return ({ text }) =>
    [...text].filter((_, column) => !isSpread || parities.has(column % 2)).map((one) => Number(one !== " "));
}

/** Throws if there are not at least two frames, all of one size. */
export function readPrintout(printed: string): Printout {
  const lines = linesOf(printed);
  const alphabet = alphabetOf(lines) ?? "";
  const rows = lines.filter((line) => line.symbols && consistsOf(line, alphabet));
  if (rows.length === 0) throw failure("There are no rows of cells here. Print each cell as one of two characters.");
  const cellsOf = cellReader(rows, alphabet);
  const width = commonest(rows, (line) => cellsOf(line).length);
  const blocks: { first: number; frame: Frame }[] = [];
  let [isOpen, isLabelled] = [false, false];
  for (const line of lines) {
    const cells = consistsOf(line, alphabet) ? cellsOf(line) : [];
    const isRow = cells.length === width;
    // What is neither a label nor a ruled line is a row that must not vanish.
    if (!isRow && cells.length > 2 && new Set(cells).size > 1 && blocks.length > 0) {
      throw failure(
        "Line {0} has {1} cells, but most rows have {2}. If dead cells are blanks, print them as dots instead.",
        ...[line.number, cells.length, width].map(String),
      );
    }
    if (isRow && !isOpen) blocks.push({ first: line.number, frame: [] });
    if (isRow) blocks.at(-1)?.frame.push(cells);
    isLabelled ||= !isRow && line.symbols !== "" && blocks.length > 0;
    isOpen = isRow;
  }
  if (blocks.length < 2)
    throw failure("Only one generation was found. Print several, with an empty line between them.");
  const height = blocks[0].frame.length;
  const odd = blocks.findIndex(({ frame }) => frame.length !== height);
  if (odd >= 0) {
    const { first, frame } = blocks[odd];
    throw failure(
      "Generation {0}, from line {1} on, has {2} rows, but the first has {3}.",
      ...[odd, first, frame.length, height].map(String),
    );
  }
  if (height < 2 || width < 2)
    throw failure("Each generation needs at least two rows and two columns, with no empty line inside.");
  return { frames: blocks.map(({ frame }) => frame), isLabelled };
}

/** Gives nothing for a text that is better taken for a pattern file, and throws for a printout with a fault. */
export function printoutIn(text: string): Printout | undefined {
  if (text.length > LONGEST_PRINTOUT || /^(#(P|Life|MCell)|!|\[M2\]|@RULE|x *=)/m.test(text)) return undefined;
  try {
    return readPrintout(text);
  } catch (error) {
    if ((text.match(/^\W*generation\W*\d+\W*$/gim)?.length ?? 0) > 1) throw error;
  }
}
