// One chart of a world, which also says when something that it counts has died out. The element shows it too.
import type { WorldGuide, WorldHistory } from "../../generated/vivarium.js";
import { sentences, t, translate } from "../../text/index.ts";
import { formatCount } from "../../text/numbers.ts";
import { Chart } from "../../ui/chart.ts";
import { h } from "../../ui/dom.ts";
import { cssColour } from "../../ui/swatch.ts";

/** Enough for a few cycles to show, where the whole run would be a blur. */
const RECENT_ROWS = 600;

const isDark = (colour: number) => [16, 8, 0].every((shift) => ((colour >> shift) & 255) < 0x50);

/** Gives the way to show a history. */
export function worldChart(host: HTMLElement, guide: WorldGuide, title: string, signal: AbortSignal) {
  const members = guide.measures.flatMap((measure, index) => (measure.chart === title ? { ...measure, index } : []));
  const series = members.map(({ label, colour }) => ({
    label: translate(label),
    colour: cssColour(colour),
    isDark: isDark(colour),
  }));
  const chart = new Chart(host, { series, title: translate(title), xLabel: t("Generation"), isOnLand: true, signal });
  const news = host.appendChild(h("p", { className: "chart-news", role: "status" }));

  return ({ generations, measures }: WorldHistory, showsAll = false): void => {
    const columns = members.map(({ index }) => measures[index]?.values ?? []);
    const extinctions = members.flatMap(({ index }, place) => {
      const at = measures[index]?.diedOutAt ?? null;
      return at === null ? [] : { ...series[place], at };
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
