// Repeating measurements, and printing them as Markdown tables, a row at a time.

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[(values.length - 1) >> 1] ?? Number.NaN;

/**
 * The median of each figure over some rounds.
 * @template {Record<string, number>} Figures
 * @param {number} rounds
 * @param {() => Promise<Figures>} measure
 */
export async function medians(rounds, measure) {
  /** @type {Figures[]} */
  const all = [];
  while (all.length < rounds) all.push(await measure());
  const entries = Object.keys(all[0]).map((name) => [name, median(all.map((figures) => figures[name]))]);
  return /** @type {Figures} */ (Object.fromEntries(entries));
}

/**
 * Prints a title and a heading, and returns the function that prints a row.
 * @param {string} title
 * @param {string[]} headings
 * @param {number} [firstWidth]
 */
export function table(title, headings, firstWidth = 16) {
  const widths = headings.map((heading, column) => Math.max(heading.length, column ? 8 : firstWidth));
  const row = (/** @type {string[]} */ ...cells) => {
    const padded = cells.map((cell, column) => (column ? cell.padStart(widths[column]) : cell.padEnd(widths[0])));
    console.log(`| ${padded.join(" | ")} |`);
  };
  console.log(`\n${title}\n`);
  row(...headings);
  row(...widths.map((width, column) => (column ? ":".padStart(width, "-") : "-".repeat(width))));
  return row;
}

/** @param {number} value */
export const whole = (value) => (Number.isFinite(value) ? Math.round(value).toLocaleString("en") : "–");
/** @param {number} ratio */
export const times = (ratio) => `${ratio.toFixed(2)}×`;
/** @param {number} bytes */
export const megabytes = (bytes) => whole(bytes / 2 ** 20);
