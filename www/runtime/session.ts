// One `Core`, with its commands, queries and tasks run on a scheduler. It knows no DOM, so workers and Node share it.
import type {
  Event as BoardEvent,
  Command,
  Core,
  Finished,
  Load,
  Query,
  Request as TaskRequest,
} from "../generated/vivarium.js";
import { failure } from "../text/index.ts";
import { bytesOf } from "./bytes.ts";
import { type AnswerTo, movesInTime, nameOf, type OutputOf } from "./calls.ts";
import { fetched } from "./network.ts";
import { type Job, type JobKind, Scheduler, SLICE_MS } from "./scheduler.ts";

/** A replay is given this long before anything else gets a turn, since most need less. */
const REPLAY_MS = 80;

export interface MoveOptions {
  signal?: AbortSignal;
  /** If it fails or is stopped, the board goes back to where it was instead of staying where it has got to. */
  isAllOrNothing?: boolean;
}

/** A quicker way over some stretches of one journey. */
export interface Shortcut {
  /** Moves the board on, if the stretch ahead suits it. */
  take(): Promise<void>;
  /** How long the board may work by itself until it next asks, in milliseconds. */
  readonly slice: number;
  end(): void;
}

const isTravel = (job: Job) => job.kind === "travel";

export class Session {
  readonly scheduler = new Scheduler();
  onEvents = (_events: BoardEvent[]): void => {};
  shortcutFor: ((journey: Job) => Shortcut) | undefined;
  #core: Core | undefined;
  /** Ends the journey under way: the board stays where it is, or goes back if the move is all or nothing. */
  #abandonJourney: (() => void) | undefined;
  readonly #awaitingReplay: (() => void)[] = [];

  constructor(core: Core) {
    this.#core = core;
  }

  get core(): Core {
    if (!this.#core) throw disposed();
    return this.#core;
  }

  /** Stops every job, and frees the board's memory. */
  dispose(): void {
    this.scheduler.dropWaiting(disposed());
    this.scheduler.stop(() => true, disposed());
    this.#core?.free();
    this.#core = undefined;
    this.#wakeAfterReplay();
  }

  query<Asked extends Query>(query: Asked): AnswerTo<Asked> {
    return Object.values(this.core.query(query))[0];
  }

  /** Only begins a journey, if the command has one. */
  command(command: Command): BoardEvent[] {
    return this.#announce(this.core.apply(command));
  }

  get isReplaying(): boolean {
    return this.#core !== undefined && this.query("journey")?.isReplay === true;
  }

  /** The generations that a replay passes through are not the ones asked for, so nothing may see or change them. */
  async afterReplay<Result>(action: () => Result | Promise<Result>): Promise<Result> {
    while (this.isReplaying) await new Promise<void>((wake) => this.#awaitingReplay.push(wake));
    return action();
  }

  /** Resolves once the board has arrived where the command leads. */
  apply(command: Command, options: MoveOptions = {}): Promise<BoardEvent[]> {
    return this.afterReplay(async () => {
      options.signal?.throwIfAborted();
      if (movesInTime(command)) this.stopTravel();
      const events = this.command(command);
      if (movesInTime(command) || this.isReplaying) await this.#travel(options);
      return events;
    });
  }

  /** Ends the journey that `apply` is waiting for, if there is one. */
  stopTravel(): void {
    this.scheduler.stop(isTravel);
  }

  #travel({ signal, isAllOrNothing }: MoveOptions): Promise<void> {
    return this.scheduler.track("travel", signal, async (job) => {
      // This runs at once on an abort, because the caller who stopped the journey goes on before its next slice.
      const abandon = () => {
        if (this.#abandonJourney !== abandon) return;
        this.#abandonJourney = undefined;
        this.#core?.apply(isAllOrNothing ? "rollBack" : "stop");
        this.#wakeAfterReplay();
      };
      this.#abandonJourney = abandon;
      job.signal.addEventListener("abort", abandon);
      const shortcut = this.shortcutFor?.(job);
      try {
        let slice = this.isReplaying ? REPLAY_MS : SLICE_MS;
        while (!this.core.work(slice)) {
          await this.scheduler.rest(job, this.query("journey")?.progress);
          await shortcut?.take();
          job.signal.throwIfAborted();
          slice = shortcut?.slice ?? SLICE_MS;
        }
        this.#abandonJourney = undefined;
        this.#wakeAfterReplay();
      } catch (error) {
        if (!(error instanceof WebAssembly.RuntimeError)) abandon();
        throw error;
      } finally {
        shortcut?.end();
      }
    });
  }

  /** Runs a task in slices beside whatever else the board is doing. It is listed among the jobs as this `kind`. */
  async run<Asked extends TaskRequest>(request: Asked, signal?: AbortSignal, kind?: JobKind): Promise<OutputOf<Asked>> {
    return Object.values((await this.#finish(request, signal, kind)).output)[0];
  }

  #finish(request: TaskRequest, signal?: AbortSignal, kind: JobKind = nameOf(request)): Promise<Finished> {
    const work = async (job: Job) => {
      const task = this.core.start(request);
      // A task that is stopped lets go of its memory at once. One that has trapped cannot be touched.
      let isHeld = true;
      const free = () => {
        if (isHeld) task.free();
        isHeld = false;
      };
      job.signal.addEventListener("abort", free);
      try {
        for (;;) {
          const finished = this.core.resume(task, SLICE_MS);
          if (finished) {
            this.#announce(finished.events);
            return finished;
          }
          await this.scheduler.rest(job, task.progress());
          // What a load puts on the board ends a replay anyway, but a rule file edits it.
          if (this.isReplaying) await this.afterReplay(() => job.signal.throwIfAborted());
        }
      } catch (error) {
        if (error instanceof WebAssembly.RuntimeError) isHeld = false;
        throw error;
      } finally {
        free();
      }
    };
    return this.afterReplay(() => this.scheduler.track(kind, signal, work));
  }

  /** A save of the board's rule alone. Unlike a task, this can be had during a replay. */
  packedRule(): Load {
    const task = this.core.start({ pack: "rule" });
    const { output } = this.core.resume(task, Number.MAX_VALUE) as Finished;
    task.free();
    return { bytes: (output as { pack: Uint8Array }).pack, source: "save" };
  }

  /** Opens anything, a link into the library of patterns included. */
  async load(load: Load, signal?: AbortSignal): Promise<BoardEvent[]> {
    const { output, events } = await this.#finish({ load }, signal);
    if (!("load" in output && output.load)) return events;
    const { patternSource } = await fetched(import("../library/index.ts"));
    const source = patternSource(output.load.name, (english) => load.translations?.[english] || english);
    return this.load({ bytes: bytesOf(source), rule: output.load.rule, purpose: load.purpose ?? "work" }, signal);
  }

  #announce(events: BoardEvent[]): BoardEvent[] {
    if (events.some(({ kind }) => kind === "opened")) {
      // The journey belonged to the document that has just been replaced.
      this.#abandonJourney = undefined;
      this.stopTravel();
      this.#wakeAfterReplay();
    }
    if (events.length) this.onEvents(events);
    return events;
  }

  #wakeAfterReplay(): void {
    for (const wake of this.#awaitingReplay.splice(0)) wake();
  }
}

const disposed = () => failure("This board has been disposed of.");
