// The Rules panel: the controls of the board's rule, and a gallery of others.
import { Play } from "lucide-static";
import { board, stage } from "../../state/board.ts";
import { makeWay } from "../../state/route.ts";
import { t, translate } from "../../text/index.ts";
import { Note, Row, Section } from "../../ui/blocks.tsx";
import { Button } from "../../ui/buttons.tsx";
import { Thumbnail } from "../../widgets/thumbnail.tsx";
import { WhatLivesHere } from "../../widgets/what-lives-here.tsx";
import { type Example, GROUPS, loadOf } from "./catalogue.ts";
import { CountsEditor, StatePicker } from "./counts.tsx";
import { GridEditor } from "./grid.tsx";
import { RuleCard } from "./rule-card.tsx";
import { RuleText } from "./rule-text.tsx";
import "./rules.css";

/** In cells. */
const WIDEST_MARGIN = 50;
/** In CSS pixels. */
const LARGEST_CELL = 32;
const MOST_FRAMES = 30;

/** A view that only fits the start would be outgrown at once. */
async function showRoomToGrow({ shownAt, growsDownwards }: Example): Promise<void> {
  const bounds = await stage.query("bounds");
  if (!bounds) return;
  const margin = Math.min(3 * shownAt, WIDEST_MARGIN);
  const room = {
    x: Number(bounds.x) - margin,
    y: Number(bounds.y) - (growsDownwards ? 0 : margin),
    width: Number(bounds.width) + 2 * margin,
    height: Number(bounds.height) + 2 * margin,
  };
  await stage.show(room, LARGEST_CELL);
}

async function play(example: Example): Promise<void> {
  makeWay();
  await stage.open(loadOf(example));
  if (!example.grid) await showRoomToGrow(example);
  await stage.play();
}

function ExampleCard({ example }: { example: Example }) {
  const { name, rule, line, shownAt } = example;
  const frames = Math.min(shownAt + 1, MOST_FRAMES);
  const picture = <Thumbnail source={() => ({ load: loadOf(example) })} from={shownAt + 1 - frames} frames={frames} />;
  return (
    <div class="named-rule">
      <RuleCard title={name} rule={rule} text={translate(line)} picture={picture} />
      <Button label={t("Play an example of {0}", name)} icon={Play} iconOnly onClick={() => play(example)} />
    </div>
  );
}

export default function RulesPanel() {
  return (
    <>
      {board.isWorld ? (
        <Note>{t("A world has rules of its own, under Worlds. Play an example below to leave it.")}</Note>
      ) : (
        <>
          <RuleText />
          <CountsEditor />
          <StatePicker />
          <Row>
            <WhatLivesHere />
          </Row>
          <GridEditor />
        </>
      )}
      {GROUPS.map(({ title, examples }) => (
        <Section key={title} title={translate(title)}>
          <div class="cards">
            {examples.map((example) => (
              <ExampleCard key={example.name} example={example} />
            ))}
          </div>
        </Section>
      ))}
    </>
  );
}
