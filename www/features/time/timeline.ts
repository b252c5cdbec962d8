// A slider over every generation that the board has been through.
import type { App, State } from "../../shell/app.ts";
import { isTravelling } from "../../stage/state.ts";
import { t } from "../../text/index.ts";
import { formatCount } from "../../text/numbers.ts";
import { h } from "../../ui/dom.ts";
import "./timeline.css";

/** Up to this many generations, each has its own stop, so an arrow key moves by one. */
const MOST_STOPS = 1_000_000n;
/** A drag waits this long for one generation before it asks for the next. */
const PATIENCE_MS = 150;

const stopsOf = ({ earliest, latest }: State) => (latest - earliest < MOST_STOPS ? latest - earliest : MOST_STOPS);

/** A bounded grid that was all in sight stays so, although the bar takes some of its room. */
function dock(app: App, bar: HTMLElement): () => void {
  const { stage } = app;
  const { grid } = app.state;
  // A grid that fills its room exactly may overhang it by a rounding.
  const inner = grid && { x: grid.x + 1, y: grid.y + 1, width: grid.width - 2, height: grid.height - 2 };
  const showsGrid = () => inner !== null && stage.viewport.shows(inner);
  const showedGrid = showsGrid();
  const remove = app.dock(bar);
  if (showedGrid) void stage.resize().then(() => (showsGrid() ? undefined : app.fit()));
  return remove;
}

export default function addTimeline(app: App): void {
  const slider = h("input", { type: "range", min: "0", ariaLabel: t("Timeline"), title: t("Timeline") });
  const [first, last] = [0, 1].map(() => h("span", { ariaHidden: "true" }));
  const bar = h("div", { className: "timeline" }, first, slider, last);
  let remove: (() => void) | undefined;
  /** The generation that the slider was last moved to, until the board has been asked for it. */
  let wanted: bigint | undefined;
  let [isSeeking, isHeld, continues] = [false, false, false];

  const follow = () => {
    const { earliest, latest, generation } = app.state;
    if (latest === earliest) {
      // Removing a focused slider would blur it halfway, and so come here again.
      if (slider.matches(":focus")) app.stage.canvas.focus();
      remove?.();
      remove = undefined;
      return;
    }
    remove ??= dock(app, bar);
    first.textContent = formatCount(earliest);
    last.textContent = formatCount(latest);
    // The slider stays still during a journey, but one that first appears in a long journey needs its range.
    if (slider.max && (isSeeking || isHeld || isTravelling(app.state))) return;
    const stops = stopsOf(app.state);
    slider.max = String(stops);
    slider.value = String(((generation - earliest) * stops) / (latest - earliest));
    // A value that changed in every frame would keep a screen reader talking.
    if (!app.state.playing) slider.ariaValueText = t("Generation {0}", formatCount(generation));
  };

  const seek = async () => {
    isSeeking = true;
    while (wanted !== undefined) {
      const journey = app.goTo(wanted, continues).catch((error) => app.shell.report(error));
      [wanted, continues] = [undefined, true];
      await Promise.race([journey, new Promise((waited) => setTimeout(waited, PATIENCE_MS))]);
    }
    isSeeking = false;
    follow();
  };

  slider.oninput = () => {
    const { earliest, latest } = app.state;
    wanted = earliest + (BigInt(slider.value) * (latest - earliest)) / BigInt(slider.max);
    slider.ariaValueText = t("Generation {0}", formatCount(wanted));
    if (!isSeeking) void seek();
  };
  slider.onpointerdown = () => {
    [isHeld, continues] = [true, false];
    void app.pause();
  };
  slider.onkeydown = ({ repeat }) => {
    continues &&= repeat;
  };
  slider.onpointerup =
    slider.onpointercancel =
    slider.onblur =
      () => {
        isHeld = false;
        follow();
      };
  app.watch(
    (state) => `${state.earliest} ${state.latest} ${state.generation} ${state.playing} ${isTravelling(state)}`,
    follow,
  );
}
