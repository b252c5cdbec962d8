// An experiment's plot: a dot for each run with the mean and its spread, or a heat map for two settings.
import type { RunDot, RunGroup } from "../../generated/vivarium.js";
import { t } from "../../text/index.ts";
import {
  formatNumber,
  formatShare,
  labelWithUnit,
  plottedNameWithUnit,
  type Results,
  scaleOf,
  shareName,
  variablesOf,
} from "./words.ts";

const MARGIN = { left: 52, right: 14, top: 30, bottom: 42 };
/** Light to dark, so that it also reads without colour. */
const HEAT = ["#fdf0b4", "#f7a940", "#cc3e56", "#5e1f7a", "#140b34"];
const CAPTION_LINE = 16;

/** Where on the plot a run can be opened, in CSS pixels. */
export interface Target {
  x: number;
  y: number;
  run: number;
}

export interface PlotOptions {
  /** In CSS pixels. */
  width: number;
  height: number;
  ratio: number;
  /** The run that is on the board. */
  chosen?: number;
  /** Phrases to write below the plot, which make the picture taller. */
  caption?: string[];
}

type Colour = "surface" | "text" | "text-2" | "line" | "accent" | "born";
type Scale = (value: number) => number;

const FONT = "12px system-ui, sans-serif";

/** Round numbers between two values, about `most` of them at most. */
function ticksOf(from: number, to: number, most: number): number[] {
  const rough = (to - from) / most;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((digit) => digit * power >= rough) ?? 10);
  const first = Math.ceil(from / step - 1e-9);
  const last = Math.floor(to / step + 1e-9);
  return Array.from({ length: last - first + 1 }, (_, at) => (first + at) * step);
}

function heatOf(share: number): string {
  const place = share * (HEAT.length - 1);
  const below = Math.min(Math.floor(place), HEAT.length - 2);
  const channel = (stop: number, at: number) => Number.parseInt(HEAT[stop].slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map(
    (at) => channel(below, at) + (channel(below + 1, at) - channel(below, at)) * (place - below),
  );
  return `rgb(${mixed.join(" ")})`;
}

function circle(x: number, y: number, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

const lineThrough = (points: number[][]): Path2D => new Path2D(`M${points.flat().join(" ")}`);

/** The stretches of neighbouring groups that have a mean. No line is drawn across a group that has none. */
function stretchesOf(groups: RunGroup[]): RunGroup[][] {
  const stretches: RunGroup[][] = [[]];
  for (const group of groups) {
    if (group.mean !== null) stretches.at(-1)?.push(group);
    else stretches.push([]);
  }
  return stretches.filter((stretch) => stretch.length > 0);
}

/** The run whose outcome is nearest to its group's. */
function mostTypical({ dots, mean, share }: RunGroup): RunDot {
  const distance = ({ outcome }: RunDot) =>
    mean !== null ? Math.abs((outcome ?? 0) - mean) : Math.abs(Number(outcome !== null) - (share ?? 0));
  return dots.reduce((best, dot) => (distance(dot) < distance(best) ? dot : best));
}

class Plot {
  readonly targets: Target[] = [];
  readonly #style = getComputedStyle(document.documentElement);
  readonly #right: number;
  readonly #bottom: number;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly results: Results,
    private readonly options: PlotOptions,
  ) {
    this.#right = options.width - MARGIN.right;
    this.#bottom = options.height - MARGIN.bottom;
  }

  draw(captionLines: string[]): void {
    const { width, height } = this.options;
    const variables = variablesOf(this.results);
    this.#use("surface").fillRect(0, 0, width, this.context.canvas.height);
    this.#write(labelWithUnit(variables[0]), (MARGIN.left + this.#right) / 2, height - 10, "center", "text");
    for (const [row, line] of captionLines.entries()) this.#write(line, 4, height + (row + 0.5) * CAPTION_LINE, "left");
    if (variables.length === 1) this.#drawAgainstOneSetting();
    else this.#drawHeatMap();
  }

  #use(colour: Colour, alpha = 1): CanvasRenderingContext2D {
    this.context.fillStyle = this.#style.getPropertyValue(`--${colour}`);
    this.context.strokeStyle = this.context.fillStyle;
    this.context.globalAlpha = alpha;
    return this.context;
  }

  #write(words: string, x: number, y: number, align: CanvasTextAlign, colour: Colour = "text-2"): void {
    this.context.textAlign = align;
    const room = align === "right" ? x - 2 : this.options.width - 8;
    this.#use(colour).fillText(words, x, y, room);
  }

  #drawGridLine(label: string, y: number): void {
    this.#use("line").fillRect(MARGIN.left, y, this.#right - MARGIN.left, 1);
    this.#write(label, MARGIN.left - 6, y, "right");
  }

  #ring(target: Target | undefined): void {
    this.context.lineWidth = 3;
    if (target) this.#use("born").stroke(circle(target.x, target.y, 7));
  }

  #drawAgainstOneSetting(): void {
    const { experiment, conclusion } = this.results;
    const scale = scaleOf(variablesOf(this.results)[0]);
    const values = experiment.vary[0].values.map(Number);
    const padding = (Math.max(...values) - Math.min(...values)) * 0.04 || 1 / scale;
    const from = Math.min(...values) - padding;
    const to = Math.max(...values) + padding;
    const width = this.#right - MARGIN.left;
    const xOf: Scale = (value) => MARGIN.left + ((value - from) / (to - from)) * width;
    for (const tick of ticksOf(from, to, width / 44)) {
      this.#write(formatNumber(tick * scale), xOf(tick), this.#bottom + 14, "center");
    }
    this.context.lineWidth = 2;
    if (experiment.summary !== "zero") {
      this.#drawRuns(xOf, MARGIN.top);
      return;
    }

    const sharesBottom = MARGIN.top + (this.#bottom - MARGIN.top) * 0.36;
    if (conclusion?.threshold) {
      const [one, other] = conclusion.threshold.map((value) => xOf(Number(value)));
      this.#use("born", 0.15).fillRect(one, MARGIN.top, other - one, sharesBottom - MARGIN.top);
    }
    this.#drawShares(xOf, sharesBottom);
    this.#drawRuns(xOf, sharesBottom + MARGIN.top + 12);
  }

  #drawShares(xOf: Scale, bottom: number): void {
    const yOf: Scale = (share) => bottom - share * (bottom - MARGIN.top);
    this.#write(shareName(this.results), 4, 10, "left", "text");
    for (const share of [0, 0.5, 1]) this.#drawGridLine(formatShare(share), yOf(share));
    const points = this.results.groups.flatMap(({ values, share }) =>
      share === null ? [] : [[xOf(Number(values[0])), yOf(share)]],
    );
    this.#use("accent").stroke(lineThrough(points));
    for (const [x, y] of points) this.context.fill(circle(x, y, 2.5));
  }

  #drawRuns(xOf: Scale, top: number): void {
    const { groups } = this.results;
    const outcomes = groups.flatMap(({ dots }) => dots.map(({ outcome }) => outcome));
    const most = Math.max(...outcomes.map(Number), 0) * 1.04 || 1;
    // Runs that never reached zero stand in a row of their own, above the rest.
    const hasNever = outcomes.includes(null);
    const height = this.#bottom - top - (hasNever ? 20 : 0);
    const yOf: Scale = (outcome) => this.#bottom - (Math.min(Math.max(outcome, 0), most) / most) * height;

    this.#write(plottedNameWithUnit(this.results), 4, top - 20, "left", "text");
    for (const tick of ticksOf(0, most, height / 32)) this.#drawGridLine(formatNumber(tick), yOf(tick));
    if (hasNever) this.#drawGridLine(t("never"), top);

    for (const stretch of stretchesOf(groups)) {
      const along = (spreads: number) =>
        stretch.map(({ values, mean, spread }) => [xOf(Number(values[0])), yOf(Number(mean) + spreads * spread)]);
      this.#use("accent", 0.16).fill(lineThrough([...along(1), ...along(-1).reverse()]));
      this.#use("accent").stroke(lineThrough(along(0)));
    }

    // The dots of one value are fanned out a little, so that equal outcomes can be told apart and tapped.
    const fan = Math.min((this.#right - MARGIN.left) / groups.length / 2, 14);
    for (const { values, dots } of groups) {
      for (const { run, seed, outcome } of dots) {
        const x = xOf(Number(values[0])) + fan * (((seed * 0.618) % 1) - 0.5);
        this.targets.push({ run, x, y: outcome === null ? top : yOf(outcome) });
      }
    }
    this.#use("text", 0.55);
    for (const { x, y } of this.targets) this.context.fill(circle(x, y, outcomes.length > 500 ? 1.5 : 3));
    this.#ring(this.targets.find(({ run }) => run === this.options.chosen));
  }

  #drawHeatKey(title: string, least: string, most: string): void {
    const length = 120;
    this.#write(title, 4, 10, "left", "text");
    this.#write(least, MARGIN.left - 6, 30, "right");
    this.#write(most, MARGIN.left + length + 6, 30, "left");
    for (let x = 0; x < length; x++) {
      this.context.fillStyle = heatOf(x / (length - 1));
      this.context.fillRect(MARGIN.left + x, 24, 1.5, 11);
    }
  }

  #drawHeatMap(): void {
    const { groups, experiment } = this.results;
    const showsShares = experiment.summary === "zero";
    const figures = groups.map(({ share, mean }) => (showsShares ? share : mean));
    const known = figures.filter((figure) => figure !== null);
    const hasOwnRange = !showsShares && known.length > 0;
    const least = hasOwnRange ? Math.min(...known) : 0;
    const most = hasOwnRange ? Math.max(...known) : 1;
    if (showsShares) this.#drawHeatKey(shareName(this.results), formatShare(least), formatShare(most));
    else this.#drawHeatKey(plottedNameWithUnit(this.results), formatNumber(least), formatNumber(most));

    const variables = variablesOf(this.results);
    const [columns, rows] = experiment.vary.map(({ values }, axis) =>
      values.map((value) => formatNumber(Number(value) * scaleOf(variables[axis]))),
    );
    const top = MARGIN.top + 36;
    const width = (this.#right - MARGIN.left) / columns.length;
    const height = (this.#bottom - top) / rows.length;
    const xOf: Scale = (column) => MARGIN.left + (column + 0.5) * width;
    const yOf: Scale = (row) => this.#bottom - (row + 0.5) * height;
    this.#write(labelWithUnit(variables[1]), 4, top - 12, "left", "text");
    for (let column = 0; column < columns.length; column += Math.ceil(44 / width)) {
      this.#write(columns[column], xOf(column), this.#bottom + 14, "center");
    }
    for (let row = 0; row < rows.length; row += Math.ceil(16 / height)) {
      this.#write(rows[row], MARGIN.left - 6, yOf(row), "right");
    }

    let chosenSquare: Target | undefined;
    for (const [place, figure] of figures.entries()) {
      if (figure === null) continue;
      const x = xOf(Math.floor(place / rows.length));
      const y = yOf(place % rows.length);
      this.context.fillStyle = heatOf((figure - least) / (most - least || 1));
      this.context.fillRect(x - width / 2, y - height / 2, width + 0.5, height + 0.5);
      this.targets.push({ x, y, run: mostTypical(groups[place]).run });
      if (groups[place].dots.some(({ run }) => run === this.options.chosen)) chosenSquare = this.targets.at(-1);
    }
    this.#ring(chosenSquare);
  }
}

function linesOf(phrases: string[], context: CanvasRenderingContext2D, width: number): string[] {
  const lines: string[] = [];
  for (const phrase of phrases) {
    const longer = `${lines.at(-1)} · ${phrase}`;
    if (lines.length > 0 && context.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(phrase);
  }
  return lines;
}

export function drawPlot(canvas: HTMLCanvasElement, results: Results, options: PlotOptions): Target[] {
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.font = FONT;
  const captionLines = linesOf(options.caption ?? [], context, options.width - 8);
  // Setting the size resets the context.
  canvas.width = Math.round(options.width * options.ratio);
  canvas.height = Math.round((options.height + captionLines.length * CAPTION_LINE) * options.ratio);
  context.scale(options.ratio, options.ratio);
  context.font = FONT;
  context.textBaseline = "middle";
  const plot = new Plot(context, results, options);
  plot.draw(captionLines);
  return plot.targets;
}
