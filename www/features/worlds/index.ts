// Whenever a world or a classic board is on the board, its own controls are fetched and put around it.

import { fetched } from "../../runtime/network.ts";
import { USUAL_SPEED } from "../../runtime/speeds.ts";
import type { App } from "../../shell/app.ts";

export default function worlds(page: App): void {
  let leave: (() => void) | undefined;
  let isTypedLink = false;
  page.onEvent((event) => {
    if (event.kind === "opened") isTypedLink = event.cause === "link" && !event.framing;
  });
  page.watch(
    (state) => state.world,
    async (name) => {
      const hadControls = leave !== undefined;
      leave?.();
      leave = undefined;
      if (name === null) {
        if (page.state.pickedFor !== null) page.stage.setTools({ speed: USUAL_SPEED, pickedFor: null });
        // The pattern was fitted to the room that the world's controls left.
        if (hadControls) page.stage.reframe();
        return;
      }
      const [app, end] = page.branch();
      leave = end;
      const { enter } = await fetched(import("./enter.ts"));
      if (!app.signal.aborted) await enter(app, isTypedLink);
    },
  );
}
