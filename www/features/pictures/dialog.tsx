import { Clapperboard, Image, X } from "lucide-static";
import { useRef, useState } from "preact/hooks";
import { isCancellation } from "../../runtime/scheduler.ts";
import { board, stage } from "../../state/board.ts";
import { boardStem } from "../../state/sharing.ts";
import { explain, t } from "../../text/index.ts";
import { formatExact } from "../../text/numbers.ts";
import { Note, Problem, Row, Section } from "../../ui/blocks.tsx";
import { Button } from "../../ui/buttons.tsx";
import { Select } from "../../ui/fields.tsx";
import { useAbortable, useTask } from "../../ui/hooks.ts";
import { Dialog } from "../../ui/modal.tsx";
import { focusFirstWrong, NumberField } from "../../ui/number-field.tsx";
import { download } from "../../ui/transfer.ts";
import { type Loop, makeGif } from "./gif.ts";
import { makePng } from "./png.ts";

const USUAL_GENERATIONS = 120;
const MOST_GENERATIONS = 1_000_000;
/** How long to look for a period before giving up on a loop. */
const SEARCH_MS = 1000;
const RATES = [2, 5, 10, 25, 50];
const SIZES = [240, 480, 720, 1080];

const optionsOf = (values: number[]) => values.map((value) => ({ label: formatExact(value), value }));

async function findLoop(): Promise<Loop | undefined> {
  await stage.pause();
  const { identity } = await stage.inspect("identify", "present", AbortSignal.timeout(SEARCH_MS));
  if (!identity.period || board.population === 0n) return undefined;
  return { period: identity.period, dx: identity.dx ?? 0, dy: identity.dy ?? 0 };
}

function summaryOf(loop: Loop | undefined): string {
  if (!loop) return t("No period was found, so the animation shows the present view for as long as you choose.");
  const period = formatExact(loop.period);
  if (loop.dx || loop.dy) return t("This spaceship has period {0}. The animation travels with it, and loops.", period);
  return t("This pattern has period {0}, so the animation loops.", period);
}

function Animation({ loop }: { loop: Loop | undefined }) {
  const [generations, setGenerations] = useState(loop?.period ?? USUAL_GENERATIONS);
  const [framesPerSecond, setFramesPerSecond] = useState(10);
  const [size, setSize] = useState(480);
  const [isFilming, setFilming] = useState(false);
  const [progress, setProgress] = useState(0);
  const [problem, setProblem] = useState("");
  const choices = useRef<HTMLDivElement>(null);

  async function film(signal: AbortSignal): Promise<void> {
    setProgress(0);
    setProblem("");
    try {
      download(`${boardStem()}.gif`, await makeGif({ loop, generations, framesPerSecond, size }, setProgress, signal));
    } catch (error) {
      if (!isCancellation(error)) setProblem(explain(error));
    }
    if (!signal.aborted) setFilming(false);
  }
  useAbortable((signal) => isFilming && film(signal), [isFilming]);

  function startOrCancel(): void {
    if (isFilming) setFilming(false);
    else if (!focusFirstWrong(choices.current)) setFilming(true);
  }

  return (
    <>
      <Note>{summaryOf(loop)}</Note>
      <div class="row" ref={choices}>
        {!loop && (
          <NumberField
            label={t("Generations")}
            min={1}
            max={MOST_GENERATIONS}
            value={generations}
            onChange={setGenerations}
          />
        )}
        <Select
          label={t("Frames a second")}
          options={optionsOf(RATES)}
          value={framesPerSecond}
          onChange={setFramesPerSecond}
        />
        <Select label={t("Size in pixels")} options={optionsOf(SIZES)} value={size} onChange={setSize} />
      </div>
      <Row>
        <Button
          label={isFilming ? t("Cancel") : t("Save as GIF")}
          icon={isFilming ? X : Clapperboard}
          onClick={startOrCancel}
        />
        {isFilming && <progress aria-label={t("Making the animation")} value={progress} />}
      </Row>
      <Problem>{problem}</Problem>
    </>
  );
}

export default function PictureDialog({ onClose }: { onClose(): void }) {
  // A search that runs out of time has found no loop.
  const search = useTask(findLoop, []);
  const savePng = async () => download(`${boardStem()}.png`, await makePng());
  return (
    <Dialog title={t("Picture or animation")} onClose={onClose}>
      <Section title={t("Picture")}>
        <Row>
          <Button label={t("Save the view as PNG")} icon={Image} onClick={savePng} />
        </Row>
      </Section>
      <Section title={t("Animation")}>
        {search.isRunning ? <Note>{t("Looking for a period…")}</Note> : <Animation loop={search.value} />}
      </Section>
    </Dialog>
  );
}
