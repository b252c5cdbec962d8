// A world's brushes, which are also its legend. Colours that no brush paints follow them.
import { useId, useLayoutEffect } from "preact/hooks";
import type { WorldGuide } from "../../generated/vivarium.js";
import { styleOfBox } from "../../stage/overlays.tsx";
import { board, stage, useQuery } from "../../state/board.ts";
import { t, translate } from "../../text/index.ts";
import { Slider } from "../../ui/fields.tsx";
import { Swatch } from "../../ui/swatch.tsx";
import { DockCard, Overlay } from "../../widgets/places.tsx";
import { Legend } from "../../world/legend.tsx";
import { brushTool, offeredBrushes } from "./tools.ts";

const LARGEST_BRUSH = 41;

/** A ring around what a press would paint. */
function BrushOutline({ guide }: { guide: WorldGuide }) {
  const cell = board.hovered;
  if (!cell || stage.tool !== brushTool) return null;
  const width = guide.brushes[board.brush]?.hasSize ? board.brushSize : 1;
  const reach = (width - 1) / 2;
  const box = stage.viewport.boxOf({ x: cell.x - reach, y: cell.y - reach, width, height: width });
  return (
    <Overlay>
      <div class="brush-outline" style={styleOfBox(box)} />
    </Overlay>
  );
}

function Brushes({ guide, offered }: { guide: WorldGuide; offered: number[] }) {
  const name = useId();
  const isOffered = offered.includes(board.brush);
  useLayoutEffect(() => {
    if (!isOffered) stage.setTools({ brush: offered[0] });
  }, [isOffered]);
  function pick(brush: number): void {
    stage.setTools({ brush });
    stage.use(brushTool);
  }
  return (
    <div class="brushes">
      <div role="radiogroup" aria-label={t("Brush")}>
        {offered.map((brush) => (
          <label key={brush}>
            <input type="radio" name={name} checked={brush === board.brush} onClick={() => pick(brush)} />
            <Swatch colour={guide.brushes[brush].colour} />
            {translate(guide.brushes[brush].label)}
          </label>
        ))}
      </div>
      <Slider
        label={t("Size")}
        min={1}
        max={LARGEST_BRUSH}
        step={2}
        value={board.brushSize}
        onChange={(brushSize) => stage.setTools({ brushSize })}
      />
      <BrushOutline guide={guide} />
    </div>
  );
}

export function Palette({ guide }: { guide: WorldGuide }) {
  const offered = offeredBrushes();
  const legend = useQuery("worldState")?.legend;
  return (
    <DockCard class="world-palette" label={translate(guide.title)}>
      {offered.length > 0 && <Brushes guide={guide} offered={offered} />}
      <Legend keys={legend?.filter(({ brush }) => brush === null || !offered.includes(brush))} />
    </DockCard>
  );
}
