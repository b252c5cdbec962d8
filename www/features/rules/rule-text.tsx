// The folded part of the Rules panel, for those who know rules by their spellings, their names or their files.
import { FolderOpen } from "lucide-static";
import { useState } from "preact/hooks";
import { board, stage, useQuery } from "../../state/board.ts";
import { chooseFiles } from "../../state/opening.ts";
import { prefer, preferences } from "../../storage/preferences.ts";
import { t } from "../../text/index.ts";
import { toAscii } from "../../text/numbers.ts";
import { Note, Row, Section } from "../../ui/blocks.tsx";
import { Button } from "../../ui/buttons.tsx";
import { Entry } from "../../ui/fields.tsx";
import { ExtraStates } from "./counts.tsx";
import { RuleCard } from "./rule-card.tsx";

const MOST_SHOWN = 12;

function NameSearch() {
  const [typed, setTyped] = useState("");
  const found = useQuery({ rulesNamed: toAscii(typed) }, { when: () => null });
  const count = found?.length ?? 0;
  const shown = typed.trim() && found ? found.slice(0, MOST_SHOWN) : [];
  const isCut = shown.length > 0 && shown.length < count;
  return (
    <Section title={t("Rules by name")}>
      <input
        type="search"
        aria-label={t("Search the names of rules")}
        placeholder="LeapLife, maze, B36…"
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <p class="note" role="status">
        {isCut ? t("Rules: {0}. These are the first {1}.", count, shown.length) : t("Rules: {0}.", count)}
      </p>
      <div class="cards">
        {shown.map(({ name, rule }) => (
          <RuleCard key={rule} title={name} text={rule} rule={rule} />
        ))}
      </div>
    </Section>
  );
}

function RuleFiles() {
  return (
    <Section title={t("Your rule files")}>
      {board.ruleNames.length > 0 && (
        <div class="cards">
          {board.ruleNames.map((name) => (
            <RuleCard key={name} title={name} rule={name} />
          ))}
        </div>
      )}
      <Note>
        {t("Golly's .rule tables and trees work here. Your rule travels with the pattern in links and saves.")}
      </Note>
      <Row>
        <Button label={t("Open a rule file…")} icon={FolderOpen} onClick={chooseFiles} />
      </Row>
    </Section>
  );
}

export function RuleText() {
  return (
    <details
      class="rule-text"
      open={preferences.showsRuleText}
      onToggle={(event) => prefer({ showsRuleText: event.currentTarget.open })}
    >
      <summary>{t("Type a rule, search or open a file")}</summary>
      <div>
        <Entry
          label={t("Rule")}
          hint={t("A rule string or a name, such as B36/S23, 345/2/4 or Seeds. The cells stay.")}
          value={board.rule}
          onSubmit={(rule) => stage.apply({ setRule: { text: toAscii(rule) } })}
        />
        <ExtraStates />
        <NameSearch />
        <RuleFiles />
      </div>
    </details>
  );
}
