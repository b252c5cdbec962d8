// One chart of a world, which also says when something that it counts has died out, and by which sentence.
import type { WorldGuide, WorldHistory } from "../generated/vivarium.js";
import { sentences, t, translate } from "../text/index.ts";
import { formatCount } from "../text/numbers.ts";
import { Chart } from "../ui/chart.tsx";
import { cssColour } from "../ui/swatch.tsx";
import { sentenceInWords } from "./sentence.ts";

/** Enough for a few cycles to show, where the whole run would be a blur. */
const RECENT_ROWS = 600;

const isDark = (colour: number) => [16, 8, 0].every((shift) => ((colour >> shift) & 255) < 0x50);

interface WorldChartProps {
  guide: WorldGuide;
  history: WorldHistory | undefined;
  /** That of one of the guide's charts. */
  title?: string;
  showsWholeRun?: boolean;
  /** It then has no axes, and leaves it to the caller to show the `Extinctions`. */
  isSmall?: boolean;
}

/** The generations, and each measure of a chart with its values. */
function linesOf({ guide, history, title = guide.mainChart, isSmall }: WorldChartProps) {
  // When another world has just been opened, the history can still be that of the last.
  const known = history?.measures.length === guide.measures.length ? history : undefined;
  const measures = guide.measures.map((measure, index) => ({ ...measure, ...known?.measures[index] }));
  const charted = measures.filter(({ chart }) => chart === title);
  const things = charted.filter(({ isHeadcount }) => isHeadcount);
  // In a small chart, the ground would flatten every other line.
  const lines = (isSmall && things.length > 0 ? things : charted).map(
    ({ label, colour, values = [], diedOutAt = null, diedOutBy = null }) => ({
      series: { label: translate(label), colour: cssColour(colour), isDark: isDark(colour) },
      values,
      diedOutAt,
      diedOutBy,
    }),
  );
  return { generations: known?.generations ?? [], lines };
}

export function Extinctions(props: WorldChartProps) {
  const news = linesOf(props).lines.flatMap(({ series: { label }, diedOutAt, diedOutBy }) => {
    if (diedOutAt === null) return [];
    const when = t("{0}: none were left at generation {1}.", label, formatCount(diedOutAt));
    if (!diedOutBy) return when;
    return [when, t("The last went by sentence {0}: “{1}”.", diedOutBy.sentence + 1, sentenceInWords(diedOutBy.words))];
  });
  return (
    <p class="chart-news" role="status">
      {sentences(...news) || null}
    </p>
  );
}

export default function WorldChart(props: WorldChartProps) {
  const { guide, title = guide.mainChart, showsWholeRun, isSmall } = props;
  const { generations, lines } = linesOf(props);
  const marks = lines.flatMap(({ series, diedOutAt }) => (diedOutAt === null ? [] : { ...series, at: diedOutAt }));
  const columns = [generations, ...lines.map(({ values }) => values)];
  return (
    <>
      <Chart
        title={translate(title)}
        xLabel={t("Generation")}
        series={lines.map(({ series }) => series)}
        columns={showsWholeRun ? columns : columns.map((values) => values.slice(-RECENT_ROWS))}
        marks={marks}
        isOnLand
        isSmall={isSmall}
      />
      {!isSmall && <Extinctions {...props} />}
    </>
  );
}
