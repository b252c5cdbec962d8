// What lies over any board, on the page and in the element.
import { ArrowRight } from "lucide-static";
import type { Label } from "../generated/vivarium.js";
import type { Box } from "../runtime/viewport.ts";
import { t } from "../text/index.ts";
import { Button, classes } from "../ui/buttons.tsx";
import type { Cursor } from "./cursor.ts";
import type { Stage } from "./stage.ts";

/** How far out from the middle of the free area the beacon stands. */
const BEACON_REACH = 0.8;

export const styleOfBox = ({ left, top, width, height }: Box) => ({
  left: `${left}px`,
  top: `${top}px`,
  width: `${width}px`,
  height: `${height}px`,
});

function CursorMark({ stage, cursor }: { stage: Stage; cursor: Cursor }) {
  const { cell } = cursor;
  return cell ? (
    <div class="cursor" style={styleOfBox(stage.viewport.boxOf({ ...cell, width: 1, height: 1 }))} />
  ) : null;
}

/** A button at the edge of an empty view, which points to where the cells are and goes there. */
function Beacon({ stage }: { stage: Stage }) {
  const { cellsLie } = stage.state;
  if (!cellsLie) return null;
  const { x, y } = cellsLie;
  const { middle, screen } = stage.viewport;
  const { width, height } = screen.free;
  const toEdge = BEACON_REACH / Math.max(Math.abs(x) / width, Math.abs(y) / height, 1e-9) / 2;
  const style = {
    left: `${middle.x + x * toEdge}px`,
    top: `${middle.y + y * toEdge}px`,
    // Near a side it hangs inwards, so that all of it is in sight.
    translate: `${-50 - (100 * x * toEdge) / width}% -50%`,
    "--turn": `${Math.atan2(y, x)}rad`,
  };
  return (
    <Button
      label={t("Show the cells")}
      icon={ArrowRight}
      primary
      class={classes("beacon", x === 0 && y === 0 && "all-around")}
      style={style}
      onClick={() => stage.fit()}
    />
  );
}

export const nameOfLabel = ({ at, to, text }: Label): string =>
  to ? t("Arrow from {0}, {1} to {2}, {3}", ...at, ...to) : text;

export function jumpToLabel(stage: Stage, { at, to }: Label): void {
  const { viewport } = stage;
  const [x, y] = (to ?? at).map(Math.round);
  stage.setFollowing(false);
  stage.moveTo(viewport.fitted({ x, y, width: 1, height: 1 }, Math.max(viewport.camera.zoom, 1)), true);
}

/** The labels as a list for screen readers and the keyboard. It comes into view when it has the focus. */
function LabelList({ stage }: { stage: Stage }) {
  const { labels } = stage.state;
  if (!labels?.length) return null;
  return (
    <details class="label-list">
      <summary>{t("Labels: {0}", labels.length)}</summary>
      <ul>
        {labels.map((label, index) => (
          <li key={index}>
            <Button label={nameOfLabel(label)} onClick={() => jumpToLabel(stage, label)} />
          </li>
        ))}
      </ul>
    </details>
  );
}

export function StageOverlays({ stage, cursor }: { stage: Stage; cursor: Cursor }) {
  return (
    <>
      <CursorMark stage={stage} cursor={cursor} />
      <Beacon stage={stage} />
      <LabelList stage={stage} />
    </>
  );
}
