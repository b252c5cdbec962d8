// The field guide, in the Inspect panel.
import { ChevronLeft, Download, Link } from "lucide-static";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Find } from "../../generated/vivarium.js";
import { findName } from "../../library/names.ts";
import { bytesOf } from "../../runtime/bytes.ts";
import { rowsOf, type SoupSeries } from "../../runtime/search.ts";
import { board, stage, useQuery } from "../../state/board.ts";
import { announce, notify } from "../../state/notices.ts";
import { openPage } from "../../state/route.ts";
import { explain, t, translate } from "../../text/index.ts";
import { formatCount } from "../../text/numbers.ts";
import { Note, Problem, Row, Section, ViewHeader } from "../../ui/blocks.tsx";
import { Button } from "../../ui/buttons.tsx";
import { Entry, Select } from "../../ui/fields.tsx";
import { spreadsheetOf } from "../../ui/spreadsheet.ts";
import { copyText, download, fileStem } from "../../ui/transfer.ts";
import { WhatLivesHere } from "../../widgets/what-lives-here.tsx";
import { FindCard, Finds } from "./finds.tsx";
import { currentSearch, type RunningSearch } from "./search.ts";
import { titleOf, watchSoup } from "./soups.ts";
import { searchSeries } from "./starts.ts";
import { keyOf } from "./stored.ts";

/** A find is a rarity if so many soups went by without it. */
const RARE_AFTER = 200;

interface SearchProps {
  search: RunningSearch;
}

/** The value, or else the one that it had when the pointer or the focus came into the element. */
function useSteady<Value>(value: Value, element: RefObject<Element | null>): Value {
  const steady = useRef(value);
  if (!element.current?.matches(":hover, :focus-within")) steady.current = value;
  return steady.current;
}

function Progress({ search }: SearchProps) {
  const { soups, finds } = search.tally.value;
  const isRunning = search.isRunning.value;
  const rate = Math.ceil(Number(search.rate.toPrecision(2)));
  return (
    <div class="runs">
      <progress aria-label={t("Soups")} max={Math.max(search.until, 1)} value={soups} />
      <Note>{t("Soups: {0}. Kinds found: {1}.", formatCount(soups), formatCount(finds.size))}</Note>
      <Note>{isRunning && rate > 0 ? t("{0} a second", formatCount(rate)) : "\u00a0"}</Note>
      <Button label={isRunning ? t("Stop") : t("Go on")} onClick={() => (isRunning ? search.stop() : search.goOn())} />
    </div>
  );
}

/** It has its room from the start, so that nothing below it moves. */
function NewestRarity({ search }: SearchProps) {
  const list = useRef<HTMLUListElement>(null);
  const { finds, soups } = search.tally.value;
  const newest: Find | undefined = [...finds.values()].at(-1);
  const apgcode = useSteady(newest && newest.soups[0] >= RARE_AFTER ? newest.apgcode : "", list);
  const find = finds.get(apgcode);
  useLayoutEffect(() => {
    const isNews = find && find.identity?.kind !== "still life" && search.isRunning.value;
    if (isNews) announce(t("A new rarity: {0}", titleOf(find)));
  }, [apgcode]);

  if (!find && search.problem.value) return null;
  return (
    <Section title={t("Newest rarity")}>
      <ul ref={list} class="cards finds rarity">
        {find ? (
          <FindCard key={apgcode} series={search.series} find={find} soups={soups} />
        ) : (
          <li>
            <Note>
              {t("Small random starts, called soups, are run until they settle. The newest rare find will show here.")}
            </Note>
          </li>
        )}
      </ul>
    </Section>
  );
}

function LongestLived({ search }: SearchProps) {
  const list = useRef<HTMLDivElement>(null);
  const longest = useSteady(search.tally.value.longest, list);
  if (longest.length === 0) return null;
  return (
    <Section title={t("Longest-lived soups")}>
      <div ref={list} class="longest">
        {longest.map(({ soup, generations }) => (
          <Button
            key={soup}
            label={t("Soup {0}: about {1} generations", formatCount(soup), formatCount(generations))}
            onClick={() => watchSoup(search.series, soup)}
          />
        ))}
      </div>
    </Section>
  );
}

function OtherSoups({ series }: { series: SoupSeries }) {
  const symmetries = useQuery("symmetries", { when: () => true }) ?? [];
  return (
    <Section title={t("Other soups")}>
      <Select
        label={t("Symmetry")}
        hint={t("Symmetric soups leave larger and rarer things.")}
        options={symmetries.map((value) => ({ value, label: value === "C1" ? t("No symmetry") : value }))}
        value={series.symmetry}
        onChange={(symmetry) => searchSeries({ ...series, symmetry })}
      />
      <Entry
        label={t("Seed")}
        hint={t("The same seed always gives the same soups. Nothing is uploaded.")}
        value={series.seed}
        action={t("Search")}
        onSubmit={(seed) => searchSeries({ ...series, seed })}
      />
    </Section>
  );
}

function saveCsv({ series, tally }: RunningSearch): void {
  const rows = rowsOf(tally.value, (apgcode) => translate(findName(apgcode) ?? "")).map(Object.values);
  const headings = ["apgcode", t("Count"), t("Name"), t("First soup")];
  download(`${fileStem(`${series.rule} ${series.seed} ${series.symmetry}`)}.csv`, spreadsheetOf([headings, ...rows]));
}

/** The link holds an empty board under the rule, with the search beside it. */
async function copyLink({ series, tally }: RunningSearch): Promise<void> {
  const activity = { kind: "search" as const, ...series, soups: tally.value.soups };
  const shared = stage.runInPool("share", { load: { bytes: bytesOf("x = 0, y = 0\n!"), rule: series.rule, activity } });
  await copyText(shared.then(({ fragment }) => `${stage.address}#${fragment}`));
  notify(t("The link repeats this search."));
}

export default function FieldGuide() {
  const search = currentSearch.value;
  if (!search) return null;
  const { series } = search;
  const tally = search.tally.value;
  const problem = search.problem.value;
  const hasOtherRule = !board.isWorld && board.ruleParts.family !== series.rule;
  return (
    <div class="field-guide">
      <ViewHeader title={series.rule === "B3/S23" ? t("What lives in Life") : t("What lives in {0}", series.rule)}>
        <Button label={t("Back to Inspect")} icon={ChevronLeft} iconOnly onClick={() => openPage("inspect")} />
      </ViewHeader>
      <Progress search={search} />
      <Problem>{problem !== undefined && explain(problem)}</Problem>
      {hasOtherRule && (
        <Row>
          <WhatLivesHere />
        </Row>
      )}
      <NewestRarity search={search} />
      <Finds key={keyOf(series)} series={series} tally={tally} />
      <LongestLived search={search} />
      <OtherSoups series={series} />
      {tally.soups > 0 && (
        <Row>
          <Button label={t("Save as CSV")} icon={Download} onClick={() => saveCsv(search)} />
          <Button label={t("Copy a link")} icon={Link} onClick={() => copyLink(search)} />
        </Row>
      )}
    </div>
  );
}
