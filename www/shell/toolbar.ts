import { Dices, Eraser, Gauge, Pause, Play, Scan, Share2, StepBack, StepForward } from "lucide-static";
import { fetched } from "../core/network.ts";
import { SPEEDS, stopOf } from "../core/speeds.ts";
import { share } from "../features/share.ts";
import { t } from "../text/index.ts";
import { formatCount } from "../text/numbers.ts";
import { speedLabel } from "../text/speed.ts";
import { button, labelButton } from "../ui/button.ts";
import { h } from "../ui/dom.ts";
import type { App } from "./app.ts";
import { commandButton } from "./command-button.ts";
import { type Command, shortcutOf } from "./commands.ts";

export function toolbar(app: App): HTMLElement {
  const add = (command: Command) => {
    app.command(command);
    return commandButton(app, command);
  };
  const step = async (generations: number) => {
    // A held key must not pile up steps behind a slow one.
    if (app.state.job) return;
    await app.step(generations);
    announceStatus(app);
  };
  const clear = () => app.replace(() => app.core.clear(), { fit: false });
  const random = async () => (await fetched(import("../features/random.ts"))).scatter(app);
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
    add({ label: t("Clear"), icon: Eraser, keys: ["Shift+Delete"], run: clear }),
    add({ label: t("Random"), icon: Dices, keys: ["Shift+R"], repeats: true, run: random }),
    add({ label: t("Fit"), icon: Scan, keys: ["F"], run: () => app.fit() }),
    add({ label: t("Share"), icon: Share2, keys: ["L"], run: () => share(app) }),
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
  const command = { label: t("Play or pause"), keys: ["Space"], run };
  app.command(command);
  const element = button({ label: "", primary: true, repeats: true, run });
  element.classList.add("play");
  const shortcut = shortcutOf(command);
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
  app.command({ label: t("Faster"), keys: ["+", "="], run: () => shift(1) });
  app.command({ label: t("Slower"), keys: ["-", "_"], run: () => shift(-1) });
  const input = h("input", { type: "range", min: "0", max: String(SPEEDS.length - 1), ariaLabel: t("Speed") });
  input.title = `${t("Speed")} (+ −)`;
  input.oninput = () => app.setSpeed(SPEEDS[input.valueAsNumber]);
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
