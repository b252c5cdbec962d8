// The two ways to start again under the same rule.
import { Dices, Eraser } from "lucide-static";
import { activityOf } from "../../shell/activity.ts";
import type { App } from "../../shell/app.ts";
import { t } from "../../text/index.ts";

/** In CSS pixels. An empty board with smaller cells than the first gets the second, or the third under a finger. */
const [SMALLEST_TO_DRAW, FOR_A_MOUSE, FOR_A_FINGER] = [16, 20, 30];

function makeRoomToDraw({ state, stage }: App): void {
  if (state.grid || stage.viewport.cellSize >= SMALLEST_TO_DRAW) return;
  const size = matchMedia("(pointer: coarse)").matches ? FOR_A_FINGER : FOR_A_MOUSE;
  stage.moveTo(stage.viewport.fitted({ x: 0, y: 0, width: 1, height: 1 }, Math.log2(size)));
}

async function clearAttempt(app: App): Promise<void> {
  await app.load(`#${(await app.stage.run({ sharePart: "start" })).fragment}`);
}

export default function start(app: App): void {
  app.onOpen((cause) => cause === "clear" && makeRoomToDraw(app));
  const [clear, random] = [
    () => (activityOf(app.state) === "puzzle" ? clearAttempt(app) : app.apply("clear")),
    app.onDemand(() => import("./soup.ts")),
  ];
  app.action({ label: t("Clear"), icon: Eraser, keys: ["Shift+Delete"], place: "toolbar", run: clear });
  app.action({ label: t("Random"), icon: Dices, keys: ["Shift+R"], place: "toolbar", repeats: true, run: random });
}
