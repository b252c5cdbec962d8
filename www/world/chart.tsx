// One chart of a world, which also says when something that it counts has died out.
import type { WorldGuide, WorldHistory } from "../generated/vivarium.js";
import { sentences, t, translate } from "../text/index.ts";
import { formatCount } from "../text/numbers.ts";
import { Chart } from "../ui/chart.tsx";
import { cssColour } from "../ui/swatch.tsx";

/** Enough for a few cycles to show, where the whole run would be a blur. */
const RECENT_ROWS = 600;

const isDark = (colour: number) => [16, 8, 0].every((shift) => ((colour >> shift) & 255) < 0x50);

interface WorldChartProps {
  guide: WorldGuide;
  history: WorldHistory | undefined;
  /** That of one of the guide's charts. */
  title?: string;
  showsWholeRun?: boolean;
}

export default function WorldChart({ guide, history, title = guide.mainChart, showsWholeRun }: WorldChartProps) {
  // When another world has just been opened, the history can still be that of the last.
  const known = history?.measures.length === guide.measures.length ? history : undefined;
  const measures = guide.measures.map((measure, index) => ({ ...measure, ...known?.measures[index] }));
  const lines = measures
    .filter(({ chart }) => chart === title)
    .map(({ label, colour, values = [], diedOutAt = null }) => ({
      series: { label: translate(label), colour: cssColour(colour), isDark: isDark(colour) },
      values,
      diedOutAt,
    }));
  const extinctions = lines.flatMap(({ series, diedOutAt }) =>
    diedOutAt === null ? [] : { ...series, at: diedOutAt },
  );
  const columns = [known?.generations ?? [], ...lines.map(({ values }) => values)];
  const news = extinctions.map(({ label, at }) => t("{0}: none were left at generation {1}.", label, formatCount(at)));
  return (
    <>
      <Chart
        title={translate(title)}
        xLabel={t("Generation")}
        series={lines.map(({ series }) => series)}
        columns={showsWholeRun ? columns : columns.map((values) => values.slice(-RECENT_ROWS))}
        marks={extinctions}
        isOnLand
      />
      <p class="chart-news" role="status">
        {sentences(...news) || null}
      </p>
    </>
  );
}
