// The page's end of one worker: calls, reports, and noticing that it has died.
import { networkFailure } from "../core/network.ts";
import type { Screen } from "../core/viewport.ts";
import { failure } from "../text/index.ts";
import { type Call, errorOf, type Launch, type Report } from "../worker/protocol.ts";

/** The page and the element come by their worker and wasm in different ways. */
export interface Launcher extends Pick<Launch, "address"> {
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

  async call(method: string, parameters: unknown[]): Promise<unknown> {
    await this.#launched;
    return this.#post(method, parameters);
  }

  close(reason = stopped()): void {
    this.#closed ??= reason;
    this.#worker.terminate();
    for (const { reject } of this.#unanswered.values()) reject(reason);
  }

  async #launch({ module, address }: Launcher, canvas: OffscreenCanvas, screen: Screen): Promise<void> {
    const launch: Launch = { module: await module(), canvas, screen, address };
    const lock = await this.#post("launch", [launch], [canvas]);
    this.#isRunning = true;
    // A worker that the browser ends sends no event, but it does let go of its lock.
    if (typeof lock === "string") navigator.locks.request(lock, () => this.#die(stopped())).catch(() => {});
  }

  #post(method: string, parameters: unknown[], transfer: Transferable[] = []): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.#closed) throw this.#closed;
      const call: Call = { id: ++this.#calls, method, parameters };
      this.#worker.postMessage(call, transfer);
      this.#unanswered.set(call.id, { resolve, reject });
    });
  }

  #hear(report: Report): void {
    this.listener.heard(report);
    if (!report.answer) return;
    const { id, result, fault } = report.answer;
    const caller = this.#unanswered.get(id);
    this.#unanswered.delete(id);
    if (fault) caller?.reject(errorOf(fault));
    else caller?.resolve(result);
  }

  #die(reason: Error): void {
    if (this.#closed) return;
    this.close(reason);
    if (this.#isRunning) this.listener.died(reason);
  }
}
