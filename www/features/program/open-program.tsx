// What lasts for as long as a program is on the board, whether or not its page is shown.
import { Code as CodeIcon } from "lucide-static";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { PupilProgram } from "../../generated/vivarium.js";
import { board, stage } from "../../state/board.ts";
import { hidesNames } from "../../state/class.ts";
import { openPage, route, shownPage } from "../../state/route.ts";
import { t } from "../../text/index.ts";
import { Button } from "../../ui/buttons.tsx";
import { DockCard, InPanel, OnProjector } from "../../widgets/places.tsx";
import { Code } from "./code.ts";
import { ProgramDriver } from "./driver.ts";
import { Listing } from "./listing.tsx";
import { ProgramPage } from "./page.tsx";
import { Runner } from "./runner.ts";
import "./program.css";

function ProjectedCode({ code }: { code: Code }) {
  // Pupils often write their name in a comment.
  const mayGiveNameAway = board.review !== null && hidesNames.value;
  return (
    <OnProjector>
      <details class="projected-code" open={!mayGiveNameAway}>
        <summary>{t("Code")}</summary>
        <Listing source={code.source} />
      </details>
    </OnProjector>
  );
}

/** `program` is read once. From then on the editor has the latest code. */
export default function OpenProgram({ program }: { program: PupilProgram }) {
  const code = useMemo(() => new Code(program), []);
  const runner = useMemo(() => new Runner(code), []);
  useLayoutEffect(() => {
    const driver = new ProgramDriver(runner);
    stage.driver = driver;
    // A view that came with the board knows nothing of the room that the editor takes.
    void stage.fit();
    return () => {
      driver.pause();
      if (stage.driver === driver) stage.driver = undefined;
      runner.close();
      code.close();
    };
  }, []);
  if (route.isProjecting) return <ProjectedCode code={code} />;
  if (shownPage.value === "program") {
    return (
      <InPanel>
        <ProgramPage code={code} runner={runner} />
      </InPanel>
    );
  }
  return (
    <DockCard class="program-card">
      <span>{t("This board is run by a program.")}</span>
      <Button label={t("Show the code")} icon={CodeIcon} onClick={() => openPage("program")} />
    </DockCard>
  );
}
