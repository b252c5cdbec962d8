import type { WorldGuide } from "../../generated/vivarium.js";
import type { App } from "../../shell/app.ts";

/** Of the world or the classic board that is open. */
export const guideOf = async (app: App): Promise<WorldGuide | undefined> =>
  (await app.query("worldGuides")).find(({ name }) => name === app.state.world);
