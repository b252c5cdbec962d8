// What surrounds the board while a world or a classic board is on it, whether or not the Worlds panel is open.
import { hasRoomForPanel } from "../panels/layout.ts";
import type { App } from "../shell/app.ts";
import { reducedMotion } from "../stage/theme.ts";
import { addBrushes } from "./brushes.ts";
import { addCard } from "./card.ts";
import { addClassroomKeys } from "./classroom.ts";
import { addPointing } from "./pointing.ts";
import "./worlds.css";

export async function enter(app: App): Promise<void> {
  const isFresh = app.state.generation === 0n;
  const guide = await app.core.worldGuide();
  if (!guide || app.signal.aborted) return;
  app.setSpeed(guide.stepsPerSecond);
  const card = addCard(app, guide);
  if (guide.name === "classroom") addClassroomKeys(app);
  if (app.state.isWorld) {
    addBrushes(app, guide.brushes);
    addPointing(app);
  }
  if (app.panel === undefined && hasRoomForPanel()) app.openPanel("worlds");
  // A sheet takes or gives back most of a small screen.
  app.shell.panelChanged.listen(() => hasRoomForPanel() || fit(app), app.signal);
  app.onOpen(() => playLinkedConsole(app));
  await Promise.all([card, playLinkedConsole(app)]);
  // The controls have taken room. A run that is under way came with a view of its own.
  if (isFresh) await fit(app);
}

/** A program that opens the console steps it itself, and a shared link shows the generation that was shared. */
async function playLinkedConsole(app: App): Promise<void> {
  const isLinked = new URLSearchParams(location.hash.slice(1)).get("world") === "console";
  if (isLinked && app.state.world === "console" && !reducedMotion().matches) await app.play();
}

async function fit(app: App): Promise<void> {
  await app.stage.resize();
  const { grid } = app.state;
  if (!grid || app.signal.aborted) return;
  const bounds = { x: BigInt(grid.x), y: BigInt(grid.y), width: BigInt(grid.width), height: BigInt(grid.height) };
  // A small screen has no room for a margin.
  app.stage.moveTo(app.stage.viewport.fitted(bounds, undefined, hasRoomForPanel() ? undefined : 1));
}
