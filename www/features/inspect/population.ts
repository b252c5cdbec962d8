// The population chart, and its data.
import { Download } from "lucide-static";
import type { App } from "../../shell/app.ts";
import { paced } from "../../shell/paced.ts";
import { isTravelling } from "../../stage/state.ts";
import { t } from "../../text/index.ts";
import { formatCount } from "../../text/numbers.ts";
import { Chart } from "../../ui/chart.ts";
import { button, row, section } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { forSpreadsheet } from "../../ui/spreadsheet.ts";
import { download } from "../../ui/transfer.ts";
import { boardStem } from "../files/name.ts";

const REFRESH_MS = 200;
const CHART_ROWS = 2048;
/** Filling in a stretch that was not seen going by may take this long. */
const FILL_MS = 3000;
/** A run of more generations than the first is saved with about as many rows as the second. */
const [MOST_ROWS, THINNED_ROWS] = [1_000_000, 10_000];

type Point = [generation: bigint, population: bigint];

const pointsOf = (rows: string) => (rows.match(/.+/g) ?? []).map((line) => line.split(",").map(BigInt) as Point);

export function populationChart(app: App, host: HTMLElement): void {
  const colour = getComputedStyle(app.stage.element).getPropertyValue("--born");
  const series = [{ label: t("Population"), colour }];
  const chart = new Chart(host, { series, xLabel: t("Generation"), signal: app.signal });
  /** In order, up to the present. Those that the board reports are noted, and a task counts the rest. */
  let points: Point[] = [];
  /** No gap before this generation is worth counting again. */
  let countedUntil: bigint | undefined;
  let counting: AbortController | undefined;

  const show = paced(app, REFRESH_MS, async () => {
    if (points.length > 2 * CHART_ROWS)
      points = points.filter((_, place) => place % 2 === 0 || place === points.length - 1);
    chart.update([0, 1].map((column) => points.map((point) => Number(point[column]))));
  });
  const forgetFrom = (generation: bigint) => {
    counting?.abort();
    points = points.filter(([noted]) => noted < generation);
    if (countedUntil !== undefined && countedUntil > generation) countedUntil = generation;
  };

  /** The first generation after which the points are too far apart. */
  const firstGap = () => {
    const { earliest, generation } = app.state;
    const [widest, from] = [((generation - earliest) * 2n) / BigInt(CHART_ROWS) + 1n, countedUntil ?? earliest];
    if (countedUntil === undefined && points[0][0] > earliest) return earliest;
    return points.find(([at], place) => at >= from && (points[place + 1]?.[0] ?? at) - at > widest)?.[0];
  };
  const fill = paced(app, REFRESH_MS, async () => {
    const [from, until] = [points.length ? firstGap() : undefined, app.state.generation];
    // At a high speed every frame leaves a gap, and a running board has the engine to itself.
    if (from === undefined || isTravelling(app.state) || (app.state.playing && countedUntil !== undefined)) return;
    counting = new AbortController();
    const request = { from, mostRows: CHART_ROWS, patienceMs: FILL_MS };
    const counted = await app.stage.host.populations(request, counting.signal).catch(() => undefined);
    if (counting.signal.aborted) return;
    const found = pointsOf(counted?.rows ?? "");
    const last = found.at(-1)?.[0] ?? from - 1n;
    points = [...points.filter(([at]) => at < from), ...found, ...points.filter(([at]) => at > last)];
    countedUntil = until;
    show();
  });

  app.onEvent((event) => {
    if (event.kind === "opened") forgetFrom(-1n);
    if (event.kind === "opened") countedUntil = undefined;
    if ((event.kind === "edited" || event.kind === "reverted") && event.from !== null) forgetFrom(event.from);
  });
  app.watch(
    (state) => `${state.revision} ${state.playing} ${isTravelling(state)}`,
    () => {
      const { generation, population } = app.state;
      if (generation < (points.at(-1)?.[0] ?? 0n)) forgetFrom(generation);
      if (generation !== points.at(-1)?.[0]) points.push([generation, population]);
      show();
      fill();
    },
  );
  app.signal.addEventListener("abort", () => counting?.abort());
}

export function populationSection(app: App): Node {
  const host = h("div");
  populationChart(app, host);
  const saver = button({ label: t("Save as CSV"), icon: Download, run: () => save(app) });
  return section(t("Population"), host, row(saver));
}

async function save(app: App): Promise<void> {
  const [{ earliest, generation }, stem] = [app.state, boardStem(app)];
  const mostRows = generation - earliest < MOST_ROWS ? MOST_ROWS : THINNED_ROWS;
  const { rows, stride } = await app.stage.host.populations({ from: earliest, mostRows, patienceMs: null });
  download(`${stem}-population.csv`, forSpreadsheet(`\n${rows}`, [t("Generation"), t("Population")]));
  if (stride > 1n) {
    app.notify(t("The run is long, so the file has one row in every {0} generations.", formatCount(stride)), {
      kind: "warning",
    });
  }
}
