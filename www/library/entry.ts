// What the library says of a pattern. A test runs each one to confirm it.

/** Cells moved in a period, along each axis, the larger first. */
type Travel = [number, number];

/** From the top-left corner of the pattern: x, y, width and height. */
export type Box = [number, number, number, number];

export const HEADINGS = { NE: [1, -1], NW: [-1, -1], SE: [1, 1], SW: [-1, 1] };

/** A glider, by the corner of its box somewhere on its lane, or a Herschel, with the generation in which it stands there. */
export type Signal = { glider: [number, number]; heading: keyof typeof HEADINGS } | { herschel: Box; after?: number };

export type Behaviour =
  | { kind: "still life" }
  | { kind: "oscillator" | "gun"; period: number }
  | { kind: "spaceship" | "puffer"; period: number; travel: Travel }
  | { kind: "methuselah"; lifespan: number }
  /** The population grows like time to this power. */
  | { kind: "growth"; power: 1 | 2 }
  /** Its cells include what it takes. It can take another `repeat` generations later. */
  | { kind: "part"; period: number; takes: Signal; gives: Signal[]; repeat?: number }
  | { kind: "synthesis"; gliders: number; makes: string }
  /** In a gate, gliders cross the `output` only once all the `switches` are erased. */
  | { kind: "machine"; period: number; gate?: { switches: Box[]; output: Box } };

export type Entry = Behaviour & {
  name: string;
  by?: string;
  year?: number;
  note: string;
  /** RLE, without its header. */
  cells: string;
  labels?: [x: number, y: number, text: string][];
};

export const boxOf = (signal: Signal): Box => ("glider" in signal ? [...signal.glider, 3, 3] : signal.herschel);
