// The two ways to start again under the same rule.
import { Dices, Eraser } from "lucide-static";
import { useActions } from "../../state/actions.ts";
import { board, load, stage, useOpening } from "../../state/board.ts";
import { openCard, route } from "../../state/route.ts";
import { t } from "../../text/index.ts";
import { lazy } from "../../ui/lazy.tsx";
import { scatter } from "./soup.ts";

/** In CSS pixels. An empty board with smaller cells gets ones that suit the pointer. */
const SMALLEST_TO_DRAW = 16;
const CELL_FOR_A_MOUSE = 20;
const CELL_FOR_A_FINGER = 30;

const SoupCard = lazy(() => import("./soup-card.tsx"));

function makeRoomToDraw(): void {
  if (board.grid || stage.viewport.cellSize >= SMALLEST_TO_DRAW) return;
  const size = matchMedia("(pointer: coarse)").matches ? CELL_FOR_A_FINGER : CELL_FOR_A_MOUSE;
  stage.moveTo(stage.viewport.fitted({ x: 0, y: 0, width: 1, height: 1 }, Math.log2(size)));
}

/** In a puzzle, only the attempt goes. */
async function clear(): Promise<unknown> {
  if (board.activity?.kind !== "puzzle") return stage.apply("clear");
  const { fragment } = await stage.run({ sharePart: "start" });
  return load(`#${fragment}`);
}

async function random(): Promise<void> {
  await scatter({ seed: await stage.query("freshSeed") });
  // A world or a classic board has its own way to start, in its panel.
  if (board.world === null && !board.isPractice && board.activity?.kind !== "program") openCard("soup");
}

export default function Start() {
  useOpening((cause) => {
    if (cause === "clear") makeRoomToDraw();
  });
  useActions(
    { label: t("Clear"), icon: Eraser, keys: ["Shift+Delete"], place: "toolbar", run: clear },
    { label: t("Random"), icon: Dices, keys: ["Shift+R"], place: "toolbar", repeats: true, run: random },
  );
  return route.card === "soup" ? <SoupCard /> : null;
}
