// Identify and the census. Both run a copy of the cells on the pool, so the board stays as it is and can go on playing.
import { ListOrdered, ScanSearch } from "lucide-static";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Census, Identified } from "../../generated/vivarium.js";
import { sortOf } from "../../library/identity.ts";
import { isCancellation } from "../../runtime/scheduler.ts";
import { board, stage } from "../../state/board.ts";
import { explain, t } from "../../text/index.ts";
import { formatCount } from "../../text/numbers.ts";
import { Note, Problem, Row, Section } from "../../ui/blocks.tsx";
import { Button } from "../../ui/buttons.tsx";
import { useTask } from "../../ui/hooks.ts";
import { JobList } from "../../widgets/job-list.tsx";
import { Thumbnail } from "../../widgets/thumbnail.tsx";
import { askAbout, type Question, questions } from "./questions.ts";
import { describe, nameOf } from "./words.ts";

const PICTURE_SIZE = 32;
/** A soup has a long tail of rare objects, and each row costs a picture. */
const MOST_ROWS = 40;

function Identity({ found }: { found: Identified }) {
  const name = nameOf(found.apgcode);
  return (
    <>
      {name && <strong>{name}</strong>}
      <p>{describe(found)}</p>
      {found.apgcode && (
        <details>
          <summary>{t("Its code in catalogues")}</summary>
          apgcode <code>{found.apgcode}</code>
        </details>
      )}
    </>
  );
}

function CensusRow({ object, count }: { object: Identified; count: number }) {
  const { apgcode, identity } = object;
  return (
    <tr>
      <th scope="row">
        <div>
          <span aria-hidden="true">{apgcode && <Thumbnail source={apgcode} width={PICTURE_SIZE} />}</span>
          <span>
            {nameOf(apgcode) ?? <code>{apgcode}</code>}
            <span class="note">{sortOf(identity)}</span>
          </span>
        </div>
      </th>
      <td>{formatCount(count)}</td>
    </tr>
  );
}

function CensusTable({ census: { tallies, otherCells } }: { census: Census }) {
  const rare = tallies.slice(MOST_ROWS).reduce((sum, [, count]) => sum + count, 0);
  return (
    <>
      {tallies.length === 0 ? (
        <p>{t("No object here repeats.")}</p>
      ) : (
        <table class="census">
          <thead>
            <tr>
              <th scope="col">{t("Object")}</th>
              <th scope="col">{t("Count")}</th>
            </tr>
          </thead>
          <tbody>
            {tallies.slice(0, MOST_ROWS).map(([object, count], index) => (
              <CensusRow key={index} object={object} count={count} />
            ))}
          </tbody>
        </table>
      )}
      {rare > 0 && <p>{t("Rarer objects: {0}.", formatCount(rare))}</p>}
      {otherCells > 0 && <p>{t("Cells that have not settled into objects: {0}.", formatCount(otherCells))}</p>}
    </>
  );
}

function Answer({ question }: { question: Question }) {
  const { name, isOfSelection, generation } = question;
  const cells = isOfSelection ? "selection" : "present";
  const { value, error, isRunning } = useTask((signal) => stage.inspect(name, cells, signal), []);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    question.isAnswered = !isRunning;
    // Scrolling to a long answer would take the buttons out of sight.
    if (box.current && box.current.offsetHeight < innerHeight / 3) box.current.scrollIntoView({ block: "nearest" });
  }, [isRunning]);
  if (isRunning || isCancellation(error)) return null;
  if (!value) return <Problem>{explain(error)}</Problem>;
  const when = formatCount(generation);
  return (
    <div ref={box}>
      {"tallies" in value ? <CensusTable census={value} /> : <Identity found={value} />}
      <Note>
        {isOfSelection ? t("The selection at generation {0}.", when) : t("The board at generation {0}.", when)}
      </Note>
    </div>
  );
}

export function IdentifySection() {
  return (
    <Section title={t("What is it?")}>
      <Row>
        <Button label={t("Identify")} icon={ScanSearch} primary shortcut="I" onClick={() => askAbout("identify")} />
        <Button label={t("Census")} icon={ListOrdered} onClick={() => askAbout("census")} />
      </Row>
      <JobList kinds={["identify", "census"]} />
      <div class="finding" role="status">
        {questions.value.map((question) => (
          <Answer key={question.id} question={question} />
        ))}
      </div>
      <Note>
        {board.selection
          ? t("These look at the selection.")
          : t("These look at the whole board, or at a selection if you make one.")}
      </Note>
    </Section>
  );
}
