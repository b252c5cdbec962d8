// The results as a table, with a row for each value. Runs can be opened from there too, which serves the keyboard.
import { useState } from "preact/hooks";
import type { RunGroup } from "../../generated/vivarium.js";
import { t, translate } from "../../text/index.ts";
import {
  formatNumber,
  formatShare,
  formatValue,
  plottedNameWithUnit,
  type Results,
  settingsInWords,
  shareName,
  variablesOf,
} from "./words.ts";

/** The CSV has all of them. */
const MOST_SEEDS_LISTED = 20;

interface TableProps {
  results: Results;
  onOpen(run: number): unknown;
}

function GroupRow({ results, group, onOpen }: TableProps & { group: RunGroup }) {
  const { values, dots, share, mean, spread } = group;
  return (
    <tr>
      {variablesOf(results).map((variable, axis) => (
        <th key={variable.key} scope="row">
          {formatValue(variable, values[axis])}
        </th>
      ))}
      {results.experiment.summary === "zero" && <td>{formatShare(share ?? 0)}</td>}
      <td>{mean !== null && formatNumber(mean)}</td>
      <td>{mean !== null && formatNumber(spread)}</td>
      <td>
        {dots.slice(0, MOST_SEEDS_LISTED).map(({ run, seed, outcome }) => (
          <button
            key={run}
            type="button"
            class="link"
            title={t("Open the run with {0} and seed {1}", settingsInWords(results, values), seed)}
            onClick={() => onOpen(run)}
          >
            {outcome === null ? t("never") : formatNumber(outcome)}
          </button>
        ))}
      </td>
    </tr>
  );
}

function Table({ results, onOpen }: TableProps) {
  const settings = variablesOf(results).map(({ label }) => translate(label));
  const share = results.experiment.summary === "zero" ? [shareName(results)] : [];
  const headings = [...settings, ...share, t("Mean"), t("Spread"), t("Runs, by seed")];
  const begun = results.groups.filter(({ dots }) => dots.length > 0);
  return (
    <table>
      <caption>{plottedNameWithUnit(results)}</caption>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {begun.map((group) => (
          <GroupRow key={group.values.join()} results={results} group={group} onOpen={onOpen} />
        ))}
      </tbody>
    </table>
  );
}

/** The table can have thousands of buttons, so it is made only while it is open. */
export function ResultsTable(props: TableProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("The results as a table")}</summary>
      <div class="table">{isOpen && <Table {...props} />}</div>
    </details>
  );
}
