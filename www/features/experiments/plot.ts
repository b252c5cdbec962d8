// An experiment's plot: a dot for each run with the mean and its spread, or a heat map of the means for two settings.
import { t } from "../../text/index.ts";
import type { Findings } from "./findings.ts";
import { formatNumber, scaleOf, withUnit } from "./subject.ts";

const MARGIN = { left: 52, right: 14, top: 30, bottom: 42 };
/** Light to dark, so that it also reads without colour. */
const HEAT = [
  [253, 240, 180],
  [247, 169, 64],
  [204, 62, 86],
  [94, 31, 122],
  [20, 11, 52],
];

/** Where on the plot a run can be opened, in CSS pixels. */
export interface Target {
  x: number;
  y: number;
  run: number;
}

type Context = CanvasRenderingContext2D;
type Colours = Record<"surface" | "text" | "faint" | "line" | "accent" | "chosen", string>;

function ticksOf(from: number, to: number, most: number): number[] {
  const rough = (to - from) / most;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((digit) => digit * power >= rough) ?? 10);
  const first = Math.ceil(from / step - 1e-9);
  return Array.from({ length: Math.floor(to / step + 1e-9) - first + 1 }, (_, at) => (first + at) * step);
}

function heatOf(share: number): string {
  const place = Math.min(share * (HEAT.length - 1), HEAT.length - 1.001);
  const [from, to] = HEAT.slice(Math.floor(place));
  return `rgb(${from.map((channel, at) => channel + (to[at] - channel) * (place % 1)).join(" ")})`;
}

class Plot {
  readonly targets: Target[] = [];
  readonly #right: number;
  readonly #bottom: number;

  constructor(
    private readonly context: Context,
    private readonly findings: Findings,
    private readonly colours: Colours,
    private readonly size: { width: number; height: number },
    private readonly chosen: number | undefined,
  ) {
    [this.#right, this.#bottom] = [size.width - MARGIN.right, size.height - MARGIN.bottom];
    context.fillStyle = colours.surface;
    context.fillRect(0, 0, size.width, size.height);
    Object.assign(context, { font: "12px system-ui, sans-serif", textBaseline: "middle" });
    this.#write(
      withUnit(findings.variables[0]),
      (MARGIN.left + this.#right) / 2,
      size.height - 10,
      "center",
      colours.text,
    );
    if (findings.variables.length === 1) this.#dots();
    else this.#heat();
  }

  #write(
    words: string,
    x: number,
    y: number,
    textAlign: CanvasTextAlign,
    fillStyle = this.colours.faint,
    room = this.size.width - 8,
  ): void {
    Object.assign(this.context, { textAlign, fillStyle }).fillText(words, x, y, room);
  }

  #dots(): void {
    const { context, colours, findings } = this;
    const { groups, variables } = findings;
    const values = groups.map((group) => Number(group.values[0]) * scaleOf(variables[0]));
    const [first, last] = [Math.min(...values), Math.max(...values)];
    const pad = (last - first) * 0.04 || 1;
    const most = Math.max(...groups.flatMap(({ outcomes }) => outcomes), 0) * 1.04 || 1;
    // Runs that never reached zero stand in a row of their own, above the rest.
    const hasNever = groups.some(({ dots, outcomes }) => dots.length > outcomes.length);
    const top = MARGIN.top + (hasNever ? 24 : 0);
    const xOf = (value: number) =>
      MARGIN.left + ((value - first + pad) / (last - first + 2 * pad)) * (this.#right - MARGIN.left);
    const yOf = (outcome: number | null) =>
      outcome === null ? MARGIN.top + 4 : this.#bottom - (Math.max(outcome, 0) / most) * (this.#bottom - top);

    this.#write(findings.axisName, 4, 10, "left", colours.text);
    for (const tick of [...ticksOf(0, most, (this.#bottom - top) / 32), ...(hasNever ? [null] : [])]) {
      context.fillStyle = colours.line;
      context.fillRect(MARGIN.left, yOf(tick), this.#right - MARGIN.left, 1);
      this.#write(
        tick === null ? t("never") : formatNumber(tick),
        MARGIN.left - 6,
        yOf(tick),
        "right",
        colours.faint,
        MARGIN.left - 8,
      );
    }
    for (const tick of ticksOf(first - pad, last + pad, (this.#right - MARGIN.left) / 44))
      this.#write(formatNumber(tick), xOf(tick), this.#bottom + 14, "center");

    const means = groups.flatMap(({ mean, spread }, at) =>
      mean === undefined ? [] : { x: xOf(values[at]), mean, spread },
    );
    const along = (spreads: number) =>
      means.map(({ x, mean, spread }) => `${x} ${yOf(Math.min(mean + spreads * spread, most))}`);
    Object.assign(context, { fillStyle: colours.accent, strokeStyle: colours.accent, lineWidth: 2, globalAlpha: 0.16 });
    context.fill(new Path2D(`M${[...along(1), ...along(-1).reverse()].join(" ")}`));
    context.globalAlpha = 1;
    context.stroke(new Path2D(`M${along(0).join(" ")}`));

    const fan = Math.min((this.#right - MARGIN.left) / groups.length / 2, 14);
    for (const [at, { dots }] of groups.entries()) {
      // The dots of one value are fanned out a little, so that equal outcomes can be told apart and tapped.
      for (const { run, seed, outcome } of dots)
        this.targets.push({ run, x: xOf(values[at]) + fan * (((seed * 0.618) % 1) - 0.5), y: yOf(outcome) });
    }
    Object.assign(context, { fillStyle: colours.text, globalAlpha: 0.55 });
    for (const target of this.targets) context.fill(circle(target, this.targets.length > 500 ? 1.5 : 3));
    context.globalAlpha = 1;
    this.#ring(this.targets.find(({ run }) => run === this.chosen));
  }

  #heat(): void {
    const { context, colours, findings } = this;
    const { groups, variables, axes } = findings;
    const means = groups.flatMap(({ mean }) => mean ?? []);
    const [least, most] = means.length ? [Math.min(...means), Math.max(...means)] : [0, 0];
    const top = MARGIN.top + 36;
    const [width, height] = [(this.#right - MARGIN.left) / axes[0].length, (this.#bottom - top) / axes[1].length];
    const xOf = (column: number) => MARGIN.left + (column + 0.5) * width;
    const yOf = (row: number) => this.#bottom - (row + 0.5) * height;

    this.#write(findings.axisName, 4, 10, "left", colours.text);
    this.#write(formatNumber(least), MARGIN.left - 6, 30, "right");
    this.#write(formatNumber(most), MARGIN.left + 126, 30, "left");
    for (let x = 0; x < 120; x++)
      Object.assign(context, { fillStyle: heatOf(x / 119) }).fillRect(MARGIN.left + x, 24, 1.5, 11);
    this.#write(withUnit(variables[1]), 4, top - 12, "left", colours.text);
    for (const [axis, room] of [44 / width, 16 / height].entries()) {
      for (let at = 0; at < axes[axis].length; at += Math.ceil(room)) {
        const label = formatNumber(Number(axes[axis][at]) * scaleOf(variables[axis]));
        if (axis === 0) this.#write(label, xOf(at), this.#bottom + 14, "center");
        else this.#write(label, MARGIN.left - 6, yOf(at), "right");
      }
    }
    for (const [at, { mean, dots }] of groups.entries()) {
      if (dots.length === 0) continue;
      const [x, y] = [xOf(Math.floor(at / axes[1].length)), yOf(at % axes[1].length)];
      context.fillStyle = mean === undefined ? colours.line : heatOf((mean - least) / (most - least || 1));
      context.fillRect(x - width / 2, y - height / 2, width + 0.5, height + 0.5);
      if (mean === undefined && width > 30) this.#write(t("never"), x, y, "center", colours.faint, width);
      // A square opens its most typical run.
      const oddness = ({ outcome }: (typeof dots)[number]) => Math.abs((outcome ?? Number.MAX_VALUE) - (mean ?? 0));
      this.targets.push({ x, y, run: dots.reduce((best, dot) => (oddness(dot) < oddness(best) ? dot : best)).run });
    }
    const runs = groups.find(({ dots }) => dots.some(({ run }) => run === this.chosen))?.dots.map(({ run }) => run);
    this.#ring(this.targets.find(({ run }) => runs?.includes(run)));
  }

  #ring(target: Target | undefined): void {
    if (target)
      Object.assign(this.context, { strokeStyle: this.colours.chosen, lineWidth: 3 }).stroke(circle(target, 7));
  }
}

function circle({ x, y }: Target, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

/** `size` is in CSS pixels, and `chosen` is the run that is on the board. */
export function drawPlot(
  canvas: HTMLCanvasElement,
  findings: Findings,
  size: { width: number; height: number; ratio: number },
  chosen?: number,
): Target[] {
  const style = getComputedStyle(document.documentElement);
  const [surface, text, faint, line, accent, ring] = ["surface", "text", "text-2", "line", "accent", "born"].map(
    (name) => style.getPropertyValue(`--${name}`),
  );
  Object.assign(canvas, { width: Math.round(size.width * size.ratio), height: Math.round(size.height * size.ratio) });
  const context = canvas.getContext("2d") as Context;
  context.scale(size.ratio, size.ratio);
  return new Plot(context, findings, { surface, text, faint, line, accent, chosen: ring }, size, chosen).targets;
}
