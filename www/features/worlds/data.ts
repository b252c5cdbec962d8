// All of a world's charts, and its data as a file.
import { Download } from "lucide-static";
import type { WorldGuide, WorldHistory } from "../../generated/vivarium.js";
import type { App } from "../../shell/app.ts";
import { t, translate } from "../../text/index.ts";
import { formatCount } from "../../text/numbers.ts";
import { button, row, toggle } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { forSpreadsheet } from "../../ui/spreadsheet.ts";
import { download, fileStem } from "../../ui/transfer.ts";
import { worldChart } from "./chart.ts";

/** Kept while the panel is closed. */
let showsAll = false;

/** Puts the world's main chart in one place and the rest in another, and returns the way to give them its history. */
export function charts(
  app: App,
  guide: WorldGuide,
  first: HTMLElement,
  rest: HTMLElement,
): (history: WorldHistory) => void {
  const titles = [...new Set([guide.mainChart, ...guide.measures.map(({ chart }) => chart)])].filter(Boolean);
  const all = titles.map((title, index) =>
    worldChart(index ? rest.appendChild(h("div")) : first, guide, title, app.signal),
  );
  let latest: WorldHistory = { generations: [], measures: [] };
  const update = (history: WorldHistory) => {
    latest = history;
    for (const show of all) show(history, showsAll);
  };
  const change = (checked: boolean) => {
    showsAll = checked;
    update(latest);
  };
  rest.prepend(toggle({ label: t("Chart the whole run"), checked: showsAll, change }));
  rest.append(row(button({ label: t("Save the data as CSV"), icon: Download, run: () => save(app, guide) })));
  return update;
}

async function save(app: App, guide: WorldGuide): Promise<void> {
  const [state, csv] = await Promise.all([app.query("worldState"), app.stage.board.export("csv")]);
  // A chart's title has the unit, which a plain count does not need.
  const headings = guide.measures.map(({ label, chart, isHeadcount }) =>
    chart && !isHeadcount && app.state.world !== "invention"
      ? `${translate(label)} (${translate(chart)})`
      : translate(label),
  );
  const distinctHeadings = await app.query({ distinctHeadings: [t("Generation"), ...headings] });
  download(`${fileStem(guide.name)}.csv`, forSpreadsheet(csv, distinctHeadings));
  const stride = state?.chartInterval ?? 1;
  const notice = t("The run is long, so the file has one row in every {0} generations.", formatCount(stride));
  if (stride > 1) app.notify(notice, { kind: "warning" });
}
