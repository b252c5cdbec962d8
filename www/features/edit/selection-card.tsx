// The Select tool's card: how to begin while nothing is selected, and then what can be done with the selection.
import { BookmarkPlus, Ellipsis, Tag, X } from "lucide-static";
import type { Rect } from "../../generated/vivarium.js";
import { keyLabel } from "../../state/actions.ts";
import { board, stage } from "../../state/board.ts";
import { labelArea, labelsAction } from "../../state/labels.tsx";
import { keepPiece } from "../../state/my-pieces.ts";
import { preferences } from "../../storage/preferences.ts";
import { t } from "../../text/index.ts";
import { ActionButton, PopMenu } from "../../widgets/action-buttons.tsx";
import { DockCard } from "../../widgets/places.tsx";
import { editActions } from "./actions.ts";
import { Readout, ShapingButtons } from "./controls.tsx";
import { useLookAhead } from "./look-ahead.tsx";
import { draggedArea, selectedArea } from "./select-tool.ts";

function WithNothingSelected() {
  const { selectAll, paste, shapes } = editActions();
  return (
    <div class="group">
      <ActionButton action={selectAll} icon={undefined} />
      <ActionButton action={paste} iconOnly shortcut={keyLabel("Mod+V")} />
      <ActionButton action={shapes} iconOnly />
      <ActionButton action={labelsAction()} iconOnly />
    </div>
  );
}

/** Someone who looks ahead for a paste also sees where a selection that they drag will go. */
function LookAheadWhileDragging() {
  useLookAhead();
  return null;
}

function WithSelection() {
  const actions = editActions();
  const area = () => selectedArea() as Rect;
  const more = [
    [actions.selectAll, actions.shrink, actions.stepTheRest, actions.fill, actions.eraseTheRest],
    [
      actions.shapes,
      { label: t("Label it…"), icon: Tag, run: () => labelArea(area()) },
      { label: t("Keep in My pieces…"), icon: BookmarkPlus, run: () => keepPiece(area()) },
    ],
  ];
  const deselect = { label: t("Deselect"), icon: X, keys: ["Escape"], run: () => stage.apply({ select: null }) };
  return (
    <>
      <ActionButton action={actions.cut} iconOnly />
      <ActionButton action={actions.copy} iconOnly shortcut={keyLabel("Mod+C")} />
      <ActionButton action={actions.paste} iconOnly shortcut={keyLabel("Mod+V")} />
      <ActionButton action={actions.erase} iconOnly />
      <div class="group shaping">
        <ShapingButtons />
        <PopMenu label={t("More")} icon={Ellipsis} groups={more} />
      </div>
      <ActionButton action={deselect} iconOnly />
      {preferences.showsPasteOptions && draggedArea.value && board.held && <LookAheadWhileDragging />}
    </>
  );
}

export default function SelectionCard() {
  return (
    <DockCard class="edit-bar" role="group" label={t("Selection")}>
      <Readout hint={t("Drag to select")} />
      {board.selection ? <WithSelection /> : <WithNothingSelected />}
    </DockCard>
  );
}
