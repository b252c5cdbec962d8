import { ChevronLeft, Plus, Puzzle } from "lucide-static";
import type { ComponentChildren } from "preact";
import type { WorldGuide } from "../../generated/vivarium.js";
import { board, useOpening, useQuery } from "../../state/board.ts";
import { leavePage, openPage } from "../../state/route.ts";
import { t, translate } from "../../text/index.ts";
import { Card, Row, Section } from "../../ui/blocks.tsx";
import { Button, Icon, LinkButton } from "../../ui/buttons.tsx";
import { Thumbnail } from "../../widgets/thumbnail.tsx";
import { openByName, openFromGallery } from "./opening.ts";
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

async function openEditorOn(starter: string): Promise<void> {
  await openByName(starter);
  openPage("editor");
}

function WorldCard({ guide }: { guide: WorldGuide }) {
  const isCurrent = guide.name === board.world;
  return (
    <Card
      title={translate(guide.title)}
      text={translate(guide.summary)}
      picture={<Portrait guide={guide} />}
      isCurrent={isCurrent}
      onClick={() => (isCurrent ? openPage("worlds") : openFromGallery(guide))}
    />
  );
}

/** It has a second way in, which goes straight to its sentences. */
function StarterCard({ guide }: { guide: WorldGuide }) {
  return (
    <div class="starter" role="group" aria-label={translate(guide.title)}>
      <WorldCard guide={guide} />
      <LinkButton onClick={() => openEditorOn(guide.name)}>{t("Change this world")}</LinkButton>
    </div>
  );
}

function Group({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <Section title={title}>
      <div class="cards">{children}</div>
    </Section>
  );
}

export default function Gallery() {
  const guides = useQuery("worldGuides", { when: () => "once" });
  useOpening(() => leavePage("gallery"));
  if (!guides) return null;
  const builtIn = guides.filter(({ isStarter, isClassic }) => !isStarter && !isClassic);
  const starters = guides.filter(({ isStarter, name }) => isStarter && name !== BLANK);
  const classics = guides.filter(({ isClassic }) => isClassic);
  const worldCard = (guide: WorldGuide) => <WorldCard key={guide.name} guide={guide} />;
  return (
    <div class="worlds">
      <Row>
        {board.world === "invention" && (
          <Button label={t("Back to my world")} icon={ChevronLeft} onClick={() => openPage("worlds")} />
        )}
        <Button label={t("Invent your own")} icon={Plus} onClick={() => openEditorOn(BLANK)} />
        <Button label={t("Puzzles")} icon={Puzzle} onClick={() => openPage("puzzles")} />
      </Row>
      <Group title={t("Beyond Life")}>{builtIn.map(worldCard)}</Group>
      <Group title={t("Written in sentences")}>
        {starters.map((guide) => (
          <StarterCard key={guide.name} guide={guide} />
        ))}
        <Card
          title={t("A blank world")}
          text={t("Start from bare ground, and say what lives there and what it does.")}
          picture={<Icon svg={Plus} />}
          onClick={() => openEditorOn(BLANK)}
        />
      </Group>
      <Group title={t("Classic boards")}>{classics.map(worldCard)}</Group>
    </div>
  );
}
