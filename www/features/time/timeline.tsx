// A slider over every generation that the board has been through.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { board, stage } from "../../state/board.ts";
import { report } from "../../state/notices.ts";
import { t } from "../../text/index.ts";
import { formatCount } from "../../text/numbers.ts";

/** Up to this many generations, each has its own stop, so an arrow key moves by one. */
const MOST_STOPS = 1_000_000n;
/** A drag waits this long for one generation before it asks for the next. */
const PATIENCE_MS = 150;

export function Timeline() {
  const { earliest, latest, generation, playing } = board;
  /** Where the slider was last moved to. It stays there until the board has arrived. */
  const [aim, setAim] = useState<bigint>();
  const drag = useRef({ next: undefined as bigint | undefined, isSeeking: false, continues: false }).current;

  async function seek(): Promise<void> {
    drag.isSeeking = true;
    let journey = Promise.resolve();
    let asked: bigint | undefined;
    while (drag.next !== undefined) {
      asked = drag.next;
      journey = stage.goTo(asked, drag.continues).catch(report);
      drag.next = undefined;
      drag.continues = true;
      await Promise.race([journey, new Promise((waited) => setTimeout(waited, PATIENCE_MS))]);
    }
    drag.isSeeking = false;
    await journey;
    setAim((current) => (current === asked ? undefined : current));
  }

  const span = latest - earliest;
  const stops = span < MOST_STOPS ? span : MOST_STOPS;
  const shown = aim ?? generation;

  // A disabled slider would keep the focus, and swallow every key.
  const slider = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (span === 0n && document.activeElement === slider.current) stage.canvas.focus();
  }, [span === 0n]);

  function move(stop: string): void {
    drag.next = earliest + (BigInt(stop) * span) / stops;
    setAim(drag.next);
    if (!drag.isSeeking) void seek();
  }

  function grab(): void {
    drag.continues = false;
    void stage.pause();
  }

  function pressKey({ repeat }: KeyboardEvent): void {
    if (!repeat) drag.continues = false;
  }

  return (
    <div class="timeline">
      <input
        ref={slider}
        type="range"
        min={0}
        max={String(stops)}
        value={String(span > 0n ? ((shown - earliest) * stops) / span : 0n)}
        disabled={span === 0n}
        title={t("Timeline")}
        aria-label={t("Timeline")}
        // A value that changed in every frame would keep a screen reader talking.
        aria-valuetext={playing ? t("Playing.") : t("Generation {0}", formatCount(shown))}
        onInput={(event) => move(event.currentTarget.value)}
        onPointerDown={grab}
        onKeyDown={pressKey}
      />
      <span aria-hidden="true">{span > 0n && formatCount(latest)}</span>
    </div>
  );
}
