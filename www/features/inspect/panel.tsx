// The Inspect panel: what a pattern is, why its cells live and die, how its population goes, and writing on it.
import { Download } from "lucide-static";
import { board, stage } from "../../state/board.ts";
import { labelsAction } from "../../state/labels.tsx";
import { notify } from "../../state/notices.ts";
import { openPage } from "../../state/route.ts";
import { boardStem } from "../../state/sharing.ts";
import { t } from "../../text/index.ts";
import { formatCount } from "../../text/numbers.ts";
import { Note, Row, Section } from "../../ui/blocks.tsx";
import { Button } from "../../ui/buttons.tsx";
import { Toggle } from "../../ui/fields.tsx";
import { spreadsheetOf } from "../../ui/spreadsheet.ts";
import { download } from "../../ui/transfer.ts";
import { ActionButton } from "../../widgets/action-buttons.tsx";
import { WhatLivesHere } from "../../widgets/what-lives-here.tsx";
import { IdentifySection } from "./identify.tsx";
import PopulationChart from "./population-chart.tsx";
import { WhySection } from "./why.tsx";
import "./inspect.css";

/** A run of more generations is saved with about `THINNED_ROWS` rows. */
const MOST_ROWS = 1_000_000;
const THINNED_ROWS = 10_000;

async function savePopulations(): Promise<void> {
  const { earliest, generation } = board;
  const name = `${boardStem()}-population.csv`;
  const mostRows = generation - earliest < MOST_ROWS ? MOST_ROWS : THINNED_ROWS;
  const { rows, stride } = await stage.host.populations({ from: earliest, mostRows, patienceMs: null });
  const counts = rows
    .trimEnd()
    .split("\n")
    .map((row) => row.split(","));
  download(name, spreadsheetOf([[t("Generation"), t("Population")], ...counts]));
  if (stride === 1n) return;
  const warning = t("The run is long, so the file has one row in every {0} generations.", formatCount(stride));
  notify(warning, { kind: "warning" });
}

function PatternSections() {
  return (
    <>
      <IdentifySection />
      <WhySection />
      <Toggle
        label={t("Next generation")}
        hint={t("A dot marks a birth to come, and a cell that will die changes colour.")}
        value={board.showsChanges}
        onChange={(showChanges) => stage.apply({ showChanges })}
      />
      <Section title={t("Field guide")}>
        <Note>{t("Search thousands of random starts for what this rule makes.")}</Note>
        <Row>
          <WhatLivesHere />
        </Row>
      </Section>
      <Section title={t("Population")}>
        <PopulationChart />
        <Row>
          <Button label={t("Save as CSV")} icon={Download} onClick={savePopulations} />
        </Row>
      </Section>
    </>
  );
}

function WorldSection() {
  return (
    <Section title={t("A world is open")}>
      <Note>{t("Point at a cell to see what is in it. The world’s chart and its data are under Worlds.")}</Note>
      <Row>
        <Button label={t("Show the world’s chart")} onClick={() => openPage("worlds")} />
      </Row>
    </Section>
  );
}

export default function InspectPanel() {
  return (
    <>
      {board.isWorld ? <WorldSection /> : <PatternSections />}
      <Section title={t("Write on the board")}>
        <Row>
          <ActionButton action={labelsAction()} />
        </Row>
      </Section>
    </>
  );
}
