// Whenever a world or a classic board is on the board, its own controls are fetched and put around it.

import { fetched } from "../core/network.ts";
import { USUAL_SPEED } from "../core/speeds.ts";
import type { App } from "../shell/app.ts";

export default function worlds(page: App): void {
  let leave: (() => void) | undefined;
  page.watch(
    (state) => state.world,
    async (name) => {
      if (leave && name === null) page.setSpeed(USUAL_SPEED);
      leave?.();
      leave = undefined;
      if (name === null) return;
      const [app, end] = page.branch();
      leave = end;
      const { enter } = await fetched(import("../worlds/index.ts"));
      if (!app.signal.aborted) await enter(app);
    },
  );
}
