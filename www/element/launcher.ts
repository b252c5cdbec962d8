// The element's script carries its worker, its wasm and its translations inside it. A classic script may come from any origin, but
// whatever it fetched from there would need headers that a plain host does not send.
import type { Launcher } from "../stage/connection.ts";
import { setCatalogue } from "../text/index.ts";
import { bestLanguage } from "../text/languages.ts";
import InlineWorker from "../worker/main.ts?worker&inline";

/** Each is gzipped, in base 64. The build fills them in. */
declare const PACKED_WASM: string;
declare const PACKED_CATALOGUES: Record<string, string>;

/** Missing when the element is part of an app's bundle. */
const script = document.querySelector<HTMLScriptElement>("script[src*='vivarium-board.js']");

function unpacked(base64: string): Response {
  const packed = new Blob([Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")));
}

const compile = async () => WebAssembly.compile(await unpacked(PACKED_WASM).arrayBuffer());

let compiled: Promise<WebAssembly.Module> | undefined;

/** The whole page that lies beside the script, if there is one. */
export const sitePage = script ? new URL(".", script.src).href : undefined;

export const launcherFor = (address: string): Launcher => ({
  worker: () => new InlineWorker(),
  module: () => (compiled ??= compile()),
  address,
});

let spoken: Promise<unknown> | undefined;

/** Takes up the language of the surrounding page or else of the browser, once for all boards. */
export function speak(): Promise<unknown> {
  spoken ??= (async () => {
    const language = bestLanguage([document.documentElement.lang, ...navigator.languages]);
    const packed = PACKED_CATALOGUES[language];
    if (packed) setCatalogue(language, await unpacked(packed).json());
    // A browser that cannot unpack it is told so in English.
  })().catch(() => {});
  return spoken;
}
