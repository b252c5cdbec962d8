// The page's end of one worker: calls, reports, and noticing that it has died.
import { transfer, wrap } from "comlink";
import type { Screen } from "../core/viewport.ts";
import { failure } from "../text/index.ts";
import type { Host } from "../worker/host.ts";
import type { WorkerApi } from "../worker/main.ts";
import { carryFaults, type Report } from "../worker/protocol.ts";

/** The page and the element come by their worker and wasm in different ways. */
export interface Launcher {
  worker(): Worker;
  module(): Promise<WebAssembly.Module>;
  /** The address of the rest of the wasm, if `module` is only its first part. */
  secondPart?: string;
  /** The page that links point to. */
  address: string;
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
  died(): void;
}

carryFaults();

export class Connection {
  readonly started: Promise<void>;
  readonly #worker: Worker;
  readonly #api;
  readonly #unanswered = new Set<(reason: Error) => void>();
  #isClosed = false;

  constructor(launcher: Launcher, canvas: HTMLCanvasElement, screen: Screen, listener: Listener) {
    this.#worker = launcher.worker();
    this.#api = wrap<WorkerApi>(this.#worker);
    let isRunning = false;
    const die = () => {
      if (this.#isClosed) return;
      this.close();
      if (isRunning) listener.died();
    };
    this.#worker.onmessage = ({ data }) => data.report && listener.heard(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      die();
    };
    const start = async () => {
      const surface = canvas.transferControlToOffscreen();
      const lock = await this.#api.start(
        await launcher.module(),
        transfer(surface, [surface]),
        screen,
        launcher.address,
        launcher.secondPart,
      );
      isRunning = true;
      // A worker that the browser ends sends no event, but it does let go of its lock.
      if (lock) navigator.locks.request(lock, die).catch(() => {});
    };
    this.started = this.#unlessClosed(start());
  }

  async call(method: string, parameters: unknown[]): Promise<unknown> {
    await this.started;
    return this.#unlessClosed(this.#api.call(method as keyof Host, parameters));
  }

  close(): void {
    this.#isClosed = true;
    this.#worker.terminate();
    for (const refuse of this.#unanswered) refuse(stopped());
  }

  #unlessClosed<Value>(answer: Promise<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      if (this.#isClosed) return reject(stopped());
      this.#unanswered.add(reject);
      answer.then(resolve, reject).finally(() => this.#unanswered.delete(reject));
    });
  }
}

const stopped = () => failure("The engine stopped before it could answer.");
