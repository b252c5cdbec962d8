// Controls that several of the edit cards have.
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Move } from "lucide-static";
import { useState } from "preact/hooks";
import { board } from "../../state/board.ts";
import { t } from "../../text/index.ts";
import { Button } from "../../ui/buttons.tsx";
import { ActionButton } from "../../widgets/action-buttons.tsx";
import { editActions } from "./actions.ts";
import { nudge } from "./change.ts";
import { draggedArea, sizeOf } from "./select-tool.ts";
import "./edit.css";

/** The size and place of the piece, or else a hint, and the pointer's place. A press lets them be typed. */
export function Readout({ hint }: { hint?: string }) {
  const { label, keys, run } = editActions().placeAndSize;
  const area = draggedArea.value ?? board.held ?? board.selection;
  const { pointedAt } = board;
  return (
    <button type="button" class="button readout" title={`${label} (${keys[0]})`} onClick={run}>
      <span>
        {area ? sizeOf(area) : hint} <span class="place">{area && t("at {0}, {1}", area.x, area.y)}</span>
      </span>
      <span class="place">{pointedAt && t("Pointer {0}, {1}", pointedAt.x, pointedAt.y)}</span>
    </button>
  );
}

/** Turns, steps and fits. A touch screen has no arrow keys, so a switch brings arrows in place of the turns. */
export function ShapingButtons() {
  const [showsArrows, setShowsArrows] = useState(false);
  const { rotateLeft, rotateRight, flipLeftRight, flipTopBottom, step, fit } = editActions();
  const turns = [rotateLeft, rotateRight, flipLeftRight, flipTopBottom];
  const arrows = [
    { label: t("Nudge left"), icon: ArrowLeft, keys: ["←"], run: () => nudge(-1, 0) },
    { label: t("Nudge up"), icon: ArrowUp, keys: ["↑"], run: () => nudge(0, -1) },
    { label: t("Nudge down"), icon: ArrowDown, keys: ["↓"], run: () => nudge(0, 1) },
    { label: t("Nudge right"), icon: ArrowRight, keys: ["→"], run: () => nudge(1, 0) },
  ];
  return (
    <>
      {(showsArrows ? arrows : turns).map((action) => (
        <ActionButton key={action.label} action={action} iconOnly repeats />
      ))}
      <Button
        label={t("Nudge")}
        icon={Move}
        iconOnly
        repeats
        aria-pressed={showsArrows}
        onClick={() => setShowsArrows(!showsArrows)}
      />
      <ActionButton action={step} iconOnly />
      <ActionButton action={fit} iconOnly />
    </>
  );
}
