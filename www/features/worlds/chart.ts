// One chart of a world, which also says when something that it counts has died out. The element shows it too.
import type { WorldGuide } from "../../generated/vivarium.js";
import { sentences, t, translate } from "../../text/index.ts";
import { formatCount } from "../../text/numbers.ts";
import { Chart } from "../../ui/chart.ts";
import { h } from "../../ui/dom.ts";
import { cssColour } from "../../ui/swatch.ts";

/** Enough for a few cycles to show, where the whole run would be a blur. */
const RECENT_ROWS = 600;

const isDark = (colour: number) => [16, 8, 0].every((shift) => ((colour >> shift) & 255) < 0x50);

/** Gives the way to show a history, which is rows of a generation and its measures, one after another. */
export function worldChart(host: HTMLElement, guide: WorldGuide, title: string, signal: AbortSignal) {
  const members = guide.measures.flatMap((measure, index) => (measure.chart === title ? { ...measure, index } : []));
  const series = members.map(({ label, colour }) => ({
    label: translate(label),
    colour: cssColour(colour),
    isDark: isDark(colour),
  }));
  const chart = new Chart(host, { series, title: translate(title), xLabel: t("Generation"), isOnLand: true, signal });
  const news = host.appendChild(h("p", { className: "chart-news", role: "status" }));

  return (history: number[], showsAll = false): void => {
    const column = (index: number) => history.filter((_, place) => place % (guide.measures.length + 1) === index);
    const [generations, ...columns] = [column(0), ...members.map(({ index }) => column(index + 1))];
    const extinctions = members.flatMap(({ isHeadcount }, place) => {
      const row = columns[place].findLastIndex((count, row, counts) => count === 0 && counts[row - 1] > 0);
      return isHeadcount && row > 0 ? { ...series[place], at: generations[row] } : [];
    });
    const said = extinctions.map(({ label, at }) =>
      t("{0}: none were left at generation {1}.", label, formatCount(at)),
    );
    if (news.textContent !== sentences(...said)) news.textContent = sentences(...said);
    chart.update(
      [generations, ...columns].map((values) => values.slice(showsAll ? 0 : -RECENT_ROWS)),
      extinctions,
    );
  };
}
