import type { App } from "../../shell/app.ts";
import { Channel } from "../../stage/channel.ts";

/** Whether the Inspect panel shows the guide. */
export const guide = { isShown: false, changed: new Channel() };

export function showGuide(app: App, isShown = true): void {
  guide.isShown = isShown;
  guide.changed.tell();
  app.openPanel("inspect");
}
