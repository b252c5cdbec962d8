// What surrounds the board while a world or a classic board is on it, whether or not the Worlds panel is open.
import { hasRoomForPanel } from "../panels/layout.ts";
import type { App } from "../shell/app.ts";
import { addBrushes } from "./brushes.ts";
import { addClassroomKeys } from "./classroom.ts";
import { addPointing } from "./pointing.ts";
import "./worlds.css";

export async function enter(app: App): Promise<void> {
  const guide = await app.core.worldGuide();
  if (!guide || app.signal.aborted) return;
  app.setSpeed(guide.stepsPerSecond);
  if (guide.name === "classroom") addClassroomKeys(app);
  if (app.state.isWorld) {
    addBrushes(app, guide.brushes);
    addPointing(app);
  }
  if (app.panel === undefined && hasRoomForPanel()) app.openPanel("worlds");
  // The controls have taken room. A run that is under way came with a view of its own.
  await app.stage.resize();
  if (app.state.generation === 0n) await app.fit();
}
