// What a world brings to the element: its name, its legend and its counts, and on request its chart and some sliders.
import { control } from "../features/worlds/parameters.ts";
import type { WorldGuide } from "../generated/vivarium.js";
import type { Stage } from "../stage/stage.ts";
import { failure, t, translate } from "../text/index.ts";
import { formatCount } from "../text/numbers.ts";
import { h } from "../ui/dom.ts";
import { swatch } from "../ui/swatch.ts";

const REFRESH_MS = 150;

interface Wishes {
  hasChart: boolean;
  /** The keys of the settings to offer. */
  sliders: string[];
  /** Called with each value that the reader chooses. */
  change(key: string, value: string): unknown;
}

function slidersFor(guide: WorldGuide, { sliders, change }: Wishes) {
  const live = guide.parameters.flatMap((parameter, index) => (parameter.isLive ? { parameter, index } : []));
  return sliders.map((key) => {
    const found = live.find(({ parameter }) => parameter.key === key);
    const allowed = live.map(({ parameter }) => parameter.key).join(", ");
    if (!found) throw failure("This world has no slider “{0}”. It has: {1}.", key, allowed);
    return { index: found.index, ...control({ ...found.parameter, meaning: "" }, (value) => change(key, value)) };
  });
}

/** Fills the host, and keeps it up to date until the signal aborts. */
export async function showWorld(host: HTMLElement, stage: Stage, wishes: Wishes, signal: AbortSignal): Promise<void> {
  const guide = await stage.query("worldGuide");
  if (!guide || signal.aborted) return;
  const [legend, chartHost] = [h("ul", { className: "legend", ariaLabel: t("Legend") }), h("div")];
  host.replaceChildren(h("strong", null, translate(guide.title)), legend);
  if (guide.isClassic) return;
  const controls = slidersFor(guide, wishes);
  host.append(chartHost, ...controls.map(({ node }) => node));
  // uPlot throws as it loads in a browser whose locale is not a language, which must not stop a figure without a chart.
  const charting = wishes.hasChart ? await import("../features/worlds/chart.ts") : undefined;
  const showChart = charting?.worldChart(chartHost, guide, guide.mainChart, signal);

  let [shown, isWaiting] = ["", false];
  const refresh = async () => {
    if (isWaiting || shown === stage.state.revision) return;
    [shown, isWaiting] = [stage.state.revision, true];
    const charted = showChart && stage.query("worldChart").then(showChart);
    const [state, { measures }] = await Promise.all([stage.query("worldState"), stage.query("status"), charted]);
    const counts = Object.values(measures);
    const items = (state?.legend ?? []).map(({ label, colour }) => {
      const count = counts[guide.measures.findIndex((measure) => translate(measure.label) === translate(label))];
      return h("li", null, swatch(colour), translate(label), count !== undefined && h("b", null, formatCount(count)));
    });
    legend.replaceChildren(...items);
    for (const { index, node, set } of controls) if (state && !node.matches(":active")) set(state.settings[index]);
    setTimeout(() => {
      isWaiting = false;
      if (!signal.aborted) refresh().catch(() => {});
    }, REFRESH_MS);
  };
  // The only failure is a worker's death, which the element reports.
  stage.changed.listen(() => void refresh().catch(() => {}), signal);
  await refresh();
}
