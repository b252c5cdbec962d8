// The population from the start of the timeline to the present.
import { useMemo } from "preact/hooks";
import { isTravelling } from "../../stage/state.ts";
import { board, stage, useBoardEvent } from "../../state/board.ts";
import { t } from "../../text/index.ts";
import { Chart } from "../../ui/chart.tsx";
import { usePolled, useWatch } from "../../ui/hooks.ts";
import { cssColour } from "../../ui/swatch.tsx";

const REST_MS = 200;
const MOST_POINTS = 2048;
/** Counting a stretch that was not seen going by may take this long. */
const PATIENCE_MS = 3000;

interface Count {
  generation: bigint;
  population: bigint;
}

function countOf(row: string): Count {
  const [generation, population] = row.split(",").map(BigInt);
  return { generation, population };
}

/** The populations that the board has shown are noted, and a task counts those between them. */
class PopulationLog {
  /** In order of generation. */
  #counts: Count[] = [];
  /** No gap before this generation is worth counting again. */
  #countedUntil: bigint | undefined;
  #counting = new AbortController();

  /** The generations, and their populations. */
  get columns(): number[][] {
    const generations = this.#counts.map(({ generation }) => Number(generation));
    return [generations, this.#counts.map(({ population }) => Number(population))];
  }

  notePresent(): void {
    const { generation, population } = board;
    if (generation < (this.#counts.at(-1)?.generation ?? 0n)) this.forgetFrom(generation);
    if (generation !== this.#counts.at(-1)?.generation) this.#counts.push({ generation, population });
    const last = this.#counts.length - 1;
    if (last > 2 * MOST_POINTS) this.#counts = this.#counts.filter((_, index) => index % 2 === 0 || index === last);
  }

  forgetFrom(first: bigint): void {
    this.#counting.abort();
    this.#counts = this.#counts.filter(({ generation }) => generation < first);
    if (this.#countedUntil !== undefined && this.#countedUntil > first) this.#countedUntil = first;
  }

  forgetAll(): void {
    this.forgetFrom(0n);
    this.#countedUntil = undefined;
  }

  /** The first generation after which the counts are too far apart. */
  #firstGap(): bigint | undefined {
    const { earliest, generation: present } = board;
    const counts = this.#counts;
    if (this.#countedUntil === undefined && counts[0]?.generation > earliest) return earliest;
    const widest = (2n * (present - earliest)) / BigInt(MOST_POINTS) + 1n;
    const gap = counts.find(({ generation }, index) => {
      const next = counts[index + 1]?.generation ?? generation;
      return generation >= (this.#countedUntil ?? earliest) && next - generation > widest;
    });
    return gap?.generation;
  }

  /** Gives the generation up to which it has counted. */
  async fillGaps(signal: AbortSignal): Promise<bigint | undefined> {
    // At a high speed every frame leaves a gap, and a running board has the engine to itself.
    const isBusy = isTravelling(board) || (board.playing && this.#countedUntil !== undefined);
    const from = isBusy ? undefined : this.#firstGap();
    if (from === undefined) return this.#countedUntil;
    const until = board.generation;
    const counting = new AbortController();
    this.#counting = counting;
    signal.addEventListener("abort", () => counting.abort(), { signal: counting.signal });
    const request = { from, mostRows: MOST_POINTS, patienceMs: PATIENCE_MS };
    const counted = await stage.host.populations(request, counting.signal).catch(() => undefined);
    counting.signal.throwIfAborted();
    const found = (counted?.rows.match(/.+/g) ?? []).map(countOf);
    const last = found.at(-1)?.generation ?? from - 1n;
    const before = this.#counts.filter(({ generation }) => generation < from);
    const after = this.#counts.filter(({ generation }) => generation > last);
    this.#counts = [...before, ...found, ...after];
    this.#countedUntil = until;
    return until;
  }
}

export default function PopulationChart() {
  const log = useMemo(() => new PopulationLog(), []);
  useBoardEvent((event) => {
    if (event.kind === "opened") log.forgetAll();
    else if ("from" in event && event.from !== null) log.forgetFrom(event.from);
    log.notePresent();
  });
  useWatch(
    () => board.revision,
    () => log.notePresent(),
  );
  const when = () => [board.revision, board.playing, isTravelling(board)];
  const filled = usePolled((signal) => log.fillGaps(signal), [], { when, restMs: REST_MS });
  const columns = usePolled(async () => log.columns, [filled], { when, restMs: REST_MS });
  const colour = useMemo(() => cssColour(stage.theme.born), [board.look]);
  return <Chart series={[{ label: t("Population"), colour }]} xLabel={t("Generation")} columns={columns ?? [[], []]} />;
}
