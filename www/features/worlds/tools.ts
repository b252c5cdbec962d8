// A world's two tools: the brush, which takes the place of the pencil, and “Why?”.
import { CircleHelp, Paintbrush } from "lucide-static";
import { useRef } from "preact/hooks";
import type { Point } from "../../runtime/viewport.ts";
import type { Tool } from "../../stage/tools.ts";
import { toolAction, useActions } from "../../state/actions.ts";
import { board, stage } from "../../state/board.ts";
import { t, translate } from "../../text/index.ts";
import { useWatch } from "../../ui/hooks.ts";

/** The places of the brushes that can be used. A puzzle allows only some. */
export function offeredBrushes(): number[] {
  const all = [...(board.guide?.brushes.keys() ?? [])];
  const { activity } = board;
  return activity?.kind === "puzzle" ? all.filter((brush) => activity.allowance.brushes.includes(brush)) : all;
}

let lastPainted: Point | undefined;

function paint(from: Point, to: Point, continues: boolean): unknown {
  const { brush, brushSize: size } = board;
  lastPainted = to;
  if (!offeredBrushes().includes(brush)) return;
  return stage.apply({ paint: { brush, size, from: [from.x, from.y], to: [to.x, to.y], continues } });
}

export const brushTool: Tool = {
  press: (cell) => paint(cell, cell, false),
  drag: (cell) => paint(lastPainted ?? cell, cell, true),
  cancel: () => stage.apply("retract"),
};

/** With it a press only asks, which is how a finger points. */
const whyTool: Tool = { cursor: "help", press() {} };

/** The tool in use, or the one to take its place on this kind of board. */
function fittingTool(): Tool {
  const { tool, drawTool } = stage;
  if (board.isWorld) return tool === drawTool ? brushTool : tool;
  return tool === brushTool || tool === whyTool ? drawTool : tool;
}

/** A change to an invention can move its brushes. The one in use is found by its name, and a deleted one gives way to the first. */
function useSameBrush(): void {
  const earlier = useRef<string[]>([]);
  useWatch(
    () => board.guide,
    (guide) => {
      const before = earlier.current;
      const names = board.world === "invention" && guide ? guide.brushes.map(({ label }) => translate(label)) : [];
      earlier.current = names;
      // With as many as before, one has at most been renamed.
      if (before.length === 0 || names.length === 0 || before.length === names.length) return;
      stage.setTools({ brush: Math.max(names.indexOf(before[board.brush]), 0) });
    },
  );
}

export function useWorldTools(): void {
  useSameBrush();
  const enabled = () => board.isWorld === true;
  useActions(
    toolAction(brushTool, { label: t("Brush"), icon: Paintbrush, keys: ["D"], enabled }),
    toolAction(whyTool, { label: t("Why?"), icon: CircleHelp, keys: ["W"], enabled }),
  );
  useWatch(
    () => fittingTool() !== stage.tool,
    (isUnfit) => {
      if (isUnfit) stage.use(fittingTool());
    },
  );
}
