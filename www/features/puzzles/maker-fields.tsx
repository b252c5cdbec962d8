// The maker's controls for a puzzle's goal, and for what may be changed.
import { Camera, SquareDashed } from "lucide-static";
import { useMemo, useState } from "preact/hooks";
import type { ActivityLimits, Aim, Allowance, Goal, Rect } from "../../generated/vivarium.js";
import { areaBetween, type Tool } from "../../stage/tools.ts";
import { board, stage } from "../../state/board.ts";
import { notify } from "../../state/notices.ts";
import { usePassingTool } from "../../state/tool.ts";
import { t, text, translate } from "../../text/index.ts";
import { Note, Row } from "../../ui/blocks.tsx";
import { Button } from "../../ui/buttons.tsx";
import { Select, Toggle } from "../../ui/fields.tsx";
import { NumberField } from "../../ui/number-field.tsx";
import { Outline } from "../../widgets/marks.tsx";

const AIMS: Record<Aim, string> = {
  dead: text("Everything is dead"),
  still: text("It stands still"),
  period: text("It has a given period"),
  spaceship: text("It is a spaceship"),
  reaches: text("Something reaches a target"),
  matches: text("It matches a picture"),
  above: text("A measure stays above a value"),
  below: text("A measure stays below a value"),
};
const AIMS_IN_A_WORLD: Aim[] = ["above", "below", "dead", "reaches"];
const SHORTEST_PERIOD = 2;
const LARGEST_VALUE = 1e9;

/** While it is rendered, one drag on the board marks out an area. */
function AreaDrag({ onEnd }: { onEnd(area?: Rect): void }) {
  const [shown, show] = useState<Rect>();
  const tool = useMemo((): Tool => {
    let from = { x: 0, y: 0 };
    let to = from;
    return {
      cursor: "cell",
      press(cell) {
        from = cell;
        to = cell;
        show(areaBetween(from, to));
      },
      drag(cell) {
        to = cell;
        show(areaBetween(from, to));
      },
      release: () => onEnd(areaBetween(from, to)),
      cancel: () => show(undefined),
    };
  }, []);
  usePassingTool(tool, onEnd);
  return <Outline class="selection" area={shown} />;
}

function AreaButton({ label, onMark }: { label: string; onMark(area: Rect): unknown }) {
  const [isMarking, setMarking] = useState(false);
  function toggle(): void {
    if (!isMarking) notify(t("Drag across the board to mark it."));
    setMarking(!isMarking);
  }
  function end(area?: Rect): void {
    setMarking(false);
    if (area) onMark(area);
  }
  return (
    <>
      <Button label={label} icon={SquareDashed} aria-pressed={isMarking} onClick={toggle} />
      {isMarking && <AreaDrag onEnd={end} />}
    </>
  );
}

interface GoalProps {
  goal: Goal;
  limits: ActivityLimits;
  onChange(changes: Partial<Goal>): unknown;
}

export function GoalFields({ goal, limits, onChange }: GoalProps) {
  const aims = board.isWorld ? AIMS_IN_A_WORLD : (Object.keys(AIMS) as Aim[]);
  const measures = board.guide?.measures.map(({ name, label }) => ({ label: translate(label), value: name })) ?? [];
  const isMeasured = goal.aim === "above" || goal.aim === "below";
  const setValue = (value: number) => onChange({ value });
  const takePicture = async () => onChange({ picture: await stage.board.export("rle") });
  return (
    <>
      <Select
        label={t("Goal")}
        options={aims.map((value) => ({ label: translate(AIMS[value]), value }))}
        value={goal.aim}
        onChange={(aim) => onChange(aim === "period" ? { aim, value: SHORTEST_PERIOD } : { aim })}
      />
      {isMeasured && measures.length > 0 && (
        <Select
          label={t("Measure")}
          options={measures}
          value={goal.measure}
          onChange={(measure) => onChange({ measure })}
        />
      )}
      <Row>
        {isMeasured && (
          <NumberField
            label={t("Value")}
            min={0}
            max={LARGEST_VALUE}
            step={0.5}
            value={goal.value}
            onChange={setValue}
          />
        )}
        {goal.aim === "period" && (
          <NumberField
            label={t("Period")}
            min={SHORTEST_PERIOD}
            max={limits.generations}
            value={goal.value}
            onChange={setValue}
          />
        )}
        <NumberField
          label={t("Generations")}
          min={1}
          max={limits.generations}
          value={goal.generations}
          onChange={(generations) => onChange({ generations })}
        />
      </Row>
      {goal.aim === "reaches" && (
        <Row>
          <AreaButton label={t("Mark the target")} onMark={(area) => onChange({ area })} />
        </Row>
      )}
      {goal.aim === "matches" && (
        <>
          <Note>
            {t(
              "Draw or run the board until it shows the picture, and then take it. The puzzle’s own board stays as it is.",
            )}
          </Note>
          <Row>
            <Button label={t("Take the picture")} icon={Camera} onClick={takePicture} />
          </Row>
        </>
      )}
    </>
  );
}

interface AllowanceProps {
  allowance: Allowance;
  limits: ActivityLimits;
  onChange(changesOf: (allowance: Allowance) => Partial<Allowance>): unknown;
}

export function AllowanceFields({ allowance, limits, onChange }: AllowanceProps) {
  const { guide } = board;
  if (!board.isWorld || !guide) {
    return (
      <>
        <NumberField
          label={t("Cells")}
          min={0}
          max={limits.changedCells}
          value={allowance.cells}
          onChange={(cells) => onChange(() => ({ cells }))}
        />
        <Row>
          <AreaButton label={t("Mark the area")} onMark={(area) => onChange(() => ({ area }))} />
          {allowance.area && <Button label={t("Anywhere")} onClick={() => onChange(() => ({ area: null }))} />}
        </Row>
      </>
    );
  }

  function toggleOf(list: "sliders" | "brushes", place: number, label: string) {
    const allow = (isAllowed: boolean) =>
      onChange((latest) => {
        const others = latest[list].filter((other) => other !== place);
        return { [list]: isAllowed ? [...others, place] : others };
      });
    return <Toggle key={place} label={label} value={allowance[list].includes(place)} onChange={allow} />;
  }
  return (
    <>
      {guide.parameters.map(
        ({ isLive, range, label }, place) =>
          isLive && range && toggleOf("sliders", place, t("Slider: {0}", translate(label))),
      )}
      {guide.brushes.map(({ label }, place) => toggleOf("brushes", place, t("Brush: {0}", translate(label))))}
    </>
  );
}
