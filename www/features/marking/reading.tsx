// One printout's verdict with what was read, each part of which the person can correct.
import type { Corrections } from "../../generated/vivarium.js";
import { t } from "../../text/index.ts";
import { Note, Row } from "../../ui/blocks.tsx";
import { Button } from "../../ui/buttons.tsx";
import { Entry, Segmented, Toggle } from "../../ui/fields.tsx";
import { NumberField } from "../../ui/number-field.tsx";
import { correct, correctRule, openChecker, type Printout, show } from "./printouts.ts";
import { headlineOf, paragraphOf, verdictInWords } from "./words.ts";

const BOARD_SIDES = { min: 3, max: 1000 };
const GENERATIONS = { min: 2, max: 1_000_000 };

export function WhatWasRead({ printout }: { printout: Printout }) {
  const { file, rule, corrections, report } = printout;
  const { reading } = report;
  const change = (changes: Corrections) => correct(printout, { ...corrections, ...changes });
  /** An empty box leaves the number to be found again. */
  const number = (key: "rows" | "columns" | "generations", found: number | undefined) => ({
    value: corrections[key] ?? found,
    onChange: (value: number) => change({ [key]: value }),
    onEmpty: () => change({ [key]: undefined }),
  });
  const symbols = reading ? [reading.dead, reading.alive].sort() : [];
  return (
    <>
      <div class={`verdict ${report.verdict}`} role="status">
        <strong>{file.name ? `${file.name}: ${headlineOf(report)}` : headlineOf(report)}</strong>
        <p>{verdictInWords(report)}</p>
        <Note>{paragraphOf(report.notes)}</Note>
      </div>
      <Row>
        <NumberField label={t("Rows")} {...BOARD_SIDES} {...number("rows", reading?.rows)} />
        <NumberField label={t("Columns")} {...BOARD_SIDES} {...number("columns", reading?.columns)} />
        <NumberField label={t("Generations")} {...GENERATIONS} {...number("generations", reading?.boards)} />
      </Row>
      {reading && (
        <Segmented
          label={t("A live cell is printed as")}
          options={symbols.map((symbol) => ({ label: symbol === " " ? t("A blank") : symbol, value: symbol }))}
          value={reading.alive}
          onChange={(alive) => change({ alive })}
        />
      )}
      <Toggle
        label={t("Also judge repeated boards, and empty ones before the start")}
        value={corrections.isLiteral === true}
        onChange={(isLiteral) => change({ isLiteral })}
      />
      <Entry label={t("Rule")} value={rule} onSubmit={correctRule} />
      <Row>
        {report.verdict !== "unreadable" && (
          <Button label={t("Show it on the board")} primary onClick={() => show(printout)} />
        )}
        <Button label={t("Check another")} onClick={() => openChecker()} />
      </Row>
    </>
  );
}
