// Tools that have no button in the rail, and are in use only while their card is shown.
import { effect, untracked } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Tool } from "../stage/tools.ts";
import { useLatest } from "../ui/hooks.ts";
import { useKeys } from "./actions.ts";
import { cursor, stage } from "./board.ts";

const passingTools = new WeakSet<Tool>();

/** The tool to go back to later: the one in use, unless that ends with its card. */
export function lastingTool(): Tool {
  return passingTools.has(stage.tool) ? stage.drawTool : stage.tool;
}

/**
 * Takes up a tool while the component is rendered, and then goes back to the tool before. If a person takes up another
 * tool meanwhile or presses Escape, `onLeave` is called, and must stop rendering the component.
 */
export function usePassingTool(tool: Tool, onLeave: () => unknown): void {
  const latestOnLeave = useLatest(onLeave);
  useLayoutEffect(() => {
    const before = lastingTool();
    passingTools.add(tool);
    stage.use(tool);
    const stopWatching = effect(() => {
      if (stage.tool !== tool) untracked(latestOnLeave.current);
    });
    return () => {
      stopWatching();
      if (stage.tool === tool) stage.use(before);
    };
  }, []);
  // While the keyboard cursor is shown, Escape hides that first.
  useKeys((key) => {
    if (key !== "Escape" || cursor.cell) return false;
    onLeave();
    return true;
  });
}
