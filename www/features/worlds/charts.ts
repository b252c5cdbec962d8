import { Download } from "lucide-static";
import type { WorldGuide } from "../../generated/vivarium.js";
import type { App } from "../../shell/app.ts";
import { t, translate } from "../../text/index.ts";
import { formatCount } from "../../text/numbers.ts";
import { Chart } from "../../ui/chart.ts";
import { button, row, toggle } from "../../ui/controls.ts";
import { cssColour } from "../../ui/swatch.ts";
import { download } from "../../ui/transfer.ts";

/** Enough for a few cycles to show, where the whole run would be a blur. */
const RECENT_ROWS = 600;

/** Puts the world's main chart in one place and the rest in another, and returns the way to give them its history. */
export function charts(
  app: App,
  guide: WorldGuide,
  first: HTMLElement,
  rest: HTMLElement,
): (history: number[]) => void {
  const measures = guide.measures.map((measure, index) => ({ ...measure, column: index + 1 }));
  const titles = [...new Set([guide.mainChart, ...measures.map(({ chart }) => chart)])].filter(Boolean);
  const all = titles.map((title, index) => {
    const members = measures.filter(({ chart }) => chart === title);
    const series = members.map(({ label, colour }) => ({ label: translate(label), colour: cssColour(colour) }));
    const options = { series, title: translate(title), xLabel: t("Generation"), signal: app.signal };
    return {
      chart: new Chart(index === 0 ? first : rest, options),
      columns: [0, ...members.map(({ column }) => column)],
    };
  });

  let [latest, showsAll]: [number[], boolean] = [[], false];
  const update = (history: number[]) => {
    latest = history;
    const width = measures.length + 1;
    const rows = showsAll ? history : history.slice(-RECENT_ROWS * width);
    const column = (index: number) => rows.filter((_, place) => place % width === index);
    for (const { chart, columns } of all) chart.update(columns.map(column));
  };
  const change = (checked: boolean) => {
    showsAll = checked;
    update(latest);
  };
  const save = async () => {
    const [state, csv] = await Promise.all([app.query("worldState"), app.stage.board.export("csv")]);
    download(`${guide.name}.csv`, csv);
    const stride = state?.chartInterval ?? 1;
    if (stride > 1)
      app.notify(t("The run is long, so the file has one row in every {0} generations.", formatCount(stride)), {
        kind: "warning",
      });
  };
  rest.append(
    toggle({ label: t("Chart the whole run"), checked: false, change }),
    row(button({ label: t("Save the data as CSV"), icon: Download, run: save })),
  );
  return update;
}
