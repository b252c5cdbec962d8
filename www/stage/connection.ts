// The page's end of one worker: calls, reports, and noticing that it has died.
import type { Screen } from "../core/viewport.ts";
import { failure } from "../text/index.ts";
import { type Call, errorOf, type Launch, type Report } from "../worker/protocol.ts";

/** The page and the element come by their worker and wasm in different ways. */
export interface Launcher extends Pick<Launch, "secondPart" | "address"> {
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
  died(): void;
}

const stopped = () => failure("The engine stopped before it could answer.");

export class Connection {
  readonly #worker: Worker;
  readonly #launched: Promise<void>;
  readonly #unanswered = new Map<number, { resolve(result: unknown): void; reject(reason: Error): void }>();
  #calls = 0;
  #isRunning = false;
  #isClosed = false;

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
      this.#die();
    };
    this.#launched = this.#launch(launcher, canvas.transferControlToOffscreen(), screen);
  }

  async call(method: string, parameters: unknown[]): Promise<unknown> {
    await this.#launched;
    return this.#post(method, parameters);
  }

  close(): void {
    this.#isClosed = true;
    this.#worker.terminate();
    for (const { reject } of this.#unanswered.values()) reject(stopped());
  }

  async #launch({ module, secondPart, address }: Launcher, canvas: OffscreenCanvas, screen: Screen): Promise<void> {
    const launch: Launch = { module: await module(), secondPart, canvas, screen, address };
    const lock = await this.#post("launch", [launch], [canvas]);
    this.#isRunning = true;
    // A worker that the browser ends sends no event, but it does let go of its lock.
    if (typeof lock === "string") navigator.locks.request(lock, () => this.#die()).catch(() => {});
  }

  #post(method: string, parameters: unknown[], transfer: Transferable[] = []): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.#isClosed) throw stopped();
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

  #die(): void {
    if (this.#isClosed) return;
    this.close();
    if (this.#isRunning) this.listener.died();
  }
}
