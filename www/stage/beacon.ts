// A button at the edge of an empty view, which points to where the cells are and goes there.
import { ArrowRight } from "lucide-static";
import { t } from "../text/index.ts";
import { button } from "../ui/button.ts";
import type { Stage } from "./stage.ts";

/** How far out from the middle of the free area it stands. */
const REACH = 0.8;

export function addBeacon(stage: Stage, signal?: AbortSignal): void {
  const beacon = button({ label: t("Show the cells"), icon: ArrowRight, primary: true, run: () => stage.fit() });
  beacon.classList.add("beacon");
  const place = () => {
    const { cellsLie } = stage.state;
    beacon.hidden = !cellsLie;
    if (!cellsLie) return;
    const { middle, screen } = stage.viewport;
    const { x, y } = cellsLie;
    const toEdge = REACH / Math.max(Math.abs(x) / screen.free.width, Math.abs(y) / screen.free.height, 1e-9) / 2;
    const room = Math.max(screen.free.width - beacon.offsetWidth, 0) / screen.free.width;
    beacon.style.left = `${middle.x + x * toEdge * room}px`;
    beacon.style.top = `${middle.y + y * toEdge}px`;
    beacon.style.setProperty("--turn", `${Math.atan2(y, x)}rad`);
    beacon.classList.toggle("all-around", x === 0 && y === 0);
  };
  stage.overlay.append(beacon);
  stage.changed.listen(place, signal);
  signal?.addEventListener("abort", () => beacon.remove());
  place();
}
