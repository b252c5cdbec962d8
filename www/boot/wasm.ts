import { XzReadableStream } from "xz-decompress";
// Packed ahead, it is a fifth smaller than a host's gzip would make it.
import address from "../generated/vivarium_bg.wasm.xz?url";
import { networkFailure } from "../runtime/network.ts";
import { failure } from "../text/index.ts";

async function download(): Promise<WebAssembly.Module> {
  // Only with these options do all three engines use the preloaded answer, instead of downloading it again.
  const response = await fetch(address, { mode: "no-cors", credentials: "include" });
  if (!response.ok || !response.body)
    throw failure("The engine could not be downloaded (status {0}).", String(response.status));
  const unpacked = new Response(new XzReadableStream(response.body), {
    headers: { "content-type": "application/wasm" },
  });
  return WebAssembly.compileStreaming(unpacked).catch((error) => {
    // What does not unpack was cut off, or is the page with which some hosts answer for a file that they lack.
    throw error instanceof WebAssembly.CompileError ? error : networkFailure();
  });
}

let compiled: Promise<WebAssembly.Module> | undefined;

/** The engine, which index.html has begun to download. It is compiled once for all workers. */
export function wasmModule(): Promise<WebAssembly.Module> {
  compiled ??= download().catch((error) => Promise.reject(error instanceof TypeError ? networkFailure() : error));
  return compiled;
}
