// The ways into puzzles. A puzzle's card is beside the board for as long as the puzzle is.
import { Puzzle } from "lucide-static";
import { useState } from "preact/hooks";
import { fetched } from "../../runtime/network.ts";
import { useActions } from "../../state/actions.ts";
import { board, useOpening } from "../../state/board.ts";
import { notify } from "../../state/notices.ts";
import { leavePage, makeWay, openPage } from "../../state/route.ts";
import { t, translate } from "../../text/index.ts";
import { useWatch } from "../../ui/hooks.ts";
import { lazy } from "../../ui/lazy.tsx";
import { PanelPage } from "../../widgets/places.tsx";

const PuzzleCard = lazy(() => import("./card.tsx"));

const makePuzzle = async () => (await fetched(import("./making.ts"))).beginMaking();

export default function Puzzles() {
  useActions(
    { label: t("Puzzles"), icon: Puzzle, place: "teach", run: () => openPage("puzzles") },
    { label: t("Make a puzzle…"), icon: Puzzle, keys: ["Shift+P"], run: makePuzzle },
  );
  useWatch(
    () => board.activityProblem,
    (problem) => {
      if (problem) notify(translate(problem), { kind: "warning" });
    },
  );
  // The same puzzle can be opened twice running, as when a teacher goes through a class's solutions.
  const [openings, setOpenings] = useState(0);
  useOpening((cause) => {
    setOpenings((count) => count + 1);
    if (cause !== "link") return;
    leavePage("maker");
    if (board.activity?.kind === "puzzle") makeWay();
  });
  return (
    <>
      {board.activity?.kind === "puzzle" && <PuzzleCard key={openings} puzzle={board.activity} />}
      <PanelPage id="puzzles" load={() => import("./list.tsx")} />
      <PanelPage id="maker" load={() => import("./maker.tsx")} />
    </>
  );
}
