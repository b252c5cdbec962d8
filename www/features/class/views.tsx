// A class as a wall of pictures, as a table, and as a CSV file.
import { Trash2 } from "lucide-static";
import { stage } from "../../state/board.ts";
import { hidesNames } from "../../state/class.ts";
import { choose } from "../../state/questions.tsx";
import { t } from "../../text/index.ts";
import { Card } from "../../ui/blocks.tsx";
import { Button, LinkButton } from "../../ui/buttons.tsx";
import { spreadsheetOf } from "../../ui/spreadsheet.ts";
import { download, fileStem } from "../../ui/transfer.ts";
import { Thumbnail } from "../../widgets/thumbnail.tsx";
import type { OpenClass, Pupil } from "./open-class.ts";
import { shown, showWork } from "./showing.ts";
import { answersOf, nameOf, questionsOf, reasonsOf, repeatOf, titleOf, toneOf, verdictOf } from "./words.ts";

const PICTURE = { width: 144, height: 96 };

export const Verdict = ({ pupil }: { pupil: Pupil }) => (
  <b class="standing" data-tone={toneOf(pupil)}>
    {verdictOf(pupil)}
  </b>
);

function Picture({ pupil: { work, examined } }: { pupil: Pupil }) {
  if (!examined) return null;
  const source = () => ({ load: { bytes: work.bytes, purpose: "wall" as const } });
  return <Thumbnail source={source} keptWith={examined} {...PICTURE} />;
}

export function Wall({ open }: { open: OpenClass }) {
  return (
    <div class="cards wall">
      {open.pupils.map((pupil) => (
        <Card
          key={pupil.work.id}
          title={nameOf(pupil, hidesNames.value)}
          text={
            <>
              <Verdict pupil={pupil} /> {repeatOf(pupil)}
            </>
          }
          picture={<Picture pupil={pupil} />}
          isCurrent={shown.value?.work.id === pupil.work.id}
          onClick={() => showWork(open, pupil.work)}
        />
      ))}
    </div>
  );
}

async function remove(open: OpenClass, pupil: Pupil): Promise<void> {
  const question = t("Remove the hand-in of “{0}” from this class?", nameOf(pupil, hidesNames.value));
  if (!(await choose(t("Remove"), question, [{ label: t("Remove"), value: true }]))) return;
  if (shown.value?.work.id === pupil.work.id) await stage.apply("endPractice");
  await open.change((old) => ({ ...old, works: old.works.filter(({ id }) => id !== pupil.work.id) }));
}

export function Table({ open }: { open: OpenClass }) {
  const questions = questionsOf(open);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls, so the keyboard must reach it.
    <section class="class-table scrolls-sideways" aria-label={t("Table")} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {[t("Pupil"), t("Verdict"), ...questions].map((heading, column) => (
              <th key={column} scope="col">
                {heading}
              </th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {open.pupils.map((pupil) => (
            <tr key={pupil.work.id}>
              <th scope="row">
                <LinkButton onClick={() => showWork(open, pupil.work)}>{nameOf(pupil, hidesNames.value)}</LinkButton>
              </th>
              <td>
                <Verdict pupil={pupil} />
                <p class="note">{reasonsOf(pupil, hidesNames.value)}</p>
              </td>
              {answersOf(pupil, questions).map((answer, column) => (
                <td key={column}>{answer}</td>
              ))}
              <td>
                <Button label={t("Remove")} icon={Trash2} iconOnly onClick={() => remove(open, pupil)} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** It has the names even while the page hides them. */
export function saveCsv(open: OpenClass): void {
  const questions = questionsOf(open);
  const rows = open.pupils.map((pupil) => [
    nameOf(pupil, false),
    verdictOf(pupil),
    reasonsOf(pupil, false),
    ...answersOf(pupil, questions),
  ]);
  const table = [[t("Pupil"), t("Verdict"), t("Notes"), ...questions], ...rows];
  const csv = spreadsheetOf(table.map((row) => row.map((own) => ({ own }))));
  download(`${fileStem(titleOf(open.record.value))}.csv`, csv);
}
