// "Why?": counts the neighbours of the cell pointed at, and says what becomes of it.
import { signal } from "@preact/signals";
import { CircleHelp } from "lucide-static";
import { useLayoutEffect } from "preact/hooks";
import type { Explanation } from "../../generated/vivarium.js";
import type { Point } from "../../runtime/viewport.ts";
import type { Tool } from "../../stage/tools.ts";
import { board, stage } from "../../state/board.ts";
import { usePassingTool } from "../../state/tool.ts";
import { fateOf } from "../../text/fate.ts";
import { t } from "../../text/index.ts";
import { Note, Row, Section } from "../../ui/blocks.tsx";
import { Button } from "../../ui/buttons.tsx";
import { usePolled } from "../../ui/hooks.ts";
import { Outline, Patch, PointingLabel } from "../../widgets/marks.tsx";
import { Overlay } from "../../widgets/places.tsx";
import { isAskingWhy, toggleWhy } from "./questions.ts";

const REST_MS = 50;
/** In CSS pixels. Smaller cells have no room for a number. */
const SMALLEST_NUMBERED = 12;
const MOST_NUMBERED = 99;
/** The label stands clear of a neighbourhood up to this range. */
const WIDEST_CLEARED = 5;

interface Explained extends Explanation {
  cell: Point;
}

/** The cell that was last pressed. Its answer stays when the pointer leaves for the Step button. */
const pinned = signal<Point>();

function pin(cell: Point | undefined): void {
  pinned.value = cell;
}

const whyTool: Tool = { cursor: "help", press: pin, drag: pin };

function WhyTool() {
  usePassingTool(whyTool, () => {
    isAskingWhy.value = false;
  });
  useLayoutEffect(() => () => pin(undefined), []);
  return null;
}

async function explainPointedCell(): Promise<Explained | undefined> {
  const cell = board.hovered ?? pinned.value;
  return cell && { cell, ...(await stage.query({ explain: [cell.x, cell.y] })) };
}

/** Counts the live neighbours off or, if they differ in weight, gives each its weight. */
function Numbers({ cell, places, weight: totalWeight }: Explained) {
  const { viewport } = stage;
  const counted = places.filter(([, , weight]) => weight !== 0);
  if (viewport.cellSize < SMALLEST_NUMBERED || counted.length > MOST_NUMBERED) return null;
  return (
    <Overlay>
      <div class="neighbours" aria-hidden="true">
        {counted.map(([dx, dy, weight], index) => {
          const { left, top, height } = viewport.boxOf({ x: cell.x + dx, y: cell.y + dy, width: 1, height: 1 });
          return (
            <b key={index} style={{ left: `${left}px`, top: `${top}px`, fontSize: `${height}px` }}>
              {totalWeight === null ? index + 1 : weight}
            </b>
          );
        })}
      </div>
    </Overlay>
  );
}

function MarksOnBoard(explained: Explained) {
  const { cell, range, places } = explained;
  const side = 2 * range + 1;
  const middle = { ...cell, width: 1, height: 1 };
  const around = { x: cell.x - range, y: cell.y - range, width: side, height: side };
  // A plain square needs only its outline, and a very wide neighbourhood comes without its places.
  const isSquare = board.lattice === "square" && places.length >= side * side - 1;
  return (
    <>
      <Outline class="asked" area={middle} />
      {isSquare || places.length === 0 ? (
        <Outline class="reach" area={around} />
      ) : (
        <Patch class="reach" cells={places.map(([dx, dy]) => ({ x: cell.x + dx, y: cell.y + dy }))} />
      )}
      <Numbers {...explained} />
      <PointingLabel cells={range <= WIDEST_CLEARED ? around : middle}>
        <span aria-hidden="true">{fateOf(explained)}</span>
      </PointingLabel>
    </>
  );
}

export function WhySection() {
  const when = () => [board.hovered, pinned.value, board.revision];
  const explained = usePolled(explainPointedCell, [], { when, restMs: REST_MS });
  return (
    <Section title={t("Why cells live and die")}>
      <Row>
        <Button label={t("Why?")} icon={CircleHelp} shortcut="W" aria-pressed={isAskingWhy.value} onClick={toggleWhy} />
        <p class="fate">{explained ? fateOf(explained) : t("Point at a cell.")}</p>
      </Row>
      <Note>{t("Turn on Why? to tap cells without drawing, and to watch one as you step.")}</Note>
      {isAskingWhy.value && <WhyTool />}
      {explained && <MarksOnBoard {...explained} />}
    </Section>
  );
}
