// The parts of a canonical rule string that have controls of their own. Rust checks whatever is put together here.

export interface Counts {
  birth: number[];
  survival: number[];
  neighbours: 4 | 6 | 8;
  states: number;
  isHistory: boolean;
}

export interface Grid {
  /** The letter after the colon, or nothing for the endless plane. */
  shape: string;
  width: number;
  height: number;
}

const SUFFIXES = { 4: "V", 6: "H", 8: "" };

/** A rule without its grid, and the grid with its colon. */
export function split(rule: string): [family: string, grid: string] {
  const [family, grid] = rule.split(":");
  return [family, grid ? `:${grid}` : ""];
}

/** Undefined unless only the number of live neighbours matters. */
export function countsOf(family: string): Counts | undefined {
  const spelt = family.replace(/^Life(?=History$)/, "B3/S23");
  const parts =
    /^B(?<birth>\d*)\/S(?<survival>\d*)(?<suffix>[VH]?)(?<history>History)?$/.exec(spelt)?.groups ??
    /^(?<survival>\d*)\/(?<birth>\d*)\/(?<states>\d+)(?<suffix>[VH]?)$/.exec(spelt)?.groups;
  if (!parts) return undefined;
  return {
    birth: [...parts.birth].map(Number),
    survival: [...parts.survival].map(Number),
    neighbours: parts.suffix === "V" ? 4 : parts.suffix === "H" ? 6 : 8,
    states: Number(parts.states ?? 2),
    isHistory: Boolean(parts.history),
  };
}

export function spellCounts({ birth, survival, neighbours, states, isHistory }: Counts): string {
  const list = (counts: number[]) => counts.filter((count) => count <= neighbours).join("");
  const ending = states > 2 ? `/C${states}` : isHistory ? "History" : "";
  return `B${list(birth)}/S${list(survival)}${SUFFIXES[neighbours]}${ending}`;
}

export function gridOf(suffix: string): Grid | undefined {
  const [, shape, width, height = width] = /^:(\w)(\d+)[^,]*(?:,(\d+))?/.exec(suffix) ?? [];
  return shape ? { shape, width: Number(width), height: Number(height) } : undefined;
}

/** `previous` lends its twist and shift, which have no controls, if the shape is the same. */
export function spellGrid({ shape, width, height }: Grid, previous: string): string {
  if (shape === "") return "";
  if (shape === "S") return `:S${width}`;
  const [, across = "", down = ""] = new RegExp(`^:${shape}\\d+([^,]*),\\d+(.*)`).exec(previous) ?? [];
  return `:${shape}${width}${across},${height}${down}`;
}
