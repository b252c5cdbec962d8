// The worker: it holds the engine and paints the canvas, so that the page never freezes.
import { Core, initSync } from "../generated/vivarium.js";
import { Host, invoke } from "./host.ts";
import { type Call, faultOf, type Launch, send } from "./protocol.ts";

/** Calls that change neither the state nor the picture, and so cost a running job neither. */
const QUIET = ["launch", "snapshot", "autosnapshot", "studio", "setFreeArea"];

let host: Host;

/** Gives the name of a lock that is held for as long as this worker lives, where the browser has locks. */
async function launch({ module, canvas, screen, address }: Launch): Promise<string | undefined> {
  initSync({ module });
  host = new Host(new Core(), canvas, screen, address);
  const name = `vivarium-worker-${Math.random()}`;
  return new Promise((held) => {
    const holding = navigator.locks?.request(name, () => new Promise(() => held(name)));
    (holding ?? Promise.reject()).catch(() => held(undefined));
  });
}

async function answer({ id, method, parameters }: Call): Promise<void> {
  const outcome = await (async () => invoke(host ?? { launch }, method, parameters))().then(
    (result) => ({ result }),
    (error) => {
      if (error instanceof WebAssembly.RuntimeError) throw error;
      return { fault: faultOf(error) };
    },
  );
  send({ answer: { id, ...outcome }, state: QUIET.includes(method) ? undefined : host.settle() });
}

// After a trap the engine's memory cannot be trusted. The page hears of the error, and starts another worker.
addEventListener("message", ({ data }) => answer(data).catch(reportError));
