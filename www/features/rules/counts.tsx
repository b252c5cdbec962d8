// Birth and survival as rows of toggles, the rule in a sentence, and the state that the Draw tool paints.
import { useId } from "preact/hooks";
import type { Counts, CountsChange } from "../../generated/vivarium.js";
import { board, stage } from "../../state/board.ts";
import { t, translate } from "../../text/index.ts";
import { Note } from "../../ui/blocks.tsx";
import { Segmented, Select } from "../../ui/fields.tsx";
import { Swatch } from "../../ui/swatch.tsx";
import { birthOnZeroNote, countsInWords } from "./words.ts";

const COUNTS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

const change = (counts: CountsChange) => stage.apply({ setRule: { counts } });

function CountToggles({ counts, kind }: { counts: Counts; kind: "birth" | "survival" }) {
  const isBirth = kind === "birth";
  return (
    <fieldset class="field">
      <legend>{isBirth ? t("Born on") : t("Survives on")}</legend>
      <div class="counts">
        {COUNTS.map((count) => (
          <button
            key={count}
            type="button"
            class="button"
            aria-label={isBirth ? t("Born on {0}", count) : t("Survives on {0}", count)}
            aria-pressed={counts[kind].includes(count)}
            disabled={count > counts.neighbours}
            onClick={() => change(isBirth ? { toggleBirth: count } : { toggleSurvival: count })}
          >
            {count}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

export function CountsEditor() {
  const { counts, description } = board.ruleParts;
  return (
    <div class="section">
      {counts && <CountToggles counts={counts} kind="birth" />}
      {counts && <CountToggles counts={counts} kind="survival" />}
      <p class="rule-sentence" role="status">
        {counts ? countsInWords(counts) : translate(description ?? "")}
      </p>
      {board.b0 && <Note>{birthOnZeroNote()}</Note>}
      {counts && (
        <Segmented
          label={t("Neighbours")}
          options={[
            { value: 8, label: t("8 around") },
            { value: 6, label: t("6 hexagonal") },
            { value: 4, label: t("4 sharing a side") },
          ]}
          value={counts.neighbours}
          onChange={(neighbours) => change({ neighbours })}
        />
      )}
    </div>
  );
}

export function ExtraStates() {
  const { counts } = board.ruleParts;
  if (counts?.states !== 2) return null;
  return (
    <Select
      label={t("Extra states")}
      options={["", "History", "Super", "Investigator"].map((value) => ({ value, label: value || t("None") }))}
      value={counts.suffix}
      onChange={(suffix) => change({ suffix })}
    />
  );
}

function drawWith(drawState: number): void {
  stage.setTools({ drawState });
  stage.use(stage.drawTool);
}

export function StatePicker() {
  const group = useId();
  if (board.states <= 2) return null;
  return (
    <fieldset class="field">
      <legend>{t("State to draw")}</legend>
      <div class="segmented states">
        {board.ruleParts.stateNames.map((name, index) => {
          const state = index + 1;
          return (
            <label key={state}>
              <input type="radio" name={group} checked={state === board.drawState} onChange={() => drawWith(state)} />
              <Swatch colour={board.colours[state]} />
              {name ? translate(name) : state}
            </label>
          );
        })}
      </div>
    </fieldset>
  );
}
