// A live line chart, with a legend that gives the latest values or those under the pointer.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type uPlot from "uplot";
import { currentLanguage } from "../text/index.ts";
import { formatCount, formatExact } from "../text/numbers.ts";
import { classes } from "./buttons.tsx";
import { useAbortable, useLatest, useStable } from "./hooks.ts";
import { createPlot, dashOf, type Mark, type Series } from "./plot.ts";
import { darkScheme } from "./theme.ts";
import "./chart.css";

interface ChartProps {
  series: Series[];
  /** The x values, rising, and then a column for each series. */
  columns: ArrayLike<number>[];
  marks?: Mark[];
  xLabel: string;
  title?: string;
  /** Draws on a dark ground, against which the colours of a world are the same as on its board. */
  isOnLand?: boolean;
  /** Leaves out the axes and the caption. */
  isSmall?: boolean;
}

function reading(value: number | undefined): string {
  if (value === undefined) return "";
  return Math.abs(value) < 100 ? formatExact(value) : formatCount(value);
}

export function Chart({ series, columns, marks = [], xLabel, title, isOnLand, isSmall }: ChartProps) {
  const frame = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot>(undefined);
  const latestMarks = useLatest(marks);
  const [pointedRow, setPointedRow] = useState<number>();
  const look = useStable([series, currentLanguage()]);

  useAbortable((signal) => {
    const element = frame.current as HTMLDivElement;
    const made = createPlot(element, {
      series,
      hasAxes: !isSmall,
      marks: () => latestMarks.current,
      onPoint: setPointedRow,
    });
    plot.current = made;
    const observer = new ResizeObserver(() =>
      made.setSize({ width: element.clientWidth, height: element.clientHeight }),
    );
    observer.observe(element);
    darkScheme().addEventListener("change", () => made.redraw(), { signal });
    signal.addEventListener("abort", () => {
      observer.disconnect();
      made.destroy();
    });
  }, look);
  useLayoutEffect(() => plot.current?.setData(columns as uPlot.AlignedData), [columns, look]);

  const row = pointedRow ?? columns[0].length - 1;
  return (
    <figure class="chart">
      {!isSmall && (
        <figcaption>
          <span>{title}</span>
          <span class="note">
            {xLabel}
            <b>{reading(columns[0][row])}</b>
          </span>
        </figcaption>
      )}
      <div
        ref={frame}
        class={classes("plot", isOnLand && "on-land")}
        role="img"
        aria-label={title ?? series[0].label}
      />
      <ul>
        {series.map((one, index) => (
          <li key={one.label}>
            <i
              class={classes(dashOf(one, index).length > 0 && "dashed", one.isDark && "dark")}
              style={{ color: one.colour }}
            />
            {one.label}
            <b>{reading(columns[index + 1][row])}</b>
          </li>
        ))}
      </ul>
    </figure>
  );
}
