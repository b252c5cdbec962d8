import type { Session } from "../../runtime/session.ts";
import { createSession } from "../session.ts";
import { openWorld } from "../sweep.ts";
import { worldOrFile } from "./files.ts";
import { keyAndValue, parse, type Subcommand, tell, UsageError, wholeNumber } from "./terminal.ts";
import { printTranscript } from "./transcript.ts";

/** A link gives its seed among the settings, so `--set seed=5` means `--seed 5`. */
function seedOf(session: Session, option: string | undefined, setting: string | undefined): number | undefined {
  const seed = option === undefined ? undefined : wholeNumber(session, "--seed", option);
  if (setting === undefined) return seed;
  const other = wholeNumber(session, "--set seed", setting);
  if (seed === undefined || seed === other) return other;
  throw new UsageError(`--seed ${option} and --set seed=${setting} disagree. Give only one.`);
}

export const world: Subcommand = {
  usage: "world NAME|FILE [--steps N] [--seed S] [--set KEY=VALUE]...",
  help: `Runs a world, or the invention in a file, and prints its measures as CSV, a row for each step from 0.
An unknown name lists the known ones.
--steps N        how many to run, as in 1000, 1e3 or 2^10 (default 100)
--seed S         the same seed gives the same run (default: a fresh one, named on standard error)
--set KEY=VALUE  a parameter, as in width=100; may be repeated`,

  async start(parameters) {
    const text = { type: "string" } as const;
    const options = { steps: text, seed: text, set: { ...text, multiple: true } } as const;
    const { values, operand: name } = parse(parameters, options, "The world's name");
    const { session } = await createSession();
    const steps = wholeNumber(session, "--steps", values.steps ?? "100");
    const { seed: seedSetting, ...settings } = Object.fromEntries(
      values.set?.map((text) => keyAndValue("--set", text)) ?? [],
    );
    const givenSeed = seedOf(session, values.seed, seedSetting);
    const seed = givenSeed ?? session.query("freshSeed");

    await openWorld(session, await worldOrFile(session, name), Object.entries({ ...settings, seed: `${seed}` }));
    if (givenSeed === undefined) tell(`Repeat this run with --seed ${seed}.`);
    await printTranscript(session.core.transcribeMeasures(steps), steps);
  },
};
