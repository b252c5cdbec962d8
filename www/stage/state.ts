// All that the page knows of the board at one time.
import type { Setup, Summary, WorldGuide } from "../generated/vivarium.js";
import { USUAL_SPEED } from "../runtime/speeds.ts";
import type { Point } from "../runtime/viewport.ts";
import type { Progress } from "../worker/protocol.ts";
import type { Look } from "./looks.ts";

/** What a person has picked to work with. It is kept with each save. */
export interface Tools {
  /** Generations a second; infinite for as fast as possible. */
  speed: number;
  /** The state that the Draw tool paints. */
  drawState: number;
  /** The place of a world's brush, and its width in cells. */
  brush: number;
  brushSize: number;
  /** The world that the speed and the brush were picked for. */
  pickedFor: string | null;
}

export interface State extends Summary, Setup, Progress, Tools {
  /** What the world or the classic board declares about itself. */
  guide: WorldGuide | null;
  /** The cell under the mouse, the last touch or the keyboard cursor, whatever the tool. */
  hovered: Point | undefined;
  /** The same, but it stays when the pointer leaves. */
  pointedAt: Point | undefined;
  /** Whether the view keeps the pattern in sight. */
  following: boolean;
  look: Look;
}

export const USUAL_TOOLS: Tools = { speed: USUAL_SPEED, drawState: 1, brush: 0, brushSize: 7, pickedFor: null };

export function toolsOf({ speed, drawState, brush, brushSize, pickedFor }: Tools): Tools {
  return { speed, drawState, brush, brushSize, pickedFor };
}

/** Whether the board is on a journey that has taken long enough to be noticed. */
export const isTravelling = ({ jobs }: State): boolean => jobs.some(({ kind }) => kind === "travel");
