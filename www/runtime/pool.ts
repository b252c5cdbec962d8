// Workers that run errands, one each at a time. Ending a worker is how its errand is stopped.
import { failure } from "../text/index.ts";
import { type Errand, runErrand, type Watch } from "./errands.ts";
import { errorOf } from "./fault.ts";
import { watchLifeline } from "./lifeline.ts";
import type { FromHelper, ToHelper } from "./pool-protocol.ts";

export const MOST_WORKERS = 16;
/** Starting a worker costs about this much, so a row of quick errands is better off without another. */
const GROW_AFTER_MS = 100;
const IDLE_MS = 5000;
/** Wasm memory never shrinks, so a worker that has grown past this is replaced. */
const MOST_BYTES_KEPT = 24 * 2 ** 20;

/** A browser's worker or Node's. */
export interface Thread {
  post(message: ToHelper, transfer?: readonly MessagePort[]): void;
  end(): void;
  /** Whether it should keep the program from ending. */
  setBusy?(isBusy: boolean): void;
}

export type Spawn = (hear: (message: FromHelper) => void, onDeath: () => void) => Thread;

interface Ticket extends Watch {
  /** Called when a worker takes it, which is when its memory is set aside. */
  errand(): Errand;
  resolve(result: unknown): void;
  reject(reason: unknown): void;
}

interface Helper {
  thread?: Thread;
  isReady: boolean;
  ticket?: Ticket;
  idling?: ReturnType<typeof setTimeout>;
}

/** Node's timers would keep a finished program alive. */
const later = (action: () => void, milliseconds: number) => {
  const timer = setTimeout(action, milliseconds);
  timer.unref?.();
  return timer;
};

export class Pool {
  readonly size: number;
  readonly #helpers = new Set<Helper>();
  readonly #waiting: Ticket[] = [];
  #growing: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly spawn: Spawn,
    private readonly module: WebAssembly.Module,
    cores: number,
  ) {
    this.size = Math.min(Math.max(cores || 1, 1), MOST_WORKERS);
  }

  run(errand: () => Errand, watch: Watch): Promise<unknown> {
    const { signal } = watch;
    let abort = () => {};
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const ticket = { ...watch, errand, resolve, reject };
      abort = () => {
        reject(signal?.reason);
        if (this.#waiting.includes(ticket)) this.#waiting.splice(this.#waiting.indexOf(ticket), 1);
        for (const helper of this.#helpers) if (helper.ticket === ticket) this.#dismiss(helper);
      };
      signal?.addEventListener("abort", abort);
      this.#waiting.push(ticket);
      this.#dispatch();
    }).finally(() => signal?.removeEventListener("abort", abort));
  }

  /** Starts workers all at once, for errands that will wait for each other. */
  growTo(count: number): void {
    for (let more = Math.min(count, this.size) - this.#helpers.size; more > 0; more--) this.#hire();
  }

  #dispatch(): void {
    for (const helper of this.#helpers) {
      if (!helper.isReady || helper.ticket) continue;
      helper.ticket = this.#waiting.shift();
      helper.thread?.setBusy?.(helper.ticket !== undefined);
      clearTimeout(helper.idling);
      const errand = helper.ticket?.errand();
      if (errand) helper.thread?.post({ errand }, errand.transfer);
      else helper.idling = later(() => this.#dismiss(helper), IDLE_MS);
    }
    clearTimeout(this.#growing);
    const isStarting = [...this.#helpers].some((helper) => !helper.isReady);
    if (this.#waiting.length === 0 || isStarting || this.#helpers.size === this.size) return;
    if (this.#helpers.size === 0) this.#hire();
    else this.#growing = later(() => this.#hire(), GROW_AFTER_MS);
  }

  #hire(): void {
    const helper: Helper = { isReady: false };
    this.#helpers.add(helper);
    try {
      helper.thread = this.spawn(
        (message) => this.#helpers.has(helper) && this.#hear(helper, message),
        () => this.#mourn(helper),
      );
      helper.thread.post({ module: this.module });
    } catch {
      this.#mourn(helper);
    }
  }

  #hear(helper: Helper, message: FromHelper): void {
    if ("progress" in message) helper.ticket?.onProgress(message.progress);
    else if ("ready" in message) this.#welcome(helper, message.ready.lifeline);
    else this.#takeOutcome(helper, message);
  }

  #welcome(helper: Helper, lifeline: string | undefined): void {
    helper.isReady = true;
    watchLifeline(lifeline, () => this.#mourn(helper));
    this.#dispatch();
  }

  #takeOutcome(helper: Helper, message: Extract<FromHelper, { bytesHeld: number }>): void {
    if ("fault" in message) helper.ticket?.reject(errorOf(message.fault));
    else helper.ticket?.resolve(message.result);
    helper.ticket = undefined;
    if (message.bytesHeld > MOST_BYTES_KEPT) this.#dismiss(helper);
    else this.#dispatch();
  }

  #mourn(helper: Helper): void {
    if (!this.#helpers.has(helper)) return;
    const death = failure("The worker that was doing this stopped unexpectedly. The board is not affected.");
    helper.ticket?.reject(death);
    // Where workers cannot start, as without a network, the errands are still done.
    if (!helper.isReady) {
      for (const ticket of this.#waiting.splice(0)) {
        const errand = ticket.errand();
        if (errand.transfer) ticket.reject(death);
        else runErrand(errand, ticket).then(ticket.resolve, ticket.reject);
      }
    }
    this.#dismiss(helper);
  }

  #dismiss(helper: Helper): void {
    clearTimeout(helper.idling);
    this.#helpers.delete(helper);
    helper.thread?.end();
    this.#dispatch();
  }
}
