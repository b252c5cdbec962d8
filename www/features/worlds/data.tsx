// All of a world's charts, and its data as a file.
import { signal } from "@preact/signals";
import { Download } from "lucide-static";
import type { WorldGuide, WorldHistory, WorldMeasure } from "../../generated/vivarium.js";
import { board, stage } from "../../state/board.ts";
import { notify } from "../../state/notices.ts";
import { t, translate } from "../../text/index.ts";
import { formatCount } from "../../text/numbers.ts";
import { Row, Section } from "../../ui/blocks.tsx";
import { Button } from "../../ui/buttons.tsx";
import { Toggle } from "../../ui/fields.tsx";
import { forSpreadsheet } from "../../ui/spreadsheet.ts";
import { download, fileStem } from "../../ui/transfer.ts";
import WorldChart from "../../world/chart.tsx";

/** Kept while the panel is closed. */
const showsWholeRun = signal(false);

interface ChartsProps {
  guide: WorldGuide;
  history: WorldHistory | undefined;
}

/** A chart's title has the unit, which a plain count does not need. */
function headingOf({ label, chart, isHeadcount }: WorldMeasure): string {
  const hasUnit = chart && !isHeadcount && board.world !== "invention";
  return hasUnit ? `${translate(label)} (${translate(chart)})` : translate(label);
}

async function saveData(guide: WorldGuide): Promise<void> {
  const [state, csv, headings] = await Promise.all([
    stage.query("worldState"),
    stage.board.export("csv"),
    stage.query({ distinctHeadings: [t("Generation"), ...guide.measures.map(headingOf)] }),
  ]);
  download(`${fileStem(guide.name)}.csv`, forSpreadsheet(csv, headings));
  const interval = state?.chartInterval ?? 1;
  const warning = t("The run is long, so the file has one row in every {0} generations.", formatCount(interval));
  if (interval > 1) notify(warning, { kind: "warning" });
}

export function MainChart(props: ChartsProps) {
  return (
    <div class="main-chart">
      <WorldChart {...props} showsWholeRun={showsWholeRun.value} />
    </div>
  );
}

export function Data({ guide, history }: ChartsProps) {
  const titles = new Set(guide.measures.map(({ chart }) => chart));
  const otherTitles = [...titles].filter((title) => title && title !== guide.mainChart);
  function chooseSpan(isWhole: boolean): void {
    showsWholeRun.value = isWhole;
  }
  return (
    <Section title={t("Data")}>
      <Toggle label={t("Chart the whole run")} value={showsWholeRun.value} onChange={chooseSpan} />
      {otherTitles.map((title) => (
        <div key={title}>
          <WorldChart guide={guide} history={history} title={title} showsWholeRun={showsWholeRun.value} />
        </div>
      ))}
      <Row>
        <Button label={t("Save the data as CSV")} icon={Download} onClick={() => saveData(guide)} />
      </Row>
    </Section>
  );
}
