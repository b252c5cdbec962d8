// Writing Life in Python. All else of this feature is fetched when a board with a program opens.
import { useSignal } from "@preact/signals";
import { board, hasStarted, useOpening } from "../../state/board.ts";
import { wouldPanelHidePupil } from "../../state/class.ts";
import { openPage, route } from "../../state/route.ts";
import { lazy } from "../../ui/lazy.tsx";
import "./room.css";

const OpenProgram = lazy(() => import("./open-program.tsx"));

export default function Program() {
  const openings = useSignal(0);
  useOpening((cause) => {
    openings.value++;
    // A reload comes back to whatever was open.
    const isComingBack = cause === "save" && !hasStarted.value && route.page === "program";
    if (board.activity?.kind === "program" && !isComingBack && !route.isProjecting && !wouldPanelHidePupil())
      openPage("program");
  });
  return board.activity?.kind === "program" ? <OpenProgram key={openings.value} program={board.activity} /> : null;
}
