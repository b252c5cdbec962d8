import { Gauge, Pause, Play, StepBack, StepForward } from "lucide-static";
import { SPEEDS, stopOf } from "../runtime/speeds.ts";
import { isTravelling } from "../stage/state.ts";
import { t } from "../text/index.ts";
import { formatCount } from "../text/numbers.ts";
import { button, labelButton } from "../ui/button.ts";
import { h } from "../ui/dom.ts";
import { speedLabel } from "../ui/speed-label.ts";
import { actionButton } from "./action-button.ts";
import { type Action, shortcutOf } from "./actions.ts";
import type { App } from "./app.ts";

/** Time and speed. The actions whose place is the toolbar follow these. */
export function toolbar(app: App): HTMLElement {
  const add = (action: Action) => {
    app.action(action);
    return actionButton(app, action);
  };
  const step = async (generations: number) => {
    // A held key must not pile up steps behind a slow one.
    if (isTravelling(app.state)) return;
    await app.step(generations);
    announceStatus(app);
  };
  const divider = () => h("span", { className: "divider" });
  return h(
    "div",
    { className: "toolbar floating", role: "group", ariaLabel: t("Controls") },
    playButton(app),
    add({ label: t("Step"), icon: StepForward, keys: ["N", "."], repeats: true, run: () => step(1) }),
    add({
      label: t("Back"),
      icon: StepBack,
      keys: ["B", ","],
      repeats: true,
      enabled: ({ generation, earliest }) => generation > earliest,
      run: () => step(-1),
    }),
    divider(),
    speedControl(app),
    divider(),
  );
}

function announceStatus(app: App): void {
  const { generation, population } = app.state;
  app.announce(t("Generation {0}, population {1}.", formatCount(generation), formatCount(population)));
}

function playButton(app: App): HTMLElement {
  const run = async () => {
    await app.stage.togglePlay();
    if (app.state.playing) app.announce(t("Playing."));
    else announceStatus(app);
  };
  const action = { label: t("Play or pause"), keys: ["Space"], run };
  app.action(action);
  const element = button({ label: "", primary: true, repeats: true, run });
  element.classList.add("play");
  const shortcut = shortcutOf(action);
  app.watch(
    (state) => state.playing,
    (playing) =>
      labelButton(element, { label: playing ? t("Pause") : t("Play"), icon: playing ? Pause : Play, shortcut }),
  );
  return element;
}

/** A slider. On a narrow screen it waits behind a button. */
function speedControl(app: App): HTMLElement {
  const shift = (stops: number) => {
    app.stage.shiftSpeed(stops);
    app.announce(speedLabel(app.state.speed));
  };
  app.action({ label: t("Faster"), keys: ["+", "="], run: () => shift(1) });
  app.action({ label: t("Slower"), keys: ["-", "_"], run: () => shift(-1) });
  const input = h("input", { type: "range", min: "0", max: String(SPEEDS.length - 1), ariaLabel: t("Speed") });
  input.title = `${t("Speed")} (+ −)`;
  input.oninput = () => app.stage.setSpeed(SPEEDS[input.valueAsNumber]);
  const reading = h("span", { className: "reading", ariaHidden: "true" });
  const unfold = (isOpen: boolean) => {
    opener.ariaExpanded = String(isOpen);
  };
  const opener = button({ label: t("Speed"), icon: Gauge, run: () => unfold(opener.ariaExpanded !== "true") });
  unfold(false);
  // A press on the board that folds the slider away does nothing else.
  const dismiss = (event: Event) => {
    if (opener.ariaExpanded === "true") event.stopPropagation();
    unfold(false);
  };
  app.stage.element.addEventListener("pointerdown", dismiss, { capture: true, signal: app.signal });
  app.watch(
    (state) => state.speed,
    (speed) => {
      input.value = String(stopOf(speed));
      input.ariaValueText = reading.textContent = speedLabel(speed);
    },
  );
  return h("div", { className: "speed" }, opener, h("div", { className: "dial" }, reading, input));
}
