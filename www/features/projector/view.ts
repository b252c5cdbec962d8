// The board, a large counter and the chart, and nothing else. A presenter's clicker steps it, and the screen stays awake.
import { X } from "lucide-static";
import { activityOf } from "../../shell/activity.ts";
import type { App } from "../../shell/app.ts";
import { paced } from "../../shell/paced.ts";
import { t } from "../../text/index.ts";
import { formatCount } from "../../text/numbers.ts";
import { button } from "../../ui/button.ts";
import { h } from "../../ui/dom.ts";
import { keyOf } from "../../ui/keys.ts";
import { populationChart } from "../inspect/population.ts";
import { worldChart } from "../worlds/chart.ts";
import { withGuide } from "../worlds/guide.ts";
import "./projector.css";

const REFRESH_MS = 120;

/** What clickers send for "next", for "back", and for "blank" or "start the show". */
const FORWARDS = ["PageDown", "ArrowRight", "ArrowDown"];
const BACKWARDS = ["PageUp", "ArrowLeft", "ArrowUp"];
const PLAYING = ["B", ".", "F5", "Shift+F5"];

function keepAwake({ signal }: App): void {
  // The browser lets go whenever the page is hidden, and may refuse on a low battery.
  const ask = async () => {
    const lock = document.hidden ? undefined : await navigator.wakeLock?.request().catch(() => undefined);
    if (signal.aborted) await lock?.release();
    signal.addEventListener("abort", () => lock?.release());
  };
  document.addEventListener("visibilitychange", ask, { signal });
  void ask();
}

function showChart(page: App, host: HTMLElement): void {
  const next = page.succession();
  page.watch(
    (state) => state.isWorld,
    (isWorld) => {
      const app = next();
      host.replaceChildren();
      if (!isWorld) return populationChart(app, host);
      return withGuide(app, (part, guide) => {
        host.replaceChildren();
        const show = worldChart(host, guide, guide.mainChart, part.signal);
        part.watch(
          (state) => state.revision,
          paced(part, REFRESH_MS, () => part.query("worldChart").then(show)),
        );
      });
    },
  );
}

export default function showProjector(page: App): void {
  const [app, leave] = page.branch();
  const { chrome } = app.shell;
  const figure = (name: string, key: "generation" | "population") => {
    const value = h("b");
    app.watch(
      (state) => state[key],
      (count) => value.replaceChildren(formatCount(count)),
    );
    return h("p", null, name, value);
  };
  const chart = h("div", { className: "projected-chart" });
  const leaver = button({ label: t("Leave the projector view"), icon: X, iconOnly: true, run: leave });
  const counter = h(
    "div",
    { className: "counter" },
    figure(t("Generation"), "generation"),
    figure(t("Population"), "population"),
  );
  const side = h("section", { className: "projected", ariaLabel: t("Projector view") }, counter, chart, leaver);
  app.closePanel();
  app.shell.notices.clear();
  chrome.append(side);
  app.stage.canvas.focus();
  // Upright, the chart takes its room from the board as it is filled in.
  const observer = new ResizeObserver(() =>
    app.stage.resize().then(() => (activityOf(app.state) === "puzzle" ? app.stage.reframe() : app.fit())),
  );
  observer.observe(side);
  app.signal.addEventListener("abort", () => {
    observer.disconnect();
    side.remove();
    app.stage.reframe();
  });
  app.shell.panelChanged.listen(leave, app.signal);
  app.interceptKeys((event) => {
    const key = keyOf(event);
    if (key === "Escape" || key === "P") leave();
    else if (FORWARDS.includes(key)) void app.step(1);
    else if (BACKWARDS.includes(key)) void (app.state.generation > app.state.earliest && app.step(-1));
    else if (PLAYING.includes(key)) void app.stage.togglePlay();
    else return false;
    return true;
  });
  keepAwake(app);
  showChart(app, chart);
}
