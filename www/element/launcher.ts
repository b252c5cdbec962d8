// The element's script carries its worker and its wasm inside it. A classic script may come from any origin, but
// whatever it fetched from there would need headers that a plain host does not send.
import type { Launcher } from "../stage/connection.ts";
import { type Catalogue, useCatalogue } from "../text/index.ts";
import { bestLanguage } from "../text/languages.ts";
import { h } from "../ui/dom.ts";
import InlineWorker from "../worker/main.ts?worker&inline";

/** Gzipped, in base 64. Filled in by the build. */
declare const PACKED_WASM: string;

/** Missing when the element is part of an app's bundle. */
const script = document.querySelector<HTMLScriptElement>("script[src*='vivarium-board.js']");

async function compile(): Promise<WebAssembly.Module> {
  const packed = new Blob([Uint8Array.from(atob(PACKED_WASM), (character) => character.charCodeAt(0))]);
  return WebAssembly.compile(
    await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer(),
  );
}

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
  spoken ??= new Promise((settle) => {
    const language = bestLanguage([document.documentElement.lang, ...navigator.languages]);
    if (language === "en" || !sitePage) return settle(undefined);
    const carrier: HTMLScriptElement & { catalogue?: Catalogue } = h("script", { onerror: settle });
    carrier.src = `${sitePage}vivarium-board.${language}.js`;
    carrier.onload = () => settle(useCatalogue(language, carrier.catalogue ?? {}));
    document.head.append(carrier);
  });
  return spoken;
}
