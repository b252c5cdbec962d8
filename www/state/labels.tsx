// The ways into writing on the board, which the Select tool's card and the Inspect panel both offer.
import { signal } from "@preact/signals";
import { Tag, Trash2 } from "lucide-static";
import type { Label, Rect } from "../generated/vivarium.js";
import { nameOfLabel } from "../stage/overlays.tsx";
import { t } from "../text/index.ts";
import { Row } from "../ui/blocks.tsx";
import { Button } from "../ui/buttons.tsx";
import { Dialog } from "../ui/modal.tsx";
import type { Action } from "./actions.ts";
import { board, stage } from "./board.ts";
import { ask, askForText } from "./questions.tsx";
import { makeWay } from "./route.ts";

const LONGEST_TEXT = 500;
/** A line break, as it is typed in a box of one line. */
const LINE_BREAK = "⏎";
/** How far above some cells their label stands, in CSS pixels. */
const GAP = 20;
/** In cells. A label that is further off would not move with them. */
const WIDEST_GAP = 24;

/** Whether the label tool is in use. */
export const isLabelling = signal(false);

export const labelsAction = (): Action => ({
  label: t("Labels and arrows"),
  icon: Tag,
  keys: ["A"],
  run() {
    makeWay();
    isLabelling.value = true;
  },
});

/** Asks for the text of the label at this place in the list, and offers to delete one that is there already. */
export function editLabel(index: number, label: Label): Promise<unknown> {
  const set = (changed: Label | null) => stage.apply({ setLabel: { index, label: changed } });
  const deleteButton = (close: () => void) => (
    <Row>
      <Button label={t("Delete")} icon={Trash2} onClick={() => set(null).then(() => close())} />
    </Row>
  );
  if (label.to) {
    return ask((close) => (
      <Dialog title={nameOfLabel(label)} onClose={close}>
        {deleteButton(close)}
      </Dialog>
    ));
  }
  return askForText({
    title: t("Label"),
    label: t("Text"),
    value: label.text.replaceAll("\n", LINE_BREAK),
    longest: LONGEST_TEXT,
    onSubmit: (text) => set({ ...label, text: text.replaceAll(LINE_BREAK, "\n") }),
    below: index < board.labels.length ? deleteButton : undefined,
  });
}

/** Asks for a text to stand above some cells. */
export function labelArea({ x, y, width }: Rect): Promise<unknown> {
  const gap = Math.min(Math.ceil(GAP / stage.viewport.cellSize), WIDEST_GAP);
  return editLabel(board.labels.length, { at: [x + Math.floor(width / 2), y - gap], to: null, text: "" });
}
