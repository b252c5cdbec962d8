// The classroom board's keys and starts: Enter starts again, Esc leaves, and any other plain key steps.
import { Dices, Keyboard, LogOut } from "lucide-static";
import { freshSeed } from "../../runtime/calls.ts";
import type { App } from "../../shell/app.ts";
import { makeWay } from "../../shell/layout.ts";
import { isTravelling } from "../../stage/state.ts";
import { t } from "../../text/index.ts";
import { button, row } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { keyOf } from "../../ui/keys.ts";

/** Tab, the function keys and keys that only modify others keep their usual meaning. */
const NOT_PLAIN = /^(Tab|F\d+|Shift|Control|Alt(Graph)?|Meta|\w+Lock|ContextMenu|Dead|Browser\w+|Audio\w+|Media\w+)$/;

export function keyLegend(): HTMLElement {
  const keys = [
    [t("Any key"), t("Next generation")],
    ["Enter", t("Start again")],
    ["Esc", t("Leave")],
  ];
  const lines = keys.map(([key, meaning]) => h("li", null, h("kbd", null, key), meaning));
  return h("ul", { className: "key-legend", ariaLabel: t("Keys on the board") }, ...lines);
}

export function addClassroomKeys(app: App): void {
  // Wherever the focus is. A focused control has already kept the keys that it needs.
  app.interceptKeys((event) => {
    const { key } = event;
    if (/^(Mod|Alt)\+/.test(keyOf(event)) || NOT_PLAIN.test(key)) return false;
    // Esc first cancels a long job, or closes a panel that is not the classroom's.
    if (key === "Escape" && (isTravelling(app.state) || (app.panel ?? "worlds") !== "worlds")) return false;
    if (key === "Enter") void startOver(app);
    else if (key === "Escape") void leave(app);
    else void app.step(1);
    return true;
  });
  // The panel shows the legend too.
  const legend = h("div", { className: "classroom-keys" }, keyLegend());
  const showLegend = () => {
    legend.hidden = app.panel === "worlds";
  };
  showLegend();
  app.shell.panelChanged.listen(showLegend, app.signal);
  app.dock(legend);
}

/** Each is set until the panel has put the focus on its choice of a start, or on the box for typing. */
export const startChoice = { wantsFocus: false, wantsTyping: false };

export const startClassic = (app: App, name: string, how: string): Promise<unknown> =>
  app.openWorld(name, { seed: freshSeed(), start: how });

export const startButtons = (type: () => unknown, scatter: () => unknown): HTMLElement[] => [
  button({ label: t("Type the cells"), icon: Keyboard, run: type }),
  button({ label: t("Random start"), icon: Dices, run: scatter }),
];

export function leaveButton(app: App): HTMLElement {
  const run = () => {
    makeWay(app);
    return leave(app);
  };
  return button({ label: t("Leave"), icon: LogOut, shortcut: "Esc", run });
}

/** The ways to start, for when the panel is closed. */
export function classroomStarts(app: App): HTMLElement {
  const type = () => {
    startChoice.wantsTyping = true;
    app.openPanel("worlds");
  };
  return row(...startButtons(type, () => startClassic(app, "classroom", "random")), leaveButton(app));
}

async function startOver(app: App): Promise<void> {
  await app.openWorld("classroom");
  startChoice.wantsFocus = true;
  app.closePanel();
  app.openPanel("worlds");
}

/** Leads back to the board that was open before the classroom's, or else to an empty board. */
async function leave(app: App): Promise<void> {
  const isBack = await app.shell.autosave.cross("undo", (work) => work.save?.record.rule !== "classroom");
  if (!isBack) await app.load("#rule=B3/S23");
}
