// The first wrong step of a printout, as it is kept beside the board in saves and links.
import * as v from "valibot";
import { ALL_SIDES, EDGES, type Fault, SLIPS } from "../../runtime/marking.ts";
import { readVersioned } from "../../storage/versioned.ts";

const VERSION = 1;
/** The first ones tell what went wrong, and all of them could not fit in a link. */
const MOST_KEPT = 500;

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const SCHEMA = v.object({
  generation: v.pipe(whole, v.minValue(1)),
  edges: v.picklist(EDGES),
  count: whole,
  cells: v.pipe(
    v.array(v.object({ row: whole, column: whole, isAlive: v.boolean() })),
    v.minLength(1),
    v.maxLength(MOST_KEPT),
  ),
  slip: v.optional(
    v.object({ kind: v.picklist(SLIPS), sides: v.optional(v.picklist(ALL_SIDES)), edges: v.picklist(EDGES) }),
  ),
});

export const writeFault = ({ cells, ...rest }: Fault): string =>
  JSON.stringify({
    kind: "printout",
    version: VERSION,
    ...rest,
    count: cells.length,
    cells: cells.slice(0, MOST_KEPT),
  });

export const readFault = (text: string): Fault & { count: number } => readVersioned(text, VERSION, SCHEMA);
