// In the Patterns panel: what has been found under a rule other than Life.
import { createPortal } from "preact";
import { t } from "../../text/index.ts";
import { Note, Row, Section } from "../../ui/blocks.tsx";
import { useTask } from "../../ui/hooks.ts";
import { findsPlace, WhatLivesHere } from "../../widgets/what-lives-here.tsx";
import { Finds } from "./finds.tsx";
import { currentSearch } from "./search.ts";
import { latestSearchOf } from "./stored.ts";

async function findsOf(rule: string) {
  const current = currentSearch.value;
  if (current?.series.rule === rule) return { series: current.series, tally: current.tally.value };
  const stored = await latestSearchOf(rule);
  return stored && { series: stored.subject, tally: stored.tally };
}

export default function FindsOnOffer({ rule }: { rule: string }) {
  const finds = useTask(() => findsOf(rule), [rule]).value;
  return createPortal(
    <div class="field-guide">
      <Section title={t("What lives in {0}", rule)}>
        <Note>{t("The library further down is for Life. A search finds what lives under this rule.")}</Note>
        <Row>
          <WhatLivesHere />
        </Row>
      </Section>
      {finds && <Finds {...finds} />}
    </div>,
    findsPlace,
  );
}
