// CSV as a spreadsheet that is set to the page's language expects it.
import { currentLanguage } from "../text/index.ts";

const PLAIN_NUMBER = /^-?\d+(\.\d+)?(e[+-]?\d+)?$/;

const hasDecimalComma = () => (0.5).toLocaleString(currentLanguage()).includes(",");

/** A spreadsheet would run a text that begins like a formula. */
function textCell(text: string): string {
  const harmless = /^\s*[=+\-@＝＋－＠]/.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(harmless) ? `"${harmless.replaceAll('"', '""')}"` : harmless;
}

/** A spreadsheet would make a date of “3/4”, and 7 of “007”. A plain whole number comes to no harm. */
function ownCell(text: string): string {
  const looksLikeValue = /^[\d\s.,:/%()$€£eE+-]+$/.test(text) && /\d/.test(text) && !/^(0|[1-9]\d{0,10})$/.test(text);
  return textCell(looksLikeValue ? `'${text}` : text);
}

/** Someone's `own` words stay text, whatever they look like. Without the byte order mark, Excel would garble them. */
export function spreadsheetOf(rows: (string | number | { own: string })[][]): string {
  const point = hasDecimalComma() ? "," : ".";
  const separator = hasDecimalComma() ? ";" : ",";
  const cellOf = (cell: string) => (PLAIN_NUMBER.test(cell) ? cell.replace(".", point) : textCell(cell));
  const lines = rows.map((row) =>
    row.map((cell) => (typeof cell === "object" ? ownCell(cell.own) : cellOf(String(cell)))).join(separator),
  );
  return `\ufeff${lines.join("\n")}\n`;
}

/** `csv` has a row of headings, and then plain numbers. Other headings can take the place of its own. */
export function forSpreadsheet(csv: string, headings?: string[]): string {
  // There may be millions of rows, so they are not taken apart.
  const end = csv.indexOf("\n");
  const numbers = csv.slice(end + 1);
  const top = spreadsheetOf([headings ?? csv.slice(0, end).split(",")]);
  return top + (hasDecimalComma() ? numbers.replaceAll(",", ";").replaceAll(".", ",") : numbers);
}
