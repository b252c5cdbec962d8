// The controls of play that the page's toolbar and the element's bar share.
import { Pause, Play } from "lucide-static";
import { SPEEDS, stopOf } from "../runtime/speeds.ts";
import { t } from "../text/index.ts";
import { Button, type ButtonProps } from "../ui/buttons.tsx";
import { speedLabel } from "../ui/speed-label.ts";
import type { Stage } from "./stage.ts";

export function PlayButton({ stage, ...button }: { stage: Stage } & Partial<ButtonProps>) {
  const { playing } = stage.state;
  const label = playing ? t("Pause") : t("Play");
  return <Button label={label} icon={playing ? Pause : Play} class="play" primary repeats {...button} />;
}

export function SpeedSlider({ stage, title }: { stage: Stage; title: string }) {
  const { speed } = stage.state;
  return (
    <input
      type="range"
      min={0}
      max={SPEEDS.length - 1}
      value={stopOf(speed)}
      title={title}
      aria-label={t("Speed")}
      aria-valuetext={speedLabel(speed)}
      onInput={(event) => stage.setSpeed(SPEEDS[event.currentTarget.valueAsNumber])}
    />
  );
}
