// Tasks: a teacher sets one, and a pupil answers it and hands it in.
import { board } from "../../state/board.ts";
import { lazy } from "../../ui/lazy.tsx";
import { RouteDialog } from "../../widgets/places.tsx";

const AssignmentCard = lazy(() => import("./card.tsx"));

export default function Assignments() {
  return (
    <>
      {board.assignment && <AssignmentCard assignment={board.assignment} />}
      <RouteDialog id="assign" load={() => import("./assign.tsx")} />
      <RouteDialog id="answer" load={() => import("./answer.tsx")} />
      <RouteDialog id="handIn" load={() => import("./hand-in.tsx")} />
    </>
  );
}
