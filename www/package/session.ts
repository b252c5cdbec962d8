import { Session } from "../core/session.ts";
import { Core, initSync } from "../generated/vivarium.js";
// Inlined, because no way of naming a file beside a module works in Node and in every bundler.
import wasmUrl from "../generated/vivarium_bg.wasm?url&inline";

export const HOST = "127.0.0.1";
export const DEFAULT_PORT = 4173;

async function instantiate(): Promise<void> {
  const characters = atob(wasmUrl.slice(wasmUrl.indexOf(",") + 1));
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  initSync({ module: await WebAssembly.compile(bytes) });
}

let ready: Promise<void> | undefined;

export async function createSession(address = `http://${HOST}:${DEFAULT_PORT}/`): Promise<Session> {
  ready ??= instantiate();
  await ready;
  return new Session(new Core(), address.replace(/#.*/s, ""));
}
