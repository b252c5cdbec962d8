// The one layer between `Core` and the public `Board`. It knows no DOM, so the worker and Node share it.
import type { Core, Loaded } from "../generated/vivarium.js";
import { failure } from "../text/index.ts";
import type { Board, Identity, Status, WorldOptions } from "./board.ts";
import { type Job, Jobs } from "./jobs.ts";
import type { Camera } from "./viewport.ts";

export interface LoadOptions {
  rule?: string;
  /** How to take a table that could be either. */
  reading?: "grid" | "list";
}

export class Session {
  readonly jobs = new Jobs();
  /** Called as soon as another pattern or world is on the board, with the view that came with it. */
  onOpen = (_view: Camera | null): void => {};
  /** The view that links carry. */
  view = (): Camera | undefined => undefined;

  /** `address` is the page that links point to. */
  constructor(
    readonly core: Core,
    private readonly address: string,
  ) {}

  readonly board: Board = {
    load: async (source, options) => this.load(source, { rule: options?.rule }, () => this.core.status()),
    step: async (generations) => {
      const count = decimal(generations);
      const job = { ...this.#travel(() => this.core.beginStep(count, false)), abandon: () => this.core.rollBack() };
      return this.jobs.run(job, () => this.core.status());
    },
    status: async () => this.core.status(),
    export: (format) => this.jobs.inTurn(() => this.core.export(String(format))),
    link: () => this.jobs.inTurn(() => `${this.address}#${this.core.link(this.view())}`),
    identify: () => this.#identify(),
    openWorld: (name, options) => this.jobs.inTurn(() => this.#openWorld(String(name), options ?? {})),
  };

  load<Result>(source: string | Uint8Array, options: LoadOptions, finish: (loaded: Loaded) => Result): Promise<Result> {
    const { core } = this;
    const bytes = bytesOf(source);
    const job: Job<Loaded> = {
      kind: "load",
      begin: () => core.beginLoad(bytes, options),
      slice: (milliseconds) => core.load(milliseconds) ?? null,
      progress: () => core.loadProgress(),
      abandon: () => core.cancelLoad(),
    };
    return this.jobs.run(job, (loaded) => finish(this.#opened(loaded)));
  }

  openLink(fragment: string): Promise<Loaded> {
    return this.jobs.inTurn(() => this.#opened(this.core.openLink(fragment)));
  }

  /** Unlike `board.step`, these two stay where they have got to if they are stopped. */
  stepBy(generations: string): Promise<void> {
    const job = this.#travel(() => this.core.beginStep(generations, false));
    return this.jobs.run(job, () => {});
  }

  goTo(generation: string, continues: boolean): Promise<void> {
    const job = this.#travel(() => this.core.beginGoTo(generation, continues));
    return this.jobs.run(job, () => {});
  }

  #travel(begin: () => void): Job<true> {
    const { core } = this;
    const slice = (milliseconds: number) => core.work(milliseconds) || null;
    return { kind: "travel", begin, slice, progress: () => core.progress(), abandon: () => core.cancel() };
  }

  #opened(loaded: Loaded): Loaded {
    if (loaded.kind !== "rule") this.onOpen(loaded.view);
    return loaded;
  }

  #openWorld(name: string, { seed, parameters }: WorldOptions): Status {
    this.core.openWorld(name, seed, parameters);
    this.onOpen(null);
    return this.core.status();
  }

  #identify(): Promise<Identity> {
    const { core } = this;
    const job = {
      kind: "identify" as const,
      begin: () => core.beginIdentify(),
      slice: (milliseconds: number) => core.identify(milliseconds) ?? null,
      abandon: () => core.stopStudy(),
    };
    return this.jobs.run(job, ({ kind, period, dx, dy }) => {
      const known = Object.entries({ kind, period, dx, dy }).filter(([, value]) => value !== null);
      return Object.fromEntries(known) as unknown as Identity;
    });
  }
}

function bytesOf(source: unknown): Uint8Array {
  if (typeof source === "string") return new TextEncoder().encode(source);
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  throw failure("A pattern must be given as a string or a Uint8Array.");
}

function decimal(generations: unknown): string {
  if (typeof generations === "number" && Number.isInteger(generations) && !Number.isSafeInteger(generations)) {
    throw failure("A number as large as {0} is not exact. Give it as a string or a bigint.", String(generations));
  }
  return String(generations);
}
