import type { App } from "./app.ts";

/** Whether a panel stands beside the board, rather than covering much of it as a sheet. */
export const hasRoomForPanel = (): boolean => matchMedia("(min-width: 900px) and (min-height: 501px)").matches;

/** Closes the panel if it would hide what was just chosen in it. */
export function makeWay(app: App): void {
  if (!hasRoomForPanel()) app.closePanel();
}
