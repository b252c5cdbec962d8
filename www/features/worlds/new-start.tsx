// The settings that shape generation 0, and the seed.
import { type Signal, useSignal } from "@preact/signals";
import { RotateCcw } from "lucide-static";
import { useRef, useState } from "preact/hooks";
import type { WorldGuide, WorldState } from "../../generated/vivarium.js";
import { board, load, openWorld, stage, useOpening } from "../../state/board.ts";
import { makeWay } from "../../state/route.ts";
import { t, translate } from "../../text/index.ts";
import { Row, Section } from "../../ui/blocks.tsx";
import { Button } from "../../ui/buttons.tsx";
import { focusFirstWrong, NumberField } from "../../ui/number-field.tsx";
import { TryEveryValue } from "../../widgets/try-every-value.tsx";
import { hasSlider, ParameterControl } from "../../world/parameter-control.tsx";

interface NewStartProps {
  guide: WorldGuide;
  state: WorldState;
  /** The settings that have been changed here, and not yet started with. */
  chosen: Signal<Record<string, string>>;
}

export function NewStart({ guide, state, chosen }: NewStartProps) {
  const form = useRef<HTMLDivElement>(null);
  const seedBox = useRef<HTMLDivElement>(null);
  const chosenSeed = useSignal<number | "any">();
  // The boxes are keyed by this, so that the defaults also replace a text that is no number.
  const [resets, setResets] = useState(0);
  const isInvention = board.world === "invention";
  const seed = () => chosenSeed.value ?? state.seed;

  function chooseSeed(value: number | "any" | undefined): void {
    chosenSeed.value = value;
  }
  useOpening(() => chooseSeed(undefined));

  function choose(key: string, value: string): void {
    chosen.value = { ...chosen.value, [key]: value };
  }

  async function start(settings: Record<string, string>): Promise<void> {
    const withSeed = { ...settings, seed: String(seed() === "any" ? await stage.query("freshSeed") : seed()) };
    const activity = board.activity?.kind === "exercise" ? board.activity : undefined;
    if (isInvention) await load(await stage.board.export("world"), { settings: Object.entries(withSeed), activity });
    else await openWorld(guide.name, withSeed);
    chosen.value = {};
    makeWay();
  }

  async function startAgain(): Promise<void> {
    if (focusFirstWrong(form.current)) return;
    const { settings } = (await stage.query("worldState")) ?? state;
    const present = Object.fromEntries(guide.parameters.map(({ key }, index) => [key, settings[index]]));
    await start({ ...present, ...chosen.value });
  }

  async function startWithDefaults(): Promise<void> {
    if (focusFirstWrong(seedBox.current)) return;
    await start({});
    setResets(resets + 1);
  }

  const parameters = [...guide.parameters.entries()].filter(([, { isLive }]) => !isLive);
  const shownSeed = seed();
  return (
    <Section title={t("A new start")}>
      <div ref={form} class="new-start">
        {parameters.map(([index, parameter]) => (
          <ParameterControl
            key={`${parameter.key} ${resets}`}
            parameter={parameter}
            value={chosen.value[parameter.key] ?? state.settings[index]}
            onChange={(value) => choose(parameter.key, value)}
            onEnter={startAgain}
          >
            {hasSlider(parameter) && (
              <TryEveryValue setting={parameter.key} label={translate(parameter.label)} fixed={chosen.value} />
            )}
          </ParameterControl>
        ))}
        <div ref={seedBox}>
          <NumberField
            label={t("Seed")}
            hint={t("The same seed and settings always give the same run.")}
            min={0}
            max={Number.MAX_SAFE_INTEGER}
            placeholder={t("Any")}
            value={shownSeed === "any" ? undefined : shownSeed}
            onChange={chooseSeed}
            onEmpty={() => chooseSeed("any")}
            onEnter={startAgain}
          />
        </div>
        <Row>
          <Button label={t("Start again")} icon={RotateCcw} primary onClick={startAgain} />
          {!isInvention && <Button label={t("Use the defaults")} onClick={startWithDefaults} />}
        </Row>
      </div>
    </Section>
  );
}
