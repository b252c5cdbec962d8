import { Copy, Dices, Grid3x3 } from "lucide-static";
import { board, stage } from "../../state/board.ts";
import { notify } from "../../state/notices.ts";
import { t } from "../../text/index.ts";
import { Note, Row, Section } from "../../ui/blocks.tsx";
import { Button } from "../../ui/buttons.tsx";
import { copyText } from "../../ui/transfer.ts";
import { startClassic } from "./opening.ts";

async function restart(start: string): Promise<void> {
  const wasPlaying = board.playing;
  await startClassic("console", start);
  if (wasPlaying) await stage.play();
}

async function copy(): Promise<void> {
  await copyText(stage.query("classicText"));
  notify(t("The board is copied as text."));
}

/** The console board's part of the Worlds panel. */
export function ConsoleControls() {
  return (
    <>
      <Section title={t("Start")}>
        <Row>
          <Button label={t("Random start")} icon={Dices} onClick={() => restart("random")} />
          <Button label={t("Start with all cells alive")} icon={Grid3x3} onClick={() => restart("full")} />
        </Row>
        <Note>
          {t(
            "The outermost ring keeps its starting state, and counts as neighbours. Press + for faster and - for slower.",
          )}
        </Note>
      </Section>
      <Row>
        <Button label={t("Copy as text")} icon={Copy} onClick={copy} />
      </Row>
    </>
  );
}
