// The label tool's card, and its list of the labels.
import type { Label } from "../../generated/vivarium.js";
import { jumpToLabel, nameOfLabel } from "../../stage/overlays.tsx";
import { board, stage, useOpening } from "../../state/board.ts";
import { isLabelling } from "../../state/labels.tsx";
import { ask } from "../../state/questions.tsx";
import { usePassingTool } from "../../state/tool.ts";
import { t } from "../../text/index.ts";
import { Card } from "../../ui/blocks.tsx";
import { Button } from "../../ui/buttons.tsx";
import { Dialog } from "../../ui/modal.tsx";
import { DockCard } from "../../widgets/places.tsx";
import { labelTool } from "./tool.ts";
import "./labels.css";

function end(): void {
  isLabelling.value = false;
}

async function showList(): Promise<void> {
  const chosen = await ask<Label>((answer) => (
    <Dialog title={t("Labels and arrows")} onClose={() => answer()}>
      <div class="cards">
        {board.labels.map((label, index) => (
          <Card key={index} title={nameOfLabel(label)} onClick={() => answer(label)} />
        ))}
      </div>
    </Dialog>
  ));
  if (chosen) jumpToLabel(stage, chosen);
}

export default function LabelsCard() {
  usePassingTool(labelTool, end);
  useOpening(end);
  return (
    <DockCard class="label-bar" role="group" label={t("Labels and arrows")}>
      <p>{t("Tap to write or edit. Drag to draw an arrow, or to move.")}</p>
      <Button label={t("List")} disabled={board.labels.length === 0} onClick={showList} />
      <Button label={t("Done")} primary shortcut="Esc" onClick={end} />
    </DockCard>
  );
}
