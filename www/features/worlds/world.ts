// A world's legend, charts, sliders and texts, all built from what it declares.
import { RotateCcw } from "lucide-static";
import type { WorldGuide, WorldState } from "../../generated/vivarium.js";
import { freshSeed } from "../../runtime/calls.ts";
import { activityOf } from "../../shell/activity.ts";
import type { App } from "../../shell/app.ts";
import { makeWay } from "../../shell/layout.ts";
import { paced } from "../../shell/paced.ts";
import { t, translate } from "../../text/index.ts";
import { button, row, section } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { keyOf } from "../../ui/keys.ts";
import { numberBox } from "../../ui/number-box.ts";
import { offerExperiment } from "../experiments/index.ts";
import { charts } from "./data.ts";
import { worldLegend } from "./legend.ts";
import { control } from "./parameters.ts";

const REFRESH_MS = 120;

export async function worldControls(app: App, host: HTMLElement, guide: WorldGuide): Promise<void> {
  const legend = worldLegend();
  const [live, start] = [liveControls(app, guide), startControls(app, guide)];
  const ideas = h("ul", { className: "ideas" }, ...guide.tryThis.map((idea) => h("li", null, translate(idea))));
  const [firstChart, otherCharts] = [h("div", { className: "main-chart" }), h("div", { className: "charts" })];
  const sliders = section(t("Change it as it runs"), ...live.nodes);
  sliders.classList.add("live");
  host.append(
    legend.node,
    firstChart,
    ...(live.nodes.length && activityOf(app.state) !== "puzzle" ? [sliders] : []),
    ...(guide.howItWorks
      ? [section(t("Try this"), ideas), section(t("How it works"), h("p", null, translate(guide.howItWorks)))]
      : []),
    section(t("Data"), otherCharts),
    section(t("A new start"), start.node),
  );
  const updateCharts = charts(app, guide, firstChart, otherCharts);

  let shown = "";
  const refresh = paced(app, REFRESH_MS, async () => {
    const [state, history] = await Promise.all([app.query("worldState"), app.query("worldChart")]);
    if (!state || app.signal.aborted) return;
    updateCharts(history);
    // A slider may have been moved and its move undone since the last refresh.
    live.show(state);
    if (shown === JSON.stringify(state)) return;
    shown = JSON.stringify(state);
    legend.show(state);
    start.show(state);
  });
  app.watch((state) => state.revision, refresh);
}

function liveControls(app: App, guide: WorldGuide): { nodes: Node[]; show(state: WorldState): void } {
  /** The slider in mid-drag. Its moves make one step of Undo, and the world's late answers must not move it. */
  let held: string | undefined;
  app.onEvent((event) => {
    if (event.kind === "opened" || event.kind === "reverted") held = undefined;
  });
  const controls = guide.parameters.flatMap((parameter, index) => {
    if (!parameter.isLive) return [];
    const { key } = parameter;
    const { node, set } = control(parameter, (value) => {
      const continues = held === key;
      held = node.querySelector("[type=range]") ? key : undefined;
      return app.apply({ setWorld: { key, value, continues } });
    });
    if (parameter.range) offerExperiment(app, node, key);
    node.addEventListener("change", () => {
      held = undefined;
    });
    // Text that is being typed is left alone until the world's own value changes.
    let last: string | undefined;
    const show = ({ settings }: WorldState) => {
      const isTyping = node.querySelector(":focus:not([type=range])") && settings[index] === last;
      last = settings[index];
      if (held !== key && !isTyping) set(last);
    };
    return { node, show, isSlider: parameter.range !== null };
  });
  return {
    nodes: controls.toSorted((one, other) => Number(other.isSlider) - Number(one.isSlider)).map(({ node }) => node),
    show(state) {
      for (const { show } of controls) show(state);
    },
  };
}

function startControls(app: App, guide: WorldGuide): { node: Node; show(state: WorldState): void } {
  const chosen: Record<string, string> = {};
  const isInvention = app.state.world === "invention";
  const controls = guide.parameters.flatMap((parameter, index) => {
    const choose = (value: string) => {
      chosen[parameter.key] = value;
    };
    if (parameter.isLive) return [];
    const made = control(parameter, choose);
    if (made.node.matches(".slider")) offerExperiment(app, made.node, parameter.key);
    return { index, key: parameter.key, ...made };
  });
  const seed = numberBox({
    label: t("Seed"),
    hint: t("The same seed and settings always give the same run."),
    min: 0,
    max: Number.MAX_SAFE_INTEGER,
    placeholder: t("Any"),
  });

  /** What is being typed is left alone while the world runs, until the world's own start changes. */
  let shown = "";
  const show = (state: WorldState) => {
    const start = JSON.stringify([state.seed, controls.map(({ index }) => state.settings[index])]);
    if (start === shown) return;
    shown = start;
    for (const { index, key, set } of controls) set(chosen[key] ?? state.settings[index]);
    seed.set(state.seed);
  };
  const restart = async (keepsSettings: boolean) => {
    const seedChosen = seed.input.value.trim() ? seed.read() : freshSeed();
    const isSound = !keepsSettings || controls.every(({ check }) => check?.() !== false);
    if (seedChosen === undefined || !isSound) return node.querySelector<HTMLElement>("[aria-invalid]")?.focus();
    const settings = (await app.query("worldState"))?.settings ?? [];
    const present = Object.fromEntries(guide.parameters.map(({ key }, index) => [key, settings[index]]));
    const parameters = keepsSettings ? { ...present, ...chosen } : {};
    for (const key of Object.keys(chosen)) delete chosen[key];
    makeWay(app);
    const start = { ...parameters, seed: `${seedChosen}` };
    if (isInvention)
      await app.load(await app.stage.board.export("world"), { settings: Object.entries(start) as [string, string][] });
    else await app.openWorld(guide.name, start);
    const state = await app.query("worldState");
    shown = "";
    if (state) show(state);
  };
  const onkeydown = (event: KeyboardEvent) => {
    if (keyOf(event) === "Enter" && (event.target as Element).matches("[role=spinbutton]")) void restart(true);
  };
  const node: HTMLElement = h(
    "div",
    { className: "new-start", onkeydown },
    ...controls.map(({ node }) => node),
    seed,
    row(
      button({ label: t("Start again"), icon: RotateCcw, primary: true, run: () => restart(true) }),
      !isInvention && button({ label: t("Use the defaults"), run: () => restart(false) }),
    ),
  );
  return { node, show };
}
