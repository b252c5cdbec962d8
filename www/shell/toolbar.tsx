// Time and speed, and after them the actions whose place is the toolbar.
import { useSignal } from "@preact/signals";
import { Gauge, StepBack, StepForward } from "lucide-static";
import { PlayButton, SpeedSlider } from "../stage/controls.tsx";
import { isTravelling } from "../stage/state.ts";
import { type Action, actions, shortcutOf, useActions } from "../state/actions.ts";
import { board, stage } from "../state/board.ts";
import { announce } from "../state/notices.ts";
import { route } from "../state/route.ts";
import { t } from "../text/index.ts";
import { formatCount } from "../text/numbers.ts";
import { Button, classes } from "../ui/buttons.tsx";
import { useMedia } from "../ui/hooks.ts";
import { Placed } from "../ui/placed.tsx";
import { speedLabel } from "../ui/speed-label.ts";
import { ActionButton, useDismissalByBoard } from "../widgets/action-buttons.tsx";
import { PLACES } from "../widgets/places.tsx";

function announceStatus(): void {
  announce(t("Generation {0}, population {1}.", formatCount(board.generation), formatCount(board.population)));
}

async function togglePlay(): Promise<void> {
  await stage.togglePlay();
  if (board.playing) announce(t("Playing."));
  else announceStatus();
}

async function step(generations: number): Promise<void> {
  // A held key must not pile up steps behind a slow one.
  if (isTravelling(board)) return;
  await stage.step(generations);
  announceStatus();
}

function shiftSpeed(stops: number): void {
  stage.shiftSpeed(stops);
  announce(speedLabel(board.speed));
}

/** A slider. On a narrow screen it waits behind a button. */
function Speed() {
  const isUnfolded = useSignal(false);
  function toggle(): void {
    isUnfolded.value = !isUnfolded.value;
  }
  useDismissalByBoard(() => {
    const wasUnfolded = isUnfolded.value;
    isUnfolded.value = false;
    return wasUnfolded;
  });
  return (
    <div class="speed">
      <Button label={t("Speed")} icon={Gauge} aria-expanded={isUnfolded.value} onClick={toggle} />
      <div class="dial">
        <span class="reading" aria-hidden="true">
          {speedLabel(board.speed)}
        </span>
        <SpeedSlider stage={stage} title={`${t("Speed")} (+ −)`} />
      </div>
    </div>
  );
}

function PlacedActions() {
  const placed = actions.value.filter(({ place }) => place === "toolbar");
  return placed.map((action) => <ActionButton key={action.label} action={action} />);
}

export function Toolbar() {
  const isCramped = useMedia("(max-height: 600px)") || route.panel !== undefined;
  const play: Action = { label: t("Play or pause"), keys: ["Space"], run: togglePlay };
  const forwards: Action = { label: t("Step"), icon: StepForward, keys: ["N", "."], repeats: true, run: () => step(1) };
  const back: Action = {
    label: t("Back"),
    icon: StepBack,
    keys: ["B", ","],
    repeats: true,
    enabled: () => board.generation > board.earliest,
    run: () => step(-1),
  };
  useActions(
    play,
    forwards,
    back,
    { label: t("Faster"), keys: ["+", "="], run: () => shiftSpeed(1) },
    { label: t("Slower"), keys: ["-", "_"], run: () => shiftSpeed(-1) },
  );
  return (
    <div class={classes("toolbar floating", isCramped && "cramped")} role="group" aria-label={t("Controls")}>
      <PlayButton stage={stage} shortcut={shortcutOf(play)} onClick={togglePlay} />
      <ActionButton action={forwards} />
      <ActionButton action={back} />
      <Placed element={PLACES.timeline} />
      <Speed />
      <span class="divider" />
      <PlacedActions />
    </div>
  );
}
