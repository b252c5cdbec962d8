// A first visit: a board that already plays, a line that says what it is, and a touch that sets off fireworks.
import { Pencil } from "lucide-static";
import { useLayoutEffect, useRef } from "preact/hooks";
import { bytesOf } from "../../runtime/bytes.ts";
import { mandala } from "../../shell/mandala.ts";
import { autosave, board, hasStarted, isFirstVisit, stage, useOpening } from "../../state/board.ts";
import { drawYourOwn, startTour } from "../../state/newcomer.ts";
import { route } from "../../state/route.ts";
import { t } from "../../text/index.ts";
import { Button, LinkButton } from "../../ui/buttons.tsx";
import { useWatch } from "../../ui/hooks.ts";
import { reducedMotion } from "../../ui/theme.ts";
import { DockCard } from "../../widgets/places.tsx";
import { Ripples, sparkler } from "./sparkler.tsx";
import "./welcome.css";

/** After this many generations an untouched mandala gives way to the next. */
const SHOWN_GENERATIONS = 500n;
/** The rings are rough, and take a few generations to grow into shapes. */
const FIRST_GENERATION = 12;
/** Roughly, on a square screen. */
const CELLS_ACROSS = 136;
const SMALLEST_CELL = 4;

const isUntouched = () => !autosave.current?.isEdited;

function endFirstVisit(): void {
  isFirstVisit.value = false;
}

/** The calls go out together, so that any call by a script comes after them, and pauses the board. */
function playMandala(): void {
  const { width, height } = stage.viewport.screen.free;
  const cellSize = Math.max(Math.round(Math.sqrt(width * height) / CELLS_ACROSS), SMALLEST_CELL);
  void stage.show({ x: 0, y: 0, width: 1, height: 1 }, cellSize);
  stage.setFollowing(false);
  void stage.step(FIRST_GENERATION);
  if (!reducedMotion().matches) void stage.play();
}

/** It steps aside during the tour, and comes back with the board that the tour had put away. */
function Greeting() {
  const mandalas = useRef({ shown: 0, isChanging: false, wasPlaying: false }).current;

  async function showNextMandala(): Promise<void> {
    mandalas.isChanging = true;
    mandalas.shown++;
    await autosave.openProvisional(bytesOf(mandala(mandalas.shown)));
    mandalas.isChanging = false;
    playMandala();
  }

  useLayoutEffect(() => {
    stage.use(sparkler);
    if (isUntouched() && !board.playing && !reducedMotion().matches && board.generation > 0n) void stage.play();
    return () => stage.leave(sparkler);
  }, []);
  useOpening((cause) => {
    if (!mandalas.isChanging && cause !== "practice" && cause !== "return") endFirstVisit();
  });
  // Whoever pauses wants to change single cells.
  useWatch(
    () => board.playing,
    (playing) => {
      if (mandalas.wasPlaying && !playing && !mandalas.isChanging) stage.leave(sparkler);
      mandalas.wasPlaying = playing;
    },
  );
  useWatch(
    () => board.playing && board.generation > SHOWN_GENERATIONS && board.generation < 2n * SHOWN_GENERATIONS,
    (isOver) => isOver && isUntouched() && showNextMandala(),
  );

  const isTouch = matchMedia("(pointer: coarse)").matches;
  return (
    <>
      <DockCard class="welcome">
        <p>
          {isTouch ? t("This is the Game of Life. Touch it.") : t("This is the Game of Life. Click anywhere on it.")}
        </p>
        <Button label={t("Draw your own")} icon={Pencil} primary onClick={drawYourOwn} />
        <LinkButton onClick={startTour}>{t("Take the tour")}</LinkButton>
      </DockCard>
      <Ripples />
    </>
  );
}

export default function Welcome() {
  const isWelcome = () => hasStarted.value && isFirstVisit.value;
  useWatch(isWelcome, (begins) => {
    if (begins && board.generation === 0n) playMandala();
  });
  useWatch(
    () => route.panel !== undefined && isWelcome(),
    (hasMovedOn) => {
      if (hasMovedOn) endFirstVisit();
    },
  );
  return isWelcome() && route.card !== "tour" && !board.isPractice ? <Greeting /> : null;
}
