import type { WorldGuide } from "../../generated/vivarium.js";
import type { App } from "../../shell/app.ts";
import type { Stage } from "../../stage/stage.ts";

/** Calls the listener now, and whenever what the open world declares is different, as after a change to an invention. */
export function onGuide(
  stage: Stage,
  listener: (guide: WorldGuide | null) => unknown,
  signal?: AbortSignal,
): Promise<void> {
  let [asked, shown] = ["", ""];
  const check = async () => {
    if (asked === stage.state.setupRevision) return;
    asked = stage.state.setupRevision;
    // The only failure is a worker's death, which is reported on its own.
    const guide = await stage.query("worldGuide").catch(() => null);
    if (shown === JSON.stringify(guide) || signal?.aborted) return;
    shown = JSON.stringify(guide);
    await listener(guide);
  };
  stage.changed.listen(check, signal);
  return check();
}

/** The same, with an App that lasts as long as the guide does. */
export function withGuide(page: App, show: (app: App, guide: WorldGuide) => unknown): Promise<void> {
  const next = page.succession();
  const listener = (guide: WorldGuide | null) => {
    const app = next();
    return guide && show(app, guide);
  };
  return onGuide(page.stage, listener, page.signal);
}
