// The Worlds panel's page for the world or the classic board that is open.
import { ChevronLeft } from "lucide-static";
import { board } from "../../state/board.ts";
import { FIRST_STEP } from "../../state/program.ts";
import { openPage } from "../../state/route.ts";
import { t, translate } from "../../text/index.ts";
import { Note, Row, ViewHeader } from "../../ui/blocks.tsx";
import { Button } from "../../ui/buttons.tsx";
import { WriteLifeButton } from "../../widgets/write-life.tsx";
import { ClassroomControls } from "./classroom.tsx";
import { ConsoleControls } from "./console.tsx";
import { openEditorOn } from "./opening.ts";
import { WorldControls } from "./world-controls.tsx";
import "./panel.css";

export default function Present() {
  const { guide, world } = board;
  if (!guide) return null;
  const isPuzzle = board.activity?.kind === "puzzle";
  const canChange = (world === "invention" || guide.twin !== null) && !isPuzzle;
  const change = () => (guide.twin ? openEditorOn(guide.twin) : openPage("editor"));
  return (
    <div class="worlds">
      <ViewHeader title={translate(guide.title)}>
        {canChange && <Button label={t("Change this world")} primary onClick={change} />}
        <Button label={t("All worlds")} icon={ChevronLeft} iconOnly={canChange} onClick={() => openPage("gallery")} />
      </ViewHeader>
      <Note>{translate(guide.summary)}</Note>
      {world === "classroom" && <ClassroomControls />}
      {world === "console" && <ConsoleControls />}
      {!board.isWorld && !isPuzzle && (
        <Row>
          <WriteLifeButton step={FIRST_STEP} />
        </Row>
      )}
      {board.isWorld && <WorldControls guide={guide} hasSliders={!isPuzzle} />}
    </div>
  );
}
