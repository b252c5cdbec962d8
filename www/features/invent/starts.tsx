import { t } from "../../text/index.ts";
import { Note, Section } from "../../ui/blocks.tsx";
import { useOutline } from "./editing.ts";
import { LineWords } from "./line-words.tsx";
import { AddLine, LineMenu } from "./lines.tsx";
import { TrayBelow } from "./word.tsx";

/** Where things stand in the first generation, and the energy that a new one has. */
export function Starts() {
  const { starts, energies } = useOutline();
  return (
    <Section title={t("At the start")}>
      <ul class="lines">
        {starts.map(({ words, note }, line) => (
          <li key={line}>
            <TrayBelow>
              <p>
                <LineWords words={words} />
              </p>
              <LineMenu list="starts" line={line} title={t("More for start {0}", line + 1)} />
              {note && <Note>{note}</Note>}
            </TrayBelow>
          </li>
        ))}
        {energies.map((words, line) => (
          <li key={`energy ${line}`}>
            <TrayBelow>
              <p>
                <LineWords words={words} />
              </p>
            </TrayBelow>
          </li>
        ))}
      </ul>
      <AddLine list="starts" label={t("Add a start")} change={(laid) => ({ addStart: laid })} nextSlot="quantity" />
    </Section>
  );
}
