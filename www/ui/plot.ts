// How uPlot draws a `Chart`.
import uPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import { currentLanguage } from "../text/index.ts";

export interface Series {
  label: string;
  colour: string;
  /** It gets a pale edge, or it would be lost on a world's land. */
  isDark?: boolean;
}

/** An event, shown as an upright line. */
export interface Mark {
  at: number;
  colour: string;
}

interface PlotOptions {
  series: Series[];
  hasAxes: boolean;
  marks(): Mark[];
  /** Called with the row under the pointer, or with nothing when the pointer leaves. */
  onPoint(row: number | undefined): void;
}

/** Lines differ by more than their colour. */
const DASHES = [[], [], [5, 3], [2, 3]];
const PALE_EDGE = "#b4c2ba";
/** The x axis spans at least this much. */
const SHORTEST_SPAN = 10;

export const dashOf = ({ isDark }: Series, index: number): number[] => (isDark ? [] : (DASHES[index] ?? []));

function drawPaleEdge(plot: uPlot, column: number): void {
  const { ctx, data } = plot;
  ctx.save();
  ctx.strokeStyle = PALE_EDGE;
  ctx.lineWidth = 4 * devicePixelRatio;
  ctx.lineJoin = "round";
  ctx.setLineDash([]);
  ctx.beginPath();
  for (let row = 0; row < data[0].length; row++) {
    ctx.lineTo(plot.valToPos(data[0][row], "x", true), plot.valToPos(data[column][row] ?? 0, "y", true));
  }
  ctx.stroke();
  ctx.restore();
}

/** A mark that has scrolled off the chart stays at its edge. */
function drawMark(plot: uPlot, { at, colour }: Mark): void {
  const { ctx, bbox } = plot;
  const x = Math.max(plot.valToPos(at, "x", true), bbox.left);
  const size = 5 * devicePixelRatio;
  ctx.fillStyle = colour;
  ctx.fillRect(x - size / 10, bbox.top, size / 5, bbox.height);
  ctx.fill(new Path2D(`M${x - size} ${bbox.top - size}h${2 * size}l${-size} ${1.6 * size}z`));
}

/** Where all values are whole, as counts are, only whole ticks get a label. */
function tickLabels({ data }: uPlot, ticks: number[]): string[] {
  const notation = Math.max(...ticks) < 1e15 ? "compact" : "scientific";
  const { format } = new Intl.NumberFormat(currentLanguage(), { notation, maximumSignificantDigits: 4 });
  const hasFractions = data.some((column) => column.some((value) => !Number.isInteger(value ?? 0)));
  return ticks.map((tick) => (hasFractions || Number.isInteger(tick) ? format(tick) : ""));
}

/** An empty plot that fills the frame. */
export function createPlot(frame: HTMLElement, { series, hasAxes, marks, onPoint }: PlotOptions): uPlot {
  const token = (name: string) => () => getComputedStyle(frame).getPropertyValue(name);
  const axis: uPlot.Axis = {
    show: hasAxes,
    stroke: token("--text-2"),
    font: "12px system-ui, sans-serif",
    grid: { stroke: token("--line"), width: 1 },
    ticks: { show: false },
    values: tickLabels,
  };
  const lines = series.map((one, index) => ({
    stroke: one.colour,
    width: 2,
    dash: dashOf(one, index),
    // One value makes no line.
    points: { show: ({ data }: uPlot) => data[0].length === 1, fill: one.colour },
  }));
  function drawPaleEdges(plot: uPlot): void {
    for (const [index, { isDark }] of series.entries()) {
      if (isDark) drawPaleEdge(plot, index + 1);
    }
  }
  function drawMarks(plot: uPlot): void {
    for (const mark of marks()) drawMark(plot, mark);
  }
  const options: uPlot.Options = {
    width: frame.clientWidth,
    height: frame.clientHeight,
    padding: hasAxes ? [8, 14, 0, 0] : [4, 4, 4, 4],
    legend: { show: false },
    cursor: { y: false, drag: { x: false, y: false } },
    scales: {
      x: { time: false, range: (_, first, last) => [first, Math.max(last, first + SHORTEST_SPAN)] },
      y: { range: (_, _least, most) => [0, most * 1.05 || 1] },
    },
    axes: [
      { ...axis, size: 20, gap: 3 },
      { ...axis, size: 44, space: 20 },
    ],
    series: [{}, ...lines],
    hooks: {
      setCursor: [({ cursor }) => onPoint(cursor.idx ?? undefined)],
      drawAxes: [drawPaleEdges],
      draw: [drawMarks],
    },
  };
  return new uPlot(options, [[], ...series.map(() => [])], frame);
}
