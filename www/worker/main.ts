// The worker: it holds the engine and paints the canvas, so that the page never freezes.
import { expose } from "comlink";
import type { Screen } from "../core/viewport.ts";
import { Core } from "../generated/vivarium.js";
import { startWasm } from "./engine.ts";
import { Host } from "./host.ts";
import { carryFaults } from "./protocol.ts";

let host: Host;

const worker = {
  /** Gives the name of a lock that is held for as long as this worker lives, where the browser has locks. */
  async start(
    module: WebAssembly.Module,
    canvas: OffscreenCanvas,
    screen: Screen,
    address: string,
    secondPart?: string,
  ) {
    await startWasm(module, secondPart);
    host = new Host(new Core(), canvas, screen, address);
    const name = `vivarium-worker-${Math.random()}`;
    return new Promise<string | undefined>((held) => {
      const holding = navigator.locks?.request(name, () => new Promise(() => held(name)));
      (holding ?? Promise.reject()).catch(() => held(undefined));
    });
  },

  async call(method: keyof Host, parameters: unknown[]): Promise<unknown> {
    try {
      const result = await Reflect.apply(host[method], host, parameters);
      if (method !== "snapshot" && method !== "studio") host.settle();
      return result;
    } catch (error) {
      // After a trap the engine's memory cannot be trusted. The page hears of it and starts another worker.
      if (error instanceof WebAssembly.RuntimeError) return new Promise(() => reportError(error));
      host.settle();
      throw error;
    }
  },
};

export type WorkerApi = typeof worker;

carryFaults();
expose(worker);
