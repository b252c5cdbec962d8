// CSV as a spreadsheet that is set to the page's language expects it.
import { currentLanguage } from "../text/index.ts";

const PLAIN_NUMBER = /^-?\d+(\.\d+)?(e[+-]?\d+)?$/;

/** A spreadsheet would run a text that begins like a formula. */
function textCell(text: string): string {
  const harmless = /^[=+\-@]/.test(text) ? `'${text}` : text;
  return /[",;\n]/.test(harmless) ? `"${harmless.replaceAll('"', '""')}"` : harmless;
}

/** Without the byte order mark, Excel would garble the texts. */
export function spreadsheetOf(rows: (string | number)[][]): string {
  const hasDecimalComma = (0.5).toLocaleString(currentLanguage()).includes(",");
  const cellOf = (cell: string) =>
    PLAIN_NUMBER.test(cell) ? cell.replace(".", hasDecimalComma ? "," : ".") : textCell(cell);
  const lines = rows.map((row) =>
    row
      .map(String)
      .map(cellOf)
      .join(hasDecimalComma ? ";" : ","),
  );
  return `\ufeff${lines.join("\n")}\n`;
}

/** `csv` has a row of headings, and then plain numbers. Other headings can take the place of its own. */
export function forSpreadsheet(csv: string, headings?: string[]): string {
  const lines = csv.trimEnd().split("\n");
  const [ownHeadings, ...rows] = lines.map((line) => line.split(","));
  return spreadsheetOf([headings ?? ownHeadings, ...rows]);
}
