// Drawing lines, rectangles and floods, with or without symmetry. Freehand and flood erase if they begin on a live cell.
import { signal } from "@preact/signals";
import type { Drawing, Images, Shape } from "../../generated/vivarium.js";
import type { Tool } from "../../stage/tools.ts";
import { board, stage } from "../../state/board.ts";
import { usePassingTool } from "../../state/tool.ts";
import { t } from "../../text/index.ts";
import { Button } from "../../ui/buttons.tsx";
import { Select } from "../../ui/fields.tsx";
import { DockCard } from "../../widgets/places.tsx";
import { isDrawingShapes } from "./actions.ts";
import { Readout } from "./controls.tsx";

const shape = signal<Shape | "freehand">("line");
const images = signal<Images>("none");

/** That of the gesture under way. */
let drawing: Drawing;

/** Such a shape is only sketched until the pointer lets go. */
const isDraggedOut = () => shape.value === "line" || shape.value === "rectangle";

const shapesTool: Tool = {
  press({ x, y }) {
    const drawn = shape.value === "freehand" ? "line" : shape.value;
    drawing = { shape: drawn, from: [x, y], to: [x, y], state: board.drawState, images: images.value };
    return stage.apply(isDraggedOut() ? { sketch: drawing } : { toggle: { drawing, continues: false } });
  },
  drag({ x, y }) {
    if (shape.value === "flood") return;
    const from = shape.value === "freehand" ? drawing.to : drawing.from;
    drawing = { ...drawing, from, to: [x, y] };
    return stage.apply(isDraggedOut() ? { sketch: drawing } : { toggle: { drawing, continues: true } });
  },
  release() {
    if (isDraggedOut()) return stage.apply({ draw: { drawing, continues: false } });
  },
  cancel: () => stage.apply(isDraggedOut() ? { sketch: null } : "retract"),
};

function end(): void {
  isDrawingShapes.value = false;
}

export default function ShapesCard() {
  usePassingTool(shapesTool, end);
  return (
    <DockCard class="edit-bar" role="group" label={t("Lines, shapes and symmetry")}>
      <Readout hint={t("Drag to draw")} />
      <div class="group shaping unlabelled">
        <Select<Shape | "freehand">
          label={t("Shape")}
          options={[
            { label: t("Freehand"), value: "freehand" },
            { label: t("Line"), value: "line" },
            { label: t("Rectangle"), value: "rectangle" },
            { label: t("Flood fill"), value: "flood" },
          ]}
          value={shape.value}
          onChange={(chosen) => {
            shape.value = chosen;
          }}
        />
        <Select<Images>
          label={t("Symmetry")}
          options={[
            { label: t("No symmetry"), value: "none" },
            { label: t("Mirror left and right"), value: "leftAndRight" },
            { label: t("Mirror top and bottom"), value: "topAndBottom" },
            { label: t("Mirror both ways"), value: "bothWays" },
            { label: t("Turn four ways"), value: "fourTurns" },
            { label: t("Turn and mirror"), value: "turnsAndMirrors" },
          ]}
          value={images.value}
          onChange={(chosen) => {
            images.value = chosen;
          }}
        />
      </div>
      <Button label={t("Done")} shortcut="Esc" onClick={end} />
    </DockCard>
  );
}
