// The board and a large counter, beside which other features put a task or a chart. A presenter's clicker steps it.
import { useLayoutEffect } from "preact/hooks";
import { panTool } from "../../stage/tools.ts";
import { useKeys } from "../../state/actions.ts";
import { board, stage } from "../../state/board.ts";
import { PUPIL_KEYS } from "../../state/class.ts";
import { clearNotices } from "../../state/notices.ts";
import { lastingTool } from "../../state/tool.ts";
import { t } from "../../text/index.ts";
import { formatCount } from "../../text/numbers.ts";
import { CloseButton } from "../../ui/buttons.tsx";
import { useAbortable } from "../../ui/hooks.ts";
import { OnProjector } from "../../widgets/places.tsx";
import "./projector.css";

/** What clickers send for "next", for "back", and for "blank" or "start the show". */
const FORWARDS = ["PageDown", "ArrowRight", "ArrowDown"];
const BACKWARDS = ["PageUp", "ArrowLeft", "ArrowUp"];
const PLAYING = ["B", ".", "F5", "Shift+F5"];

function keepAwake(signal: AbortSignal): void {
  // The browser lets go whenever the page is hidden, and may refuse on a low battery.
  async function ask(): Promise<void> {
    const lock = document.hidden ? undefined : await navigator.wakeLock?.request().catch(() => undefined);
    if (signal.aborted) await lock?.release();
    signal.addEventListener("abort", () => lock?.release());
  }
  document.addEventListener("visibilitychange", ask, { signal });
  void ask();
}

function stepBack(): void {
  if (board.generation > board.earliest) void stage.step(-1);
}

function Counter() {
  return (
    <div class="counter">
      <p>
        {t("Generation")}
        <b>{formatCount(board.generation)}</b>
      </p>
      <p>
        {t("Population")}
        <b>{formatCount(board.population)}</b>
      </p>
    </div>
  );
}

export default function ProjectorView({ onClose }: { onClose(): void }) {
  useAbortable(keepAwake);
  useLayoutEffect(() => {
    clearNotices();
    stage.canvas.focus();
    // A presenter who points at a cell must not change it.
    const toolBefore = lastingTool();
    stage.use(panTool);
    return () => stage.use(toolBefore);
  }, []);
  useKeys((key) => {
    // While a class is shown, the clicker leads from pupil to pupil.
    if (board.review !== null && key in PUPIL_KEYS) return false;
    if (key === "Escape" || key === "P") onClose();
    else if (FORWARDS.includes(key)) void stage.step(1);
    else if (BACKWARDS.includes(key)) stepBack();
    else if (PLAYING.includes(key)) void stage.togglePlay();
    else return false;
    return true;
  });
  return (
    <OnProjector>
      <Counter />
      <CloseButton label={t("Leave the projector view")} onClick={onClose} />
    </OnProjector>
  );
}
