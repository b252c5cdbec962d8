// The page's entry point.
import "./styles/index.css";
import { stylesheet } from "./boot/stylesheet.ts";
import { wasmModule } from "./boot/wasm.ts";
import { PLUGINS } from "./features/index.ts";
import type { Board } from "./runtime/board.ts";
import { buildChrome } from "./shell/chrome.ts";
import { workOffline } from "./shell/offline.ts";
import { Shell } from "./shell/shell.ts";
import { openFirstBoard, startEngine } from "./shell/start.ts";
import { PAGE_NEEDS, whyUnsupported } from "./stage/support.ts";
import { preferences } from "./storage/preferences.ts";
import { speak } from "./text/download.ts";
import { explain, t } from "./text/index.ts";
import { bestLanguage } from "./text/languages.ts";
import { h } from "./ui/dom.ts";
import helperScript from "./worker/helper.ts?worker&url";

declare global {
  interface Window {
    /** Set once the board is ready. */
    vivarium?: Board;
  }
}

const root = document.querySelector("main") as HTMLElement;
const splash = root.querySelector(".splash") as HTMLElement;

function apologise(reason: string): void {
  const words = [h("h1", null, t("Vivarium cannot start")), h("p", { role: "alert" }, reason)];
  root.replaceChildren(
    h("div", { className: "apology" }, h("img", { src: "icon.svg", alt: "", width: 64, height: 64 }), ...words),
  );
}

async function start(): Promise<void> {
  // Without its catalogue, the page is still of use in English.
  const language = speak(bestLanguage([preferences.language, ...navigator.languages])).catch(() => {});
  if (whyUnsupported(PAGE_NEEDS)) return language.then(() => apologise(whyUnsupported(PAGE_NEEDS) as string));
  await stylesheet();
  const launcher = {
    worker: () => new Worker(new URL("./worker/main.ts", import.meta.url), { type: "module" }),
    helperScript: new URL(helperScript, location.href).href,
    module: wasmModule,
    address: location.origin + location.pathname,
  };
  const shell = new Shell(launcher, root);
  await Promise.all([startEngine(shell), language]);
  // The controls come first, as the first view is fitted between them.
  const app = buildChrome(shell, PLUGINS);
  // A slow first board shows its progress, and can be cancelled.
  app.watch(
    (state) => state.jobs.length > 0,
    (isSlow) => isSlow && splash.remove(),
  );
  await shell.stage.resize();
  await openFirstBoard(shell);
  splash.remove();
  // Not public: it lets the browser tests find a cell on the screen.
  Reflect.set(window, Symbol.for("vivarium.stage"), shell.stage);
  const { load, step, status, export: write, link, identify, openWorld } = shell.stage.board;
  window.vivarium = { load, step, status, export: write, link, identify, openWorld };
  workOffline(shell);
}

// This tells boot/guard.js that the script runs, and will explain any failure itself.
splash.classList.add("starting");
start().catch((error) => apologise(explain(error)));
