// The classroom board's keys and starts: Enter starts again, Esc leaves, and any other plain key steps.
import { signal } from "@preact/signals";
import { Dices, Keyboard, LogOut } from "lucide-static";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isTravelling } from "../../stage/state.ts";
import { useKeys } from "../../state/actions.ts";
import { autosave, board, load, openWorld, stage } from "../../state/board.ts";
import { makeWay, openPage, route } from "../../state/route.ts";
import { t } from "../../text/index.ts";
import { Row, Section } from "../../ui/blocks.tsx";
import { Button } from "../../ui/buttons.tsx";
import { DockCard } from "../../widgets/places.tsx";
import { startClassic } from "./opening.ts";
import { PairEntry } from "./pair-entry.tsx";

/** Tab, the function keys and keys that only modify others keep their usual meaning. */
const NOT_PLAIN = /^(Tab|F\d+|Shift|Control|Alt(Graph)?|Meta|\w+Lock|ContextMenu|Dead|Browser\w+|Audio\w+|Media\w+)$/;

/** What the panel asks of a person, and puts the focus on. Each new object asks again. */
const prompt = signal<{ for: "start" | "pairs" }>();

function ask(what: "start" | "pairs"): void {
  prompt.value = { for: what };
  openPage("worlds");
}

function handKeysToBoard(): void {
  prompt.value = undefined;
  makeWay();
  stage.canvas.focus();
}

async function startOver(): Promise<void> {
  await openWorld("classroom");
  ask("start");
}

async function startAtRandom(): Promise<void> {
  await startClassic("classroom", "random");
  handKeysToBoard();
}

/** Leads back to the board that was open before the classroom's, or else to an empty board. */
async function leave(): Promise<void> {
  makeWay();
  const isBack = await autosave.cross("undo", (work) => work.save?.record.rule !== "classroom");
  if (!isBack) await load("#rule=B3/S23");
}

/** Wherever the focus is. A focused control has already kept the keys that it needs. */
function takeKey(key: string, event: KeyboardEvent): boolean {
  if (/^(Mod|Alt)\+/.test(key) || NOT_PLAIN.test(event.key)) return false;
  // Esc first cancels a long job, or closes the projector or a panel that is not the classroom's.
  const hasOtherUse = isTravelling(board) || route.isProjecting || (route.panel ?? "worlds") !== "worlds";
  if (key === "Escape" && hasOtherUse) return false;
  if (key === "Enter") void startOver();
  else if (key === "Escape") void leave();
  else void stage.step(1);
  return true;
}

function Starts() {
  return (
    <Row>
      <Button label={t("Type the cells")} icon={Keyboard} onClick={() => ask("pairs")} />
      <Button label={t("Random start")} icon={Dices} onClick={startAtRandom} />
      <Button label={t("Leave")} icon={LogOut} shortcut="Esc" onClick={leave} />
    </Row>
  );
}

function KeyLegend() {
  const meanings = [
    { key: t("Any key"), meaning: t("Next generation") },
    { key: "Enter", meaning: t("Start again") },
    { key: "Esc", meaning: t("Leave") },
  ];
  return (
    <ul class="key-legend" aria-label={t("Keys on the board")}>
      {meanings.map(({ key, meaning }) => (
        <li key={key}>
          <kbd>{key}</kbd>
          {meaning}
        </li>
      ))}
    </ul>
  );
}

/** The classroom's part of the Worlds panel. */
export function ClassroomControls() {
  const ref = useRef<HTMLDivElement>(null);
  const asked = prompt.value;
  useLayoutEffect(() => {
    if (!asked) return;
    const control = ref.current?.querySelector<HTMLElement>(asked.for === "start" ? "button" : "textarea");
    control?.focus();
    control?.closest(".field")?.scrollIntoView({ block: "nearest" });
  }, [asked]);
  useLayoutEffect(
    () => () => {
      prompt.value = undefined;
    },
    [],
  );
  return (
    <div ref={ref} class="filling">
      <Section title={t("Start")}>
        <Starts />
        {asked?.for === "pairs" && <PairEntry onEnd={handKeysToBoard} />}
      </Section>
      <Section title={t("Keys on the board")}>
        <KeyLegend />
      </Section>
    </div>
  );
}

/** Takes the keys. While the panel is closed, it also shows the starts and the keys below the board. */
export function ClassroomCard() {
  useKeys(takeKey);
  if (route.panel === "worlds") return null;
  return (
    <DockCard class="classroom-card" label={t("Classroom")}>
      <Starts />
      <KeyLegend />
    </DockCard>
  );
}
