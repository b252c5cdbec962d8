// The card of a hovering pattern: Place, Turn and Cancel, with all else one tap further.
import { SlidersHorizontal } from "lucide-static";
import type { Blend } from "../../generated/vivarium.js";
import { board } from "../../state/board.ts";
import { paste } from "../../state/piece.ts";
import { prefer, preferences } from "../../storage/preferences.ts";
import { t } from "../../text/index.ts";
import { formatCount } from "../../text/numbers.ts";
import { Button } from "../../ui/buttons.tsx";
import { Select } from "../../ui/fields.tsx";
import { ActionButton } from "../../widgets/action-buttons.tsx";
import { DockCard } from "../../widgets/places.tsx";
import { editActions } from "./actions.ts";
import { Readout, ShapingButtons } from "./controls.tsx";
import { generationsAhead, LookAhead } from "./look-ahead.tsx";
import { cancelPaste, placePaste } from "./paste-tool.ts";

const SPANS = [30, 100, 250, 500, 1000, 4000];

function Options() {
  const modes: { label: string; value: Blend }[] = [
    { label: t("Over"), value: "over" },
    { label: t("Replace"), value: "replace" },
    { label: t("Toggle"), value: "toggle" },
    { label: t("Intersect"), value: "intersect" },
  ];
  const openInstead = paste.value?.openInstead;
  return (
    <div class="paste-options">
      <LookAhead />
      <div class="group">
        <Select
          label={t("Look ahead")}
          options={SPANS.map((value) => ({ label: t("{0} generations on", formatCount(value)), value }))}
          value={generationsAhead()}
          onChange={(generationsAhead) => prefer({ generationsAhead })}
        />
        <Select
          label={t("Paste mode")}
          options={modes}
          value={preferences.pasteMode ?? "over"}
          onChange={(pasteMode) => prefer({ pasteMode })}
        />
      </div>
      <div class="group">
        <ShapingButtons />
      </div>
      <div class="group">
        <Readout />
        {openInstead && <Button label={t("Open as a new board")} onClick={openInstead} />}
      </div>
    </div>
  );
}

export default function PasteCard() {
  const showsOptions = preferences.showsPasteOptions === true && !board.isWorld;
  return (
    <DockCard class="edit-bar paste-card" role="group" label={t("Paste")}>
      {showsOptions && <Options />}
      <div class="group paste-buttons">
        <Button label={t("Place")} primary shortcut="Enter" onClick={placePaste} />
        <ActionButton action={editActions().rotateRight} label={t("Turn")} />
        <Button label={t("Cancel")} shortcut="Esc" onClick={cancelPaste} />
        {!board.isWorld && (
          <Button
            label={t("More options")}
            icon={SlidersHorizontal}
            iconOnly
            aria-expanded={showsOptions}
            onClick={() => prefer({ showsPasteOptions: !showsOptions })}
          />
        )}
      </div>
    </DockCard>
  );
}
