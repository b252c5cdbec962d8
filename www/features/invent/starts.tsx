import { t } from "../../text/index.ts";
import { Note, Section } from "../../ui/blocks.tsx";
import { hasGaps, useOutline } from "./editing.ts";
import { LineWords } from "./line-words.tsx";
import { AddLine, LineMenu } from "./lines.tsx";
import { TrayBelow } from "./word.tsx";

/** Where things stand in the first generation, and what a new one has. */
export function Starts() {
  const { starts, energies, variations } = useOutline();
  const movesOf = (line: number) => ({
    up: line > 0 ? line - 1 : null,
    down: line + 1 < starts.length ? line + 1 : null,
  });
  return (
    <Section title={t("At the start")}>
      <ul class="lines">
        {starts.map(({ words, note }, line) => (
          <li key={line}>
            <TrayBelow>
              <p>
                <LineWords words={words} />
              </p>
              {!hasGaps("starts", line) && (
                <LineMenu list="starts" line={line} moves={movesOf(line)} title={t("More for start {0}", line + 1)} />
              )}
              {note && <Note>{note}</Note>}
            </TrayBelow>
          </li>
        ))}
        {[...energies, ...variations].map((words, line) => (
          <li key={`number ${line}`}>
            <TrayBelow>
              <p>
                <LineWords words={words} />
              </p>
            </TrayBelow>
          </li>
        ))}
      </ul>
      <AddLine list="starts" label={t("Add a start")} change={(laid) => ({ addStart: laid })} />
    </Section>
  );
}
