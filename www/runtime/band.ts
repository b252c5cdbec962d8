// One band of a large pattern, in whichever worker runs it. `src/cells/engine/tiles/band.rs` has the idea.
import type { Core, Leap, Load } from "../generated/vivarium.js";
import { joined } from "./bytes.ts";
import type { Session } from "./session.ts";

/** A worker whose code the browser had not yet optimised would hold all the others up. */
const WARM_UP_MS = 4;

export interface BandInput {
  rule: Load;
  leap: Leap;
  index: number;
  records: Uint8Array;
  /** To the band above, and to the one below. */
  neighbours: MessagePort[];
}

/** Gives the way to wait for each message in turn. A wait ends with an error if the signal aborts. */
function inboxOf<Message>(port: MessagePort, signal?: AbortSignal): () => Promise<Message> {
  const arrived: Message[] = [];
  let wake = () => {};
  port.onmessage = ({ data }) => {
    arrived.push(data);
    wake();
  };
  signal?.addEventListener("abort", () => wake());
  return async () => {
    if (arrived.length === 0 && !signal?.aborted) {
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
    signal?.throwIfAborted();
    return arrived.shift() as Message;
  };
}

interface Pace {
  /** In milliseconds. */
  slice: number;
  /** Between slices and between exchanges, with the share of the leap that is done. */
  rest(done: number): unknown;
  signal?: AbortSignal;
}

/** Runs a band through a leap, and gives its own cells. */
export async function runBand(
  core: Core,
  { leap, index, records, neighbours }: BandInput,
  { slice, rest, signal }: Pace,
) {
  const band = core.band(leap, index);
  const inboxes = neighbours.map((port) => inboxOf<Uint8Array>(port, signal));
  let done = 0;
  let border = records;
  try {
    for (;;) {
      const generations = Math.min(leap.cutting.interval, leap.generations - done);
      band.take(border, generations);
      while (!band.run(slice)) await rest(done / leap.generations);
      done += generations;
      if (done === leap.generations) return band.ownCells();
      for (const [side, port] of neighbours.entries()) port.postMessage(band.edge(side === 1));
      await rest(done / leap.generations);
      border = joined(await Promise.all(inboxes.map((next) => next())));
    }
  } finally {
    band.free();
    for (const port of neighbours) port.close();
  }
}

/**
 * In a worker of the pool: gets ready under the rule, says so, and runs the band that it is then sent, if any. An edit
 * may have changed the rule by then.
 */
export async function serveBand({ session }: { session: Session }, { rule, port }: { rule: Load; port: MessagePort }) {
  await session.load(rule);
  session.core.warmUp(false, WARM_UP_MS);
  port.postMessage(null);
  const band = await inboxOf<BandInput | null>(port)();
  port.close();
  if (!band) return;
  await session.load(band.rule);
  return runBand(session.core, band, { slice: Number.MAX_VALUE, rest() {} });
}
