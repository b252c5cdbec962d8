import address from "../generated/vivarium_bg.wasm?url";
import { isGenuine } from "../offline/genuine.ts";
import { networkFailure } from "../runtime/network.ts";
import { failure } from "../text/index.ts";

async function download(): Promise<WebAssembly.Module> {
  // A host that rewrites index.html can keep early.js from running.
  const response = await ((window as { wasmResponse?: Promise<Response> }).wasmResponse ?? fetch(address));
  if (!response.ok) throw failure("The engine could not be downloaded (status {0}).", String(response.status));
  // Streaming lets the browser keep the compiled code, but it is allowed only under this media type.
  if (response.headers.get("content-type") === "application/wasm") return WebAssembly.compileStreaming(response);
  if (!(await isGenuine(address, response))) throw networkFailure();
  return WebAssembly.compile(await response.arrayBuffer());
}

let compiled: Promise<WebAssembly.Module> | undefined;

/** The engine, which index.html has begun to download. It is compiled once for all workers. */
export function wasmModule(): Promise<WebAssembly.Module> {
  compiled ??= download().catch((error) => Promise.reject(error instanceof TypeError ? networkFailure() : error));
  return compiled;
}
