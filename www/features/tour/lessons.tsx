// The tour. It runs on a practice board, which is never saved. The person's own comes back however it ends.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "../../runtime/viewport.ts";
import { styleOfBox } from "../../stage/overlays.tsx";
import { useActions } from "../../state/actions.ts";
import { board, stage, useOpening } from "../../state/board.ts";
import { drawYourOwn } from "../../state/newcomer.ts";
import { FIRST_STEP } from "../../state/program.ts";
import { openPage } from "../../state/route.ts";
import { t, translate } from "../../text/index.ts";
import { Row } from "../../ui/blocks.tsx";
import { Button } from "../../ui/buttons.tsx";
import { usePolled } from "../../ui/hooks.ts";
import { DockCard, Overlay } from "../../widgets/places.tsx";
import { Thumbnail } from "../../widgets/thumbnail.tsx";
import { WriteLifeButton } from "../../widgets/write-life.tsx";
import { LESSONS, type Lesson } from "./texts.ts";
import "./tour.css";

const AREA = { x: -2, y: -2, width: 7, height: 7 };
/** In CSS pixels. */
const FINGERTIP = 48;
const PLACES: Point[] = Array.from({ length: AREA.width * AREA.height }, (_, index) => ({
  x: AREA.x + (index % AREA.width),
  y: AREA.y + Math.floor(index / AREA.width),
}));

type Survey = Awaited<ReturnType<typeof survey>>;

/** The board as of one moment. */
async function survey() {
  const explain = async (place: Point) => ({ ...place, ...(await stage.query({ explain: [place.x, place.y] })) });
  const [{ generation, population }, ...cells] = await Promise.all([stage.query("summary"), ...PLACES.map(explain)]);
  return { generation, population, cells };
}

const isWanted = ({ rows }: Lesson, { x, y }: Point) => rows[y]?.[x] === "o";

function drawFor(lesson: Lesson): Promise<unknown> {
  const dot = ({ x, y }: Point) => stage.apply({ stroke: { from: [x, y], to: [x, y], state: 1, continues: true } });
  return Promise.all([stage.apply("clear"), ...PLACES.filter((place) => isWanted(lesson, place)).map(dot)]);
}

function emptyTheBoard(): Promise<unknown> {
  return Promise.all([stage.pause(), stage.apply("clear"), stage.show(AREA, FINGERTIP)]);
}

/** While the visitor draws: the cells still to fill. After that: each cell's count of neighbours. */
function Marks({ lesson, cells, isDrawing }: { lesson: Lesson; cells: Survey["cells"]; isDrawing: boolean }) {
  const marked = cells.filter((cell) => (isDrawing ? isWanted(lesson, cell) && !cell.state : cell.neighbours > 0));
  function mark({ x, y, state, neighbours }: Survey["cells"][number]) {
    const box = stage.viewport.boxOf({ x, y, width: 1, height: 1 });
    const style = { ...styleOfBox(box), fontSize: `${box.height / 2}px` };
    if (isDrawing) return <span class="wanted" style={style} />;
    return (
      <span class={state ? "alive" : undefined} style={style}>
        {neighbours}
      </span>
    );
  }
  return (
    <Overlay>
      <div class="tour-marks" aria-hidden="true">
        {marked.map(mark)}
      </div>
    </Overlay>
  );
}

/** Why a drawing does not count yet, where the marks do not make that plain. */
function obstacle(strays: bigint, generation: bigint): string | undefined {
  if (strays > 0n)
    return t("Only the marked cells should be alive. Press any other to remove it, or let it be drawn for you.");
  if (generation > 0n) return t("The board ran before the drawing was finished. Fill in all the marked cells first.");
}

interface LessonProps {
  number: number;
  onNext(): unknown;
  onClose(): void;
}

function LessonCard({ number, onNext, onClose }: LessonProps) {
  const lesson = LESSONS[number];
  const seen = usePolled(async () => ({ number, ...(await survey()) }), [number], {
    when: () => board.revision,
    restMs: 0,
  });
  const { generation = 0n, population = 0n, cells = [] } = seen?.number === number ? seen : {};

  const wanted = cells.filter((cell) => isWanted(lesson, cell));
  const filled = wanted.filter((cell) => cell.state > 0).length;
  const strays = population - BigInt(filled);
  const isDrawn = filled > 0 && filled === wanted.length && strays === 0n;
  /** The generation at which the drawing was finished. */
  const drawnAt = useRef<bigint>(undefined);
  if (drawnAt.current === undefined || generation <= drawnAt.current)
    drawnAt.current = isDrawn ? generation : undefined;
  const stepsTaken = drawnAt.current === undefined ? undefined : Number(generation - drawnAt.current);

  const [whileDrawing, whileStepping, afterwards] = lesson.words.map(translate);
  let words = afterwards;
  let next = { label: number + 1 < LESSONS.length ? t("Next") : t("Let it fly"), onClick: onNext, repeats: false };
  if (stepsTaken === undefined) {
    words = obstacle(strays, generation) ?? whileDrawing;
    next = { label: t("Draw it for me"), onClick: () => drawFor(lesson), repeats: false };
  } else if (stepsTaken < lesson.steps) {
    words = whileStepping;
    next = { label: t("Take a step"), onClick: () => stage.step(1), repeats: stepsTaken > 0 };
  }

  const rle = `${lesson.rows.join("$").replaceAll(".", "b")}!`;
  return (
    <>
      <Thumbnail source={rle} frames={lesson.steps} loops />
      <strong>{t("{0} of {1}: {2}", number + 1, LESSONS.length, translate(lesson.title))}</strong>
      <p aria-live="polite">{words}</p>
      <Row>
        <Button label={t("Leave the tour")} onClick={onClose} />
        <Button {...next} primary />
      </Row>
      <Marks lesson={lesson} cells={cells} isDrawing={stepsTaken === undefined} />
    </>
  );
}

function Farewell({ onClose }: { onClose(): void }) {
  async function drawOwn(): Promise<void> {
    await stage.apply("endPractice");
    await drawYourOwn();
  }
  return (
    <>
      <strong>{t("That is the Game of Life")}</strong>
      <p aria-live="polite">{t("On your own board, draw anything and press Play, or look in Patterns and Worlds.")}</p>
      <Row>
        <Button label={t("Try the puzzles")} onClick={() => openPage("puzzles")} />
        <WriteLifeButton step={FIRST_STEP} />
        <Button label={t("Back to my board")} onClick={onClose} />
        <Button label={t("Draw your own")} primary onClick={drawOwn} />
      </Row>
    </>
  );
}

/** A learner would take a trail for live cells. */
function hideTrails(): (() => void) | undefined {
  const { look } = board;
  if (look !== "embers" && look !== "aurora") return;
  stage.setLook("plain");
  return () => {
    if (board.look === "plain") stage.setLook(look);
  };
}

export default function Lessons({ onClose }: { onClose(): void }) {
  const [number, setNumber] = useState(0);
  useLayoutEffect(() => {
    void stage.apply("beginPractice");
    void emptyTheBoard();
    stage.use(stage.drawTool);
    document.querySelector<HTMLElement>(".tour .primary")?.focus();
    return () => {
      // A pupil's work may have taken the practice board over.
      if (board.review === null) void stage.apply("endPractice");
    };
  }, []);
  useLayoutEffect(hideTrails, []);
  useOpening((cause) => {
    if (cause !== "practice") onClose();
  });
  useActions({ label: t("Leave the tour"), keys: ["Escape"], run: onClose });

  async function goOn(): Promise<void> {
    const isLast = number + 1 === LESSONS.length;
    if (isLast) stage.setFollowing(true);
    await (isLast ? stage.play() : emptyTheBoard());
    setNumber(number + 1);
  }

  return (
    <DockCard class="tour" label={t("Tour")}>
      {number < LESSONS.length ? (
        <LessonCard number={number} onNext={goOn} onClose={onClose} />
      ) : (
        <Farewell onClose={onClose} />
      )}
    </DockCard>
  );
}
