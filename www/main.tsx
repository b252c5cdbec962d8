// The page's entry point.
import "./styles/index.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { stylesheet } from "./boot/stylesheet.ts";
import { Features } from "./features/index.tsx";
import type { Board } from "./runtime/board.ts";
import { watchInput } from "./shell/input.ts";
import { tellNews } from "./shell/news.ts";
import { workOffline } from "./shell/offline.ts";
import { Page } from "./shell/page.tsx";
import { openFirstBoard, startEngine } from "./shell/start.ts";
import { PAGE_NEEDS, whyUnsupported } from "./stage/support.ts";
import { board, stage } from "./state/board.ts";
import { preferences } from "./storage/preferences.ts";
import { speak } from "./text/download.ts";
import { explain, t } from "./text/index.ts";
import { bestLanguage } from "./text/languages.ts";

declare global {
  interface Window {
    /** Set once the board is ready. */
    vivarium?: Board;
  }
}

const root = document.querySelector("main") as HTMLElement;
const splash = root.querySelector(".splash") as HTMLElement;

function apologise(reason: string): void {
  root.replaceChildren();
  render(
    <div class="apology">
      <img src="icon.svg" alt="" width={64} height={64} />
      <h1>{t("Vivarium cannot start")}</h1>
      <p role="alert">{reason}</p>
    </div>,
    root,
  );
}

async function start(): Promise<void> {
  // Without its catalogue, the page is still of use in English.
  const language = speak(bestLanguage([preferences.language, ...navigator.languages])).catch(() => {});
  if (whyUnsupported(PAGE_NEEDS)) {
    await language;
    return apologise(whyUnsupported(PAGE_NEEDS) as string);
  }
  await stylesheet();
  const controls = Object.assign(document.createElement("div"), { className: "filling" });
  root.append(stage.element, controls);
  watchInput();
  tellNews();
  await Promise.all([startEngine(), language]);
  // The controls come first, as the first view is fitted between them.
  render(
    <Page>
      <Features />
    </Page>,
    controls,
  );
  // The features' buttons fill the bars in a second pass.
  await new Promise((drawn) => setTimeout(drawn));
  stage.followLayout();
  // A slow first board shows its progress, and can be cancelled.
  effect(() => {
    if (board.jobs.length > 0) splash.remove();
  });
  await openFirstBoard();
  splash.remove();
  // Not public: it lets the browser tests find a cell on the screen.
  Reflect.set(window, Symbol.for("vivarium.stage"), stage);
  const { load, step, status, export: write, link, identify, openWorld } = stage.board;
  window.vivarium = { load, step, status, export: write, link, identify, openWorld };
  workOffline();
}

// This tells boot/guard.js that the script runs, and will explain any failure itself.
splash.classList.add("starting");
start().catch((error) => apologise(explain(error)));
