// What surrounds the board while a world or a classic board is on it, whether or not the Worlds panel is open.

import type { App } from "../../shell/app.ts";
import { hasRoomForPanel } from "../../shell/layout.ts";
import { USUAL_TOOLS } from "../../stage/state.ts";
import { reducedMotion } from "../../ui/theme.ts";
import { addBrushes } from "./brushes.ts";
import { addCard } from "./card.ts";
import { addClassroomKeys } from "./classroom.ts";
import { withGuide } from "./guide.ts";
import { addPointing } from "./pointing.ts";
import "./worlds.css";

/** In cells across. */
const SMALL_WORLD = 64;

export async function enter(app: App, isTypedLink: boolean): Promise<void> {
  if (app.signal.aborted) return;
  const isFresh = app.state.generation === 0n;
  const { world, isWorld } = app.state;
  if (world === "classroom") addClassroomKeys(app);
  if (isWorld) {
    app.shell.chrome.toggleAttribute("data-world", true);
    app.signal.addEventListener("abort", () => app.shell.chrome.removeAttribute("data-world"));
    addPointing(app);
    refitOnResizing(app);
  }
  const card = withGuide(app, (part, guide) => {
    if (app.state.pickedFor !== world) {
      const brushSize = Number(app.state.grid?.width) < SMALL_WORLD ? 3 : USUAL_TOOLS.brushSize;
      app.stage.setTools({ speed: guide.stepsPerSecond, brush: 0, brushSize, pickedFor: world });
    }
    if (isWorld) addBrushes(part, guide.brushes);
    return addCard(part, guide);
  });
  if (app.panel === undefined && hasRoomForPanel()) app.openPanel("worlds");
  // A sheet takes or gives back most of a small screen.
  app.shell.panelChanged.listen(() => hasRoomForPanel() || fit(app), app.signal);
  app.onEvent((event) => event.kind === "opened" && event.cause === "link" && !event.framing && playConsole(app));
  await Promise.all([card, isTypedLink && playConsole(app)]);
  // The controls have taken room. A run that is under way came with a view of its own.
  if (isFresh) fit(app);
}

/** An invention can change its size on the board. Whatever is opened is fitted as it opens. */
function refitOnResizing(app: App): void {
  let size = JSON.stringify(app.state.grid);
  app.onEvent(({ kind }) => {
    const before = size;
    size = JSON.stringify(app.state.grid);
    if (size !== before && kind !== "opened") fit(app);
  });
}

/** For a typed link. A program that opens the console steps it itself, and a shared link shows the generation that was shared. */
async function playConsole(app: App): Promise<void> {
  if (app.state.world === "console" && !reducedMotion().matches) await app.play();
}

/** It waits for nothing, or it could come after a pattern that is opened as the sheet closes. */
function fit(app: App): void {
  void app.stage.resize();
  const { grid } = app.state;
  if (!grid || app.signal.aborted) return;
  // A small screen has no room for a margin.
  app.stage.moveTo(app.stage.viewport.fitted(grid, undefined, hasRoomForPanel() ? undefined : 1));
}
