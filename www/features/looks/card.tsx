// A moving picture of each look. It lies beside the board, so that a choice is seen at once.
import { applyEngineSettings, engineSettings } from "../../shell/engine-settings.ts";
import { LOOKS, type Look } from "../../stage/looks.ts";
import { useActions } from "../../state/actions.ts";
import { board, stage } from "../../state/board.ts";
import { prefer } from "../../storage/preferences.ts";
import { t, translate } from "../../text/index.ts";
import { CloseButton } from "../../ui/buttons.tsx";
import { Toggle } from "../../ui/fields.tsx";
import { DockCard } from "../../widgets/places.tsx";
import { Thumbnail } from "../../widgets/thumbnail.tsx";
import "./looks.css";

/** It has births, deaths, and cells that last. */
const PENTADECATHLON = "2bo4bo$2ob4ob2o$2bo4bo!";

function choose(look: Look): void {
  prefer({ look });
  stage.setLook(look);
}

function showGridLines(gridLines: boolean): Promise<unknown> {
  prefer({ gridLines });
  return applyEngineSettings(stage);
}

export default function LooksCard({ onClose }: { onClose(): void }) {
  useActions({ label: t("Close"), keys: ["Escape"], run: onClose });
  return (
    <DockCard class="looks" label={t("Look")}>
      <strong>{t("Look")}</strong>
      <Toggle label={t("Grid lines")} value={engineSettings().gridLines} onChange={showGridLines} />
      <CloseButton onClick={onClose} />
      <div role="radiogroup" aria-label={t("Look")}>
        {(Object.keys(LOOKS) as Look[]).map((look) => (
          <label key={look}>
            <input type="radio" name="look" checked={board.look === look} onChange={() => choose(look)} />
            <Thumbnail source={PENTADECATHLON} look={look} width={92} height={56} frames={15} loops />
            {translate(LOOKS[look])}
          </label>
        ))}
      </div>
    </DockCard>
  );
}
