// The element's bar and keys.
import { ExternalLink, Pause, Play, Scan, SkipBack, StepForward } from "lucide-static";
import { SPEEDS, stopOf } from "../runtime/speeds.ts";
import type { Cursor } from "../stage/cursor.ts";
import type { Stage } from "../stage/stage.ts";
import { t } from "../text/index.ts";
import { formatCount } from "../text/numbers.ts";
import { button, labelButton } from "../ui/button.ts";
import { h } from "../ui/dom.ts";
import { watchShortcuts } from "../ui/keys.ts";
import { speedLabel } from "../ui/speed-label.ts";

type Attempt = (action: () => Promise<unknown>) => () => void;

/** `attempt` shows an action's failure on the board, and `restart` brings back the author's board. */
export interface Figure {
  stage: Stage;
  attempt: Attempt;
  restart(): Promise<unknown>;
}

export function controlBar({ stage, attempt, restart }: Figure, hasPage: boolean): HTMLElement {
  const action = (label: string, icon: string, run: () => Promise<unknown>) =>
    button({ label, icon, iconOnly: true, run: attempt(run) });
  const play = button({ label: "", primary: true, iconOnly: true, run: attempt(() => stage.togglePlay()) });
  play.classList.add("play");
  const speed = h("input", { type: "range", min: "0", max: String(SPEEDS.length - 1), ariaLabel: t("Speed") });
  speed.oninput = () => stage.setSpeed(SPEEDS[speed.valueAsNumber]);
  const figures = h("span", { className: "figures" });
  let shown: { playing?: boolean; speed?: number } = {};
  const refresh = () => {
    const { playing, generation, population } = stage.state;
    const label = playing ? t("Pause") : t("Play");
    if (playing !== shown.playing) labelButton(play, { label, icon: playing ? Pause : Play, iconOnly: true });
    if (stage.state.speed !== shown.speed) {
      speed.value = String(stopOf(stage.state.speed));
      speed.title = speed.ariaValueText = speedLabel(stage.state.speed);
    }
    shown = stage.state;
    // A world has a count for each of its kinds, in its legend.
    const count = stage.state.isWorld ? "" : `\n${t("Population")} ${formatCount(population)}`;
    figures.textContent = `${t("Generation")} ${formatCount(generation)}${count}`;
  };
  stage.changed.listen(refresh);
  refresh();
  const openPage = async () => open(await stage.board.link(), "_blank", "noopener");
  return h(
    "div",
    { className: "bar" },
    play,
    action(t("Step"), StepForward, () => stage.host.step("1")),
    action(t("Return to the start"), SkipBack, restart),
    action(t("Fit"), Scan, () => stage.fit()),
    speed,
    figures,
    hasPage && action(t("Open in Vivarium"), ExternalLink, openPage),
  );
}

export function watchKeys({ stage, attempt, restart }: Figure, cursor: Cursor): void {
  const actions: Record<string, () => unknown> = {
    Space: () => stage.togglePlay(),
    N: () => stage.host.step("1"),
    B: () => stage.state.generation > stage.state.earliest && stage.host.step("-1"),
    F: () => stage.fit(),
    Home: restart,
    "+": () => stage.shiftSpeed(1),
    "=": () => stage.shiftSpeed(1),
    "-": () => stage.shiftSpeed(-1),
    "]": () => stage.zoomBy(1),
    "[": () => stage.zoomBy(-1),
  };
  watchShortcuts(stage.element, (key) => {
    const action = actions[key];
    if (!action) return cursor.handle(key);
    attempt(async () => action())();
    return true;
  });
}
