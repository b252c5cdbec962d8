// The named rules, each with a start that shows it off.
import type { Load } from "../../generated/vivarium.js";
import { bytesOf } from "../../runtime/bytes.ts";
import { text } from "../../text/index.ts";

interface Soup {
  size: number;
  density: number;
}

export interface Example {
  /** Proper names stay as they are in every language. */
  name: string;
  /** The canonical spelling, without a grid. */
  rule: string;
  line: string;
  /** RLE cells, or a random square. */
  start: string | Soup;
  /** For a start that needs edges. */
  grid?: string;
  /** The generation in the rule's picture, which also tells how much room the example needs. */
  shownAt: number;
  /** Each generation is a new row, so the room is needed below the start. */
  growsDownwards?: boolean;
}

const soup = (size: number, density: number): Soup => ({ size, density });

const named = (name: string, rule: string, line: string, start: Example["start"], shownAt: number, grid?: string) => ({
  name,
  rule,
  line,
  start,
  shownAt,
  grid,
});

// biome-ignore format: a table, with one rule to a line
export const GROUPS: { title: string; examples: Example[] }[] = [
  {
    title: text("Life and its neighbours"),
    examples: [
      named("Life", "B3/S23", text("Conway's rule. Five cells boil for over a thousand generations."), "b2o$2o$bo!", 110),
      named("HighLife", "B36/S23", text("Like Life, but one small shape makes copies of itself."), "2b3o$bo2bo$o3bo$o2bo$3o!", 36),
      named("Day & Night", "B3678/S34678", text("Live and dead obey the same law, so blobs have holes that live."), soup(96, 0.5), 60),
      named("Morley", "B368/S245", text("Soups settle quickly, now and then leaving a slow spaceship."), soup(64, 0.4), 12),
      named("2×2", "B36/S125", text("Shapes made of 2 × 2 blocks stay made of them."), "20o$20o!", 10),
      named("tlife", "B3/S2-i34q", text("Where the neighbours stand matters, not only how many there are."), soup(64, 0.4), 30),
      named("LifeHistory", "LifeHistory", text("Life, with a mark on every cell that was ever alive."), ".2A$2A$.A!", 130),
      named("LifeSuper", "LifeSuper", text("Life in colours that births inherit, to tell which glider went where."), ".I9.O$2.I9.O$3I7.3O8$.K9.Q$2.K9.Q$3K7.3Q!", 30),
    ],
  },
  {
    title: text("Growth and texture"),
    examples: [
      named("Seeds", "B2/S", text("Every cell dies at once, yet almost anything explodes."), "2o$3bo$o!", 28),
      named("Life without Death", "B3/S012345678", text("An ink blot that sends out ladders."), soup(10, 0.4), 70),
      named("Maze", "B3/S12345", text("A few cells grow into winding corridors."), soup(10, 0.5), 70),
      named("Coral", "B3/S45678", text("A slow reef that grows at its rim."), soup(20, 0.5), 150),
      named("Diamoeba", "B35678/S5678", text("Solid diamonds with restless edges."), soup(96, 0.55), 50),
      named("Anneal", "B4678/S35678", text("Noise melts into smooth drops."), soup(128, 0.5), 30, ":T128,128"),
      named("Replicator", "B1357/S1357", text("Any drawing turns into eight copies of itself."), "b3o$o3bo$5o$o3bo$o3bo!", 8),
      named("Persian Rugs", "B234/S", text("A block of four weaves a carpet."), "2o$2o!", 22),
    ],
  },
  {
    title: text("Other neighbours"),
    examples: [
      named("Snowflake", "B1/S0123456H", text("Packard's crystal, on a grid of hexagons."), "o!", 13),
      named("Ulam–Warburton", "B1/S01234V", text("Four neighbours, and a fractal of crosses."), "o!", 22),
      { ...named("Rule 30", "W30", text("Each row grows from the one above, and order turns to chaos."), "o!", 28), growsDownwards: true },
      { ...named("Rule 90", "W90", text("One cell draws Sierpiński's triangle, row by row."), "o!", 31), growsDownwards: true },
      named("Bosco's Rule", "R5,C0,M1,S34..58,B34..45,NM", text("Each cell sees five cells away, and round bugs crawl about."), soup(160, 0.5), 30, ":T160,160"),
      named("Triangles", "R1,C0,M0,S0..12,B1..1,NL", text("Twelve neighbours touch a triangle, and one cell grows a star."), "o!", 9),
      named("Majority", "R4,C0,M1,S41..81,B41..81,NM", text("Each cell follows the vote of the 81 around it."), soup(128, 0.5), 8, ":T128,128"),
    ],
  },
  {
    title: text("More than two states"),
    examples: [
      named("Brian's Brain", "/2/3", text("Cells fire, rest and fire again. Nearly everything flies."), soup(24, 0.3), 20),
      named("Star Wars", "345/2/4", text("Fleets stream out from fortresses that build themselves."), soup(24, 0.4), 20),
      named("Fireworks", "2/13/21", text("Sparks that fade through nineteen shades."), "2o$2o!", 24),
      named("Bloomerang", "234/34678/24", text("Soft waves that curl like a kaleidoscope."), soup(80, 0.4), 120, ":T80,80"),
      named("WireWorld", "WireWorld", text("Electrons run along wires. Here a clock feeds two diodes, one reversed."), "13.2C$9.5C.7C$.BA3C2.C4.2C$C5.3C$.5C2.C4.2C$9.4C.8C$13.2C!", 1),
    ],
  },
];

/** A soup has the same seed every time, so that the picture shows what a click will open. */
export function loadOf({ name, rule, start, grid = "" }: Example): Load {
  const header = `#N ${name}\nx = 0, y = 0, rule = ${rule}${grid}\n`;
  if (typeof start === "string") return { bytes: bytesOf(header + start) };
  return { bytes: bytesOf(`${header}!`), settings: Object.entries(start).map(([key, value]) => [key, String(value)]) };
}
