// The way from any setting to an experiment on it.
import { signal } from "@preact/signals";
import { board } from "../state/board.ts";
import { t } from "../text/index.ts";

interface Wish {
  /** The key of the setting to vary. */
  setting: string;
  /** Settings that the board itself does not know, such as those chosen for a new start. */
  fixed?: Record<string, string>;
}

/** The experiments' feature takes this up. */
export const wantedExperiment = signal<Wish>();

/** `label` names the setting for screen readers. */
export function TryEveryValue({ label, ...wish }: Wish & { label: string }) {
  // It would take the puzzle's place.
  if (board.activity?.kind === "puzzle") return null;
  function begin(): void {
    wantedExperiment.value = { ...wish };
  }
  return (
    <button type="button" class="link try" aria-description={label} onClick={begin}>
      {t("Try every value")}
    </button>
  );
}
