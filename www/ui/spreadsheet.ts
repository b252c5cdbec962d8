// CSV as a spreadsheet that is set to the page's language expects it.
import { currentLanguage } from "../text/index.ts";

/** `csv` has a row of headings, and then plain numbers. Without the byte order mark, Excel would garble the headings. */
export function forSpreadsheet(csv: string, headings?: string[]): string {
  const hasDecimalComma = (0.5).toLocaleString(currentLanguage()).includes(",");
  const end = csv.indexOf("\n");
  const quoted = (heading: string) => (/[",;]/.test(heading) ? `"${heading.replaceAll('"', '""')}"` : heading);
  const [top, rows] = [(headings ?? csv.slice(0, end).split(",")).map(quoted), csv.slice(end)];
  return hasDecimalComma
    ? `\ufeff${top.join(";")}${rows.replaceAll(",", ";").replaceAll(".", ",")}`
    : `\ufeff${top}${rows}`;
}
