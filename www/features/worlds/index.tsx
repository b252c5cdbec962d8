// The Worlds panel, and what surrounds the board while a world or a classic board is on it.
import { USUAL_SPEED } from "../../runtime/speeds.ts";
import { USUAL_TOOLS } from "../../stage/state.ts";
import { board, stage, useBoardEvent } from "../../state/board.ts";
import { hasRoomForPanel, openPanel, route, shownPage } from "../../state/route.ts";
import { useWatch } from "../../ui/hooks.ts";
import { lazy } from "../../ui/lazy.tsx";
import { PanelPage, PLACES } from "../../widgets/places.tsx";
import { playConsole } from "./opening.ts";
import { useWorldTools } from "./tools.ts";

/** In cells across. */
const SMALL_WORLD = 64;
const SMALL_BRUSH = 3;

const Surroundings = lazy(() => import("./surroundings.tsx"));
const loadGallery = () => import("./gallery.tsx");

/** Each world has its own usual speed and brush. A save brings back those that were picked for it. */
function pickTools(world: string | null): void {
  const brushSize = Number(board.grid?.width) < SMALL_WORLD ? SMALL_BRUSH : USUAL_TOOLS.brushSize;
  stage.setTools({ speed: board.guide?.stepsPerSecond ?? USUAL_SPEED, brush: 0, brushSize, pickedFor: world });
}

function enter(world: string | null): void {
  if (board.pickedFor !== world) pickTools(world);
  if (shownPage.value === "worlds") PLACES.panel.scrollTo(0, 0);
  const isAnythingOpen = route.panel || route.card || route.isProjecting;
  if (world && !isAnythingOpen && hasRoomForPanel()) openPanel("worlds");
}

export default function Worlds() {
  const { guide, world } = board;
  useWorldTools();
  useWatch(() => board.world ?? null, enter);
  useBoardEvent((event) => {
    // A program that opens the console steps it itself, and a shared link shows the generation that was shared.
    const isTypedLink = event.kind === "opened" && event.cause === "link" && !event.framing;
    if (isTypedLink) void playConsole();
    // All inventions go by one name, so one that follows another is not entered anew.
    const isNew = isTypedLink || (event.kind === "opened" && event.cause === "file");
    if (isNew && board.world === "invention") pickTools(board.world);
  });
  return (
    <>
      <PanelPage id="gallery" load={loadGallery} />
      {guide ? (
        <PanelPage key={world} id="worlds" load={() => import("./present.tsx")} />
      ) : (
        <PanelPage key="gallery" id="worlds" load={loadGallery} />
      )}
      {guide && <Surroundings guide={guide} />}
    </>
  );
}
