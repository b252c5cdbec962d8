import { ChevronLeft, Footprints, Plus, Puzzle } from "lucide-static";
import { useState } from "preact/hooks";
import type { WorldGuide } from "../../generated/vivarium.js";
import { board, load, useOpening, useQuery } from "../../state/board.ts";
import { leavePage, openPage } from "../../state/route.ts";
import { t, translate } from "../../text/index.ts";
import { Card, Row, Section } from "../../ui/blocks.tsx";
import { Button, LinkButton } from "../../ui/buttons.tsx";
import { Thumbnail } from "../../widgets/thumbnail.tsx";
import { openEditorOn, openFromGallery } from "./opening.ts";
import "./panel.css";

/** In CSS pixels, and for a world in cells too. */
const PORTRAIT_SIZE = { width: 112, height: 80 };
const PORTRAIT_SEED = 4;
const PORTRAIT_FRAMES = 40;
/** The starter that has no sentences yet. */
const BLANK = "blank";

/** A small world in mid-run, or the middle of a classic board. */
function Portrait({ guide: { name, isClassic, portraitGeneration } }: { guide: WorldGuide }) {
  const settings = isClassic ? "start=random" : `width=${PORTRAIT_SIZE.width}&height=${PORTRAIT_SIZE.height}`;
  return (
    <Thumbnail
      {...PORTRAIT_SIZE}
      source={`#world=${name}&seed=${PORTRAIT_SEED}&${settings}`}
      from={Math.max(portraitGeneration - PORTRAIT_FRAMES, 0)}
      frames={PORTRAIT_FRAMES}
      isCloseUp={isClassic}
    />
  );
}

/** A world that can be changed has a second way in, which goes straight to its sentences. */
function WorldCard({ guide }: { guide: WorldGuide }) {
  const isCurrent = guide.name === board.world;
  const title = translate(guide.title);
  const starter = guide.isStarter ? guide.name : guide.twin;
  const card = (
    <Card
      title={title}
      text={translate(guide.summary)}
      picture={<Portrait guide={guide} />}
      isCurrent={isCurrent}
      onClick={() => (isCurrent ? openPage("worlds") : openFromGallery(guide))}
    />
  );
  if (!starter) return card;
  return (
    <div class="starter" role="group" aria-label={title}>
      {card}
      <LinkButton onClick={() => openEditorOn(starter)}>{t("Change this world")}</LinkButton>
    </div>
  );
}

/** It shows one world, and names the others until they are asked for. */
function Group({ title, guides: [first, ...others] }: { title: string; guides: WorldGuide[] }) {
  const [isUnfolded, setUnfolded] = useState(others.some(({ name }) => name === board.world));
  const titles = others.map((guide) => translate(guide.title)).join(" · ");
  return (
    <Section title={title}>
      <WorldCard guide={first} />
      <details open={isUnfolded} onToggle={(event) => setUnfolded(event.currentTarget.open)}>
        <summary>{titles}</summary>
        <div class="cards">{isUnfolded && others.map((guide) => <WorldCard key={guide.name} guide={guide} />)}</div>
      </details>
    </Section>
  );
}

async function beginExercise(): Promise<void> {
  await load("#world=life&width=60&height=45", { activity: { kind: "exercise", step: 0 } });
  openPage("editor");
}

export default function Gallery() {
  const guides = useQuery("worldGuides", { when: () => "once" });
  useOpening(() => leavePage("gallery"));
  if (!guides) return null;
  const questions = new Set(guides.flatMap(({ group }) => group ?? []));
  const classics = guides.filter(({ isClassic }) => isClassic);
  return (
    <div class="worlds">
      <Row>
        {board.world === "invention" && (
          <Button label={t("Back to my world")} icon={ChevronLeft} onClick={() => openPage("worlds")} />
        )}
        <Button label={t("Invent your own")} icon={Plus} onClick={() => openEditorOn(BLANK)} />
        <Button label={t("Puzzles")} icon={Puzzle} onClick={() => openPage("puzzles")} />
        <Button label={t("The lesson’s exercise")} icon={Footprints} onClick={beginExercise} />
      </Row>
      <div class="questions">
        {[...questions].map((question) => (
          <Group key={question} title={translate(question)} guides={guides.filter(({ group }) => group === question)} />
        ))}
      </div>
      <Section title={t("Classic boards")}>
        <div class="cards">
          {classics.map((guide) => (
            <WorldCard key={guide.name} guide={guide} />
          ))}
        </div>
      </Section>
    </div>
  );
}
