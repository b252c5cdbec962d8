// The first wrong step of a printout, as it is kept beside the board in saves and links.
import type { Activity } from "../../generated/vivarium.js";
import type { Fault } from "../../runtime/marking.ts";

/** The first ones tell what went wrong, and all of them could not fit in a link. */
const MOST_KEPT = 500;

export const writeFault = ({ cells, ...rest }: Fault): Activity => ({
  kind: "printout",
  ...rest,
  count: cells.length,
  cells: cells.slice(0, MOST_KEPT),
});

export const readFault = (activity: Activity | null) => activity as Fault & { count: number };
