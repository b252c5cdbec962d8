// The page's entry point.
import { networkFailure } from "./core/network.ts";
import "./styles/index.css";
import type { Board } from "./core/board.ts";
import hint from "./features/hint.ts";
import wasmAddress from "./generated/vivarium_bg.wasm?url";
import { furnish } from "./shell/chrome.ts";
import { workOffline } from "./shell/offline.ts";
import { Shell } from "./shell/shell.ts";
import { openFirstBoard, startEngine } from "./shell/start.ts";
import { whyUnsupported } from "./stage/support.ts";
import { preferences } from "./storage/preferences.ts";
import { speak } from "./text/download.ts";
import { explain, failure, t } from "./text/index.ts";
import { bestLanguage } from "./text/languages.ts";
import { h } from "./ui/dom.ts";

declare global {
  interface Window {
    /** Set once the board is ready. */
    vivarium?: Board;
  }
}

const root = document.querySelector("main") as HTMLElement;
let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch(wasmAddress).catch(() => Promise.reject(networkFailure()));
  if (!response.ok) throw failure("The engine could not be downloaded (status {0}).", String(response.status));
  // Compiling during the download needs the right media type, which not every host gives.
  if (response.headers.get("content-type") === "application/wasm") return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
}

function apologise(reason: string): void {
  const words = [h("h1", null, t("Vivarium cannot start")), h("p", { role: "alert" }, reason)];
  root.replaceChildren(h("div", { className: "apology" }, h("img", { src: "icon.svg", alt: "" }), ...words));
}

async function start(): Promise<void> {
  // Without its catalogue, the page is still of use in English.
  const language = speak(bestLanguage([preferences.language, ...navigator.languages])).catch(() => {});
  if (whyUnsupported()) return language.then(() => apologise(whyUnsupported() as string));
  const launcher = {
    worker: () => new Worker(new URL("./worker/main.ts", import.meta.url), { type: "module" }),
    module: () => (compiled ??= compile()),
    address: location.origin + location.pathname,
  };
  const shell = new Shell(launcher, root);
  await Promise.all([startEngine(shell), language]);
  // The controls come first, as the first view is fitted between them.
  const app = furnish(shell);
  await shell.stage.resize();
  await openFirstBoard(shell);
  root.querySelector(".splash")?.remove();
  hint(app);
  // Not public: it lets the browser tests find a cell on the screen.
  Reflect.set(window, Symbol.for("vivarium.stage"), shell.stage);
  window.vivarium = app.board;
  workOffline(shell);
}

start().catch((error) => apologise(explain(error)));
