// The page's end of one worker: calls, reports, and noticing that it has died.

import { networkFailure } from "../runtime/network.ts";
import { fromPlainError } from "../runtime/plain-error.ts";
import type { Screen } from "../runtime/viewport.ts";
import { watchWorkerLock } from "../runtime/worker-lock.ts";
import { failure } from "../text/index.ts";
import type { Call, Launch, Report } from "../worker/protocol.ts";

/** The page and the element come by their worker and wasm in different ways. */
export interface Launcher extends Pick<Launch, "address" | "helperScript"> {
  worker(): Worker;
  module(): Promise<WebAssembly.Module>;
}

/** The same methods, answered later. */
export type Remote<Target> = {
  [Name in keyof Target]: Target[Name] extends (...parameters: infer Parameters) => infer Result
    ? (...parameters: Parameters) => Promise<Awaited<Result>>
    : never;
};

/** An object on which any method can be called. */
export const remote = <Target>(call: (method: string, parameters: unknown[]) => Promise<unknown>) =>
  new Proxy({} as Remote<Target>, {
    get: (_, method) => (method === "then" ? undefined : (...values: unknown[]) => call(String(method), values)),
  });

interface Listener {
  heard(report: Report): void;
  died(reason: Error): void;
}

const stopped = () => failure("The engine stopped before it could answer.");

export class Connection {
  readonly #worker: Worker;
  readonly #launched: Promise<void>;
  readonly #unanswered = new Map<number, { resolve(result: unknown): void; reject(reason: Error): void }>();
  #calls = 0;
  #isRunning = false;
  /** Why calls fail, once it is closed. */
  #closed: Error | undefined;

  constructor(
    launcher: Launcher,
    canvas: HTMLCanvasElement,
    screen: Screen,
    private readonly listener: Listener,
  ) {
    this.#worker = launcher.worker();
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      console.error(event.message ?? "The worker could not be loaded.");
      this.#die(event.message ? stopped() : networkFailure());
    };
    this.#launched = this.#launch(launcher, canvas.transferControlToOffscreen(), screen);
  }

  /** A signal among the parameters is passed on. The call rejects only once the worker has put the board back. */
  async call(method: string, parameters: unknown[]): Promise<unknown> {
    await this.#launched;
    const signal = parameters.find((parameter) => parameter instanceof AbortSignal);
    signal?.throwIfAborted();
    const answer = this.#post(method, parameters);
    const id = this.#calls;
    const abort = () => this.#worker.postMessage({ abort: id } satisfies Call);
    signal?.addEventListener("abort", abort);
    return answer
      .catch((error) => Promise.reject(signal?.aborted ? signal.reason : error))
      .finally(() => signal?.removeEventListener("abort", abort));
  }

  close(reason = stopped()): void {
    this.#closed ??= reason;
    this.#worker.terminate();
    for (const { reject } of this.#unanswered.values()) reject(reason);
  }

  async #launch({ module, address, helperScript }: Launcher, canvas: OffscreenCanvas, screen: Screen): Promise<void> {
    const launch: Launch = { module: await module(), canvas, screen, address, helperScript };
    const lock = await this.#post("launch", [launch], [canvas]);
    this.#isRunning = true;
    watchWorkerLock(lock as string | undefined, () => this.#die(stopped()));
  }

  #post(method: string, parameters: unknown[], transfer: Transferable[] = []): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.#closed) throw this.#closed;
      this.#calls++;
      const id = this.#calls;
      const signalAt = parameters.findIndex((parameter) => parameter instanceof AbortSignal);
      const plain = signalAt < 0 ? parameters : parameters.with(signalAt, null);
      this.#worker.postMessage({ id, method, parameters: plain, signalAt } satisfies Call, transfer);
      this.#unanswered.set(id, { resolve, reject });
    });
  }

  #hear(report: Report): void {
    this.listener.heard(report);
    if (!report.answer) return;
    const { id, result, error } = report.answer;
    const caller = this.#unanswered.get(id);
    this.#unanswered.delete(id);
    if (error) caller?.reject(fromPlainError(error));
    else caller?.resolve(result);
  }

  #die(reason: Error): void {
    if (this.#closed) return;
    this.close(reason);
    if (this.#isRunning) this.listener.died(reason);
  }
}
