// A live line chart, with a legend that gives the latest values or those under the pointer.
import uPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import "./chart.css";
import { currentLanguage } from "../text/index.ts";
import { formatCount, formatExact } from "../text/numbers.ts";
import { h } from "./dom.ts";
import { darkScheme } from "./theme.ts";

export interface ChartOptions {
  /** One that `isDark` gets a pale edge, or it would be lost on the land. */
  series: { label: string; colour: string; isDark?: boolean }[];
  xLabel: string;
  title?: string;
  /** Draws on a dark ground, against which the colours of a world are the same as on its board. */
  isOnLand?: boolean;
  /** Ends the chart. */
  signal: AbortSignal;
}

/** An event, shown as an upright line. */
export interface Mark {
  at: number;
  colour: string;
}

/** Lines differ by more than their colour. */
const DASHES = [[], [], [5, 3], [2, 3]];

const reading = (value: number): string => (Math.abs(value) < 100 ? formatExact(value) : formatCount(value));

function drawEdge(plot: uPlot, column: number): void {
  const points = Array.from(
    plot.data[0],
    (x, row) => `${plot.valToPos(x, "x", true)} ${plot.valToPos(plot.data[column][row] ?? 0, "y", true)}`,
  );
  plot.ctx.save();
  Object.assign(plot.ctx, { strokeStyle: "#b4c2ba", lineWidth: 4 * devicePixelRatio, lineJoin: "round" }).setLineDash(
    [],
  );
  plot.ctx.stroke(new Path2D(`M${points.join(" ")}`));
  plot.ctx.restore();
}

export class Chart {
  readonly #plot: uPlot;
  #marks: Mark[] = [];

  constructor(host: HTMLElement, { series, xLabel, title, isOnLand, signal }: ChartOptions) {
    const values = [xLabel, ...series].map(() => h("b"));
    const keys = series.map(({ label, colour, isDark }, index) => {
      const line = h("i", { className: DASHES[index]?.length && !isDark ? "dashed" : "" });
      line.style.color = colour;
      line.classList.toggle("dark", Boolean(isDark));
      return h("li", null, line, label, values[index + 1]);
    });
    const frame = h("div", { className: "plot", role: "img", ariaLabel: title ?? series[0].label });
    frame.classList.toggle("on-land", Boolean(isOnLand));
    const caption = h("figcaption", null, h("span", null, title), h("span", { className: "note" }, xLabel, values[0]));
    host.append(h("figure", { className: "chart" }, caption, frame, h("ul", null, ...keys)));

    const showValues = ({ data, cursor }: uPlot) => {
      for (const [column, value] of values.entries()) {
        const number = data[column]?.[cursor.idx ?? data[0].length - 1];
        value.textContent = typeof number === "number" ? reading(number) : "";
      }
    };
    const token = (name: string) => () => getComputedStyle(frame).getPropertyValue(name);
    const notation = (largest: number) => (largest < 1e15 ? "compact" : "scientific");
    const axis: uPlot.Axis = {
      stroke: token("--text-2"),
      font: "12px system-ui, sans-serif",
      grid: { stroke: token("--line"), width: 1 },
      ticks: { show: false },
      values: (_, marks) => {
        const options = { notation: notation(Math.max(...marks)), maximumSignificantDigits: 4 } as const;
        return marks.map(new Intl.NumberFormat(currentLanguage(), options).format);
      },
    };
    const lines = series.map(({ colour, isDark }, index) => ({
      stroke: colour,
      width: 2,
      dash: isDark ? [] : DASHES[index],
      points: { show: false },
    }));
    const options: uPlot.Options = {
      width: frame.clientWidth,
      height: frame.clientHeight,
      padding: [8, 14, 0, 0],
      legend: { show: false },
      cursor: { y: false, drag: { x: false, y: false } },
      scales: {
        x: { time: false, range: (_, first, last) => [first, Math.max(last, first + 10)] },
        y: { range: (_, __, most) => [0, most * 1.05 || 1] },
      },
      axes: [
        { ...axis, size: 20, gap: 3 },
        { ...axis, size: 44, space: 20 },
      ],
      series: [{}, ...lines],
      hooks: {
        setData: [showValues],
        setCursor: [showValues],
        drawAxes: [(plot) => series.forEach(({ isDark }, index) => void (isDark && drawEdge(plot, index + 1)))],
        draw: [(plot) => this.#drawMarks(plot)],
      },
    };
    const plot = new uPlot(options, [[], ...series.map(() => [])], frame);
    this.#plot = plot;

    const observer = new ResizeObserver(() => plot.setSize({ width: frame.clientWidth, height: frame.clientHeight }));
    observer.observe(frame);
    darkScheme().addEventListener("change", () => plot.redraw(), { signal });
    signal.addEventListener("abort", () => {
      observer.disconnect();
      plot.destroy();
    });
  }

  /** The x values, rising, and then a column for each series. */
  update(columns: (number[] | Float64Array)[], marks: Mark[] = []): void {
    this.#marks = marks;
    this.#plot.setData(columns as uPlot.AlignedData);
  }

  /** A mark that has scrolled off the chart stays at its edge. */
  #drawMarks(plot: uPlot): void {
    const { ctx, bbox } = plot;
    for (const { at, colour } of this.#marks) {
      const [x, size] = [Math.max(plot.valToPos(at, "x", true), bbox.left), 5 * devicePixelRatio];
      ctx.fillStyle = colour;
      ctx.fillRect(x - size / 10, bbox.top, size / 5, bbox.height);
      ctx.fill(new Path2D(`M${x - size} ${bbox.top - size}h${2 * size}l${-size} ${1.6 * size}z`));
    }
  }
}
