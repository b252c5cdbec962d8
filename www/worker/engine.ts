// Starts the wasm. The page's comes in two parts, to keep a first visit light: see scripts/bindgen/split.rs.
import { networkFailure } from "../core/network.ts";
import { connectGlue, glueImports } from "../generated/vivarium.js";
import { send } from "./protocol.ts";

/** Undefined once the wasm is whole. */
let missing: { address: string; first: WebAssembly.Instance } | undefined;

/** Wasm cannot wait for a promise, but a worker may block without freezing the page. */
function downloadNow(address: string): ArrayBuffer {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`status ${request.status}`);
  return request.response;
}

/** Fetches the second part if it is missing, and tells whether it is there now. */
export function completeWasm(): boolean {
  if (!missing) return true;
  try {
    const second = new WebAssembly.Module(downloadNow(missing.address));
    new WebAssembly.Instance(second, { ...glueImports(), parts: missing.first.exports });
    missing = undefined;
  } catch (error) {
    console.error(error);
  }
  return !missing;
}

/** `isAtEntry`: no Rust has run yet in this call, so the call can fail like any other. */
function load(isAtEntry: number): void {
  if (completeWasm()) return;
  if (isAtEntry) throw networkFailure();
  send({ isCutOff: true });
  // This unwinds through Rust, which leaves it as untrustworthy as a trap does.
  throw new WebAssembly.RuntimeError("The second part of the wasm could not be downloaded.");
}

/** `secondPart` is the address of the rest, if `module` is only the first part. */
export async function startWasm(module: WebAssembly.Module, secondPart?: string): Promise<void> {
  const first = await WebAssembly.instantiate(module, { ...glueImports(), parts: { load } });
  if (secondPart) missing = { address: secondPart, first };
  connectGlue(first);
}
