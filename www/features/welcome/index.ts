// A first visit: a board that already plays, a line that says what it is, and a touch that sets off fireworks.
import { Pencil } from "lucide-static";
import { bytesOf } from "../../runtime/bytes.ts";
import type { App, Cell } from "../../shell/app.ts";
import { mandala } from "../../shell/mandala.ts";
import { t } from "../../text/index.ts";
import { button } from "../../ui/button.ts";
import { h } from "../../ui/dom.ts";
import { reducedMotion } from "../../ui/theme.ts";
import { tourButton } from "../tour/index.ts";
import "./welcome.css";

/** After this many generations an untouched mandala gives way to the next. */
const SHOWN_GENERATIONS = 500n;
/** The rings are rough, and take a few generations to grow into shapes. */
const FIRST_GENERATION = 12;
/** Roughly, on a square screen. */
const CELLS_ACROSS = 136;
/** The outline of a square that reaches this far from its middle blooms for a hundred generations. */
const REACHES = [6, 8, 12];

export default function welcome(page: App): void {
  const begin = () => page.shell.isFirstVisit && greet(page);
  begin();
  page.shell.started.listen(begin, page.signal);
}

function greet(page: App): void {
  const [app, end] = page.branch();
  const { shell } = app;
  const leave = () => {
    shell.endFirstVisit();
    end();
  };
  const isTouch = matchMedia("(pointer: coarse)").matches;
  const words = isTouch
    ? t("This is the Game of Life. Touch it.")
    : t("This is the Game of Life. Click anywhere on it.");
  const run = async () => {
    await app.apply("clear");
    const [hinting, end] = page.branch();
    hinting.signal.onabort = shell.notices.show(t("Fill in some squares, and then press Play."));
    hinting.onEvent(({ kind }) => kind === "moved" && end());
  };
  const draw = button({ label: t("Draw your own"), icon: Pencil, primary: true, run });
  app.dock(h("div", { className: "welcome" }, h("p", null, words), draw, tourButton(page)));
  shell.panelChanged.listen(leave, app.signal);

  let [shown, isChanging] = [0, false];
  app.onOpen(() => isChanging || leave());
  const isUntouched = () => !shell.autosave.current?.isEdited;
  const sparks = app.tool({ cursor: "pointer", ...sparkler(app) });
  sparks.use();
  // Whoever pauses wants to change single cells.
  let wasPlaying = false;
  app.watch(
    ({ playing }) => playing,
    (playing) => {
      if (wasPlaying && !playing && !isChanging) sparks.leave();
      wasPlaying = playing;
    },
  );
  app.watch(
    ({ playing, generation }) => playing && generation > SHOWN_GENERATIONS && generation < 2n * SHOWN_GENERATIONS,
    async (isOver) => {
      if (!isOver || !isUntouched()) return;
      isChanging = true;
      await shell.autosave.openProvisional(bytesOf(mandala(++shown)));
      isChanging = false;
      show(app);
    },
  );
  if (app.state.generation === 0n && isUntouched()) show(app);
}

/** The calls go out together, so that any call by a script comes after them, and pauses the board. */
function show({ stage }: App): void {
  const { width, height } = stage.viewport.screen.free;
  const zoom = Math.log2(Math.max(Math.round(Math.sqrt(width * height) / CELLS_ACROSS), 4));
  stage.moveTo(stage.viewport.fitted({ x: 0, y: 0, width: 1, height: 1 }, zoom));
  stage.setFollowing(false);
  void stage.host.step(String(FIRST_GENERATION));
  if (!reducedMotion().matches) void stage.host.play();
}

function sparkler(app: App): { press(cell: Cell): unknown; drag(cell: Cell): unknown; cancel(): unknown } {
  let [last, presses] = [{ x: 0, y: 0 }, 0];
  const line = (from: [number, number], to: [number, number], continues = true) =>
    app.apply({ stroke: { from, to, state: 1, continues } });
  return {
    press({ x, y }) {
      const [reach, point] = [REACHES[presses++ % REACHES.length], app.stage.viewport.pointOf(x + 0.5, y + 0.5)];
      const ripple = h("span", { className: "ripple", onanimationend: () => remove() });
      Object.assign(ripple.style, { left: `${point.x}px`, top: `${point.y}px` });
      const remove = app.overlay(ripple);
      last = { x, y };
      const corner = (side: number): [number, number] => [
        x + (side & 2 ? reach : -reach),
        y + ((side + 1) & 2 ? reach : -reach),
      ];
      return Promise.all([0, 1, 2, 3].map((side) => line(corner(side), corner(side + 1), side > 0)));
    },
    drag(cell) {
      const from = last;
      last = cell;
      return line([from.x, from.y], [cell.x, cell.y]);
    },
    cancel: () => app.apply("retract"),
  };
}
