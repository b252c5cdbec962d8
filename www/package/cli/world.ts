import { randomInt } from "node:crypto";
import type { Status } from "../../runtime/board.ts";
import type { Session } from "../../runtime/session.ts";
import { createSession } from "../session.ts";
import {
  hideProgress,
  parse,
  print,
  type Subcommand,
  showProgress,
  tell,
  UsageError,
  wholeNumber,
} from "./terminal.ts";

function setting(text: string): [string, string] {
  const [, key, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (key === undefined) throw new UsageError(`--set takes KEY=VALUE, as in width=100, not “${text}”.`);
  return [key, value];
}

/** A link gives its seed among the settings, so `--set seed=5` means `--seed 5`. */
function seedOf(session: Session, option: string | undefined, setting: string | undefined): number | undefined {
  const seed = option === undefined ? undefined : wholeNumber(session, "--seed", option);
  if (setting === undefined) return seed;
  const other = wholeNumber(session, "--set seed", setting);
  if (seed === undefined || seed === other) return other;
  throw new UsageError(`--seed ${option} and --set seed=${setting} disagree. Give only one.`);
}

/** The classic boards have no measures of their own. */
const columnsOf = ({ generation, population, measures }: Status) => ({
  generation,
  ...(Object.keys(measures).length > 0 ? measures : { population }),
});

export const world: Subcommand = {
  usage: "world NAME [--steps N] [--seed S] [--set KEY=VALUE]...",
  help: `Runs a world and prints its measures as CSV, a row for each step from 0. An unknown name lists the known ones.
--steps N        how many to run, as in 1000, 1e3 or 2^10 (default 100)
--seed S         the same seed gives the same run (default: a fresh one, named on standard error)
--set KEY=VALUE  a parameter, as in width=100; may be repeated`,

  async start(parameters) {
    const text = { type: "string" } as const;
    const options = { steps: text, seed: text, set: { ...text, multiple: true } } as const;
    const { values, operand: name } = parse(parameters, options, "The world's name");
    const { session, board } = await createSession();
    const steps = wholeNumber(session, "--steps", values.steps ?? "100");
    const { seed: seedSetting, ...settings } = Object.fromEntries(values.set?.map(setting) ?? []);
    const givenSeed = seedOf(session, values.seed, seedSetting);
    const seed = givenSeed ?? randomInt(1_000_000);

    const start = await board.openWorld(name, { seed, parameters: settings });
    if (givenSeed === undefined) tell(`Repeat this run with --seed ${seed}.`);
    await print(`${Object.keys(columnsOf(start))}\n${Object.values(columnsOf(start))}\n`);
    for (let step = 1; step <= steps; step++) {
      await print(`${Object.values(columnsOf(await board.step(1)))}\n`);
      if (!process.stdout.isTTY) showProgress(() => `Step ${step} of ${steps}`);
    }
    hideProgress();
  },
};
