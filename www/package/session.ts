import { Core, initSync } from "../generated/vivarium.js";
// Inlined, because no way of naming a file beside a module works in Node and in every bundler.
import wasmUrl from "../generated/vivarium_bg.wasm?url&inline";
import type { Board } from "../runtime/board.ts";
import type { Pool } from "../runtime/pool.ts";
import { publicBoard } from "../runtime/public-board.ts";
import { Session } from "../runtime/session.ts";
import { Sidework } from "../runtime/sidework.ts";
import { poolOfThreads } from "./threads.ts";

export const HOST = "127.0.0.1";
export const DEFAULT_PORT = 4173;

/** All boards share one instance of the wasm, and one pool. */
interface Shared {
  module: WebAssembly.Module;
  pool?: Pool;
}

async function instantiate(): Promise<Shared> {
  const characters = atob(wasmUrl.slice(wasmUrl.indexOf(",") + 1));
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  const module = await WebAssembly.compile(bytes);
  initSync({ module });
  return { module, pool: poolOfThreads(module) };
}

let ready: Promise<Shared> | undefined;

export async function createSession(
  address = `http://${HOST}:${DEFAULT_PORT}/`,
): Promise<{ session: Session; board: Board; module: WebAssembly.Module }> {
  ready ??= instantiate();
  const { module, pool } = await ready;
  const session = new Session(new Core());
  return { module, session, board: publicBoard(session, new Sidework(session, pool), address.replace(/#.*/s, "")) };
}
