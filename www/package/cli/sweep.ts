import { createSession } from "../session.ts";
import { runSweep } from "../sweep.ts";
import type { SweepRow } from "../sweep-types.ts";
import { worldOrFile } from "./files.ts";
import {
  hideProgress,
  keyAndValue,
  parse,
  print,
  type Subcommand,
  showProgress,
  UsageError,
  untilInterrupted,
  wholeNumber,
} from "./terminal.ts";

export const sweep: Subcommand = {
  usage: "sweep NAME|FILE --vary KEY=A,B,C [--vary ...] [--seeds N] [--steps N] [--set KEY=VALUE]... [--threads N]",
  help: `Runs a world for every combination of values and seeds, and prints CSV with a row for each run.
Ctrl-C prints the rows that are finished.
--vary KEY=A,B,C  a parameter and its values; KEY=FROM..TO/COUNT spaces them evenly; may be repeated
--seeds N         runs each combination from the seeds 1 to N (default 10)
--steps N         how many to run, unless the world comes to rest sooner (default 100)
--set KEY=VALUE   a parameter that stays the same; may be repeated
--threads N       how many runs to do at once (default: one for each core)`,

  async start(parameters) {
    const text = { type: "string" } as const;
    const texts = { type: "string", multiple: true } as const;
    const options = { vary: texts, set: texts, seeds: text, steps: text, threads: text };
    const { values, operand } = parse(parameters, options, "The world's name");
    const { session } = await createSession();
    const number = (name: "seeds" | "steps" | "threads") =>
      values[name] === undefined ? undefined : wholeNumber(session, `--${name}`, values[name]);
    const vary = values.vary?.map((text) => keyAndValue("--vary", text));
    if (!vary) throw new UsageError("--vary is missing.");
    const twice = vary.find(([key], at) => vary.findIndex(([other]) => other === key) < at);
    if (twice) throw new UsageError(`--vary names “${twice[0]}” twice. Give all its values at once.`);

    const request = {
      world: await worldOrFile(session, operand),
      vary: Object.fromEntries(vary),
      parameters: Object.fromEntries(values.set?.map((text) => keyAndValue("--set", text)) ?? []),
      seeds: number("seeds"),
      steps: number("steps"),
      threads: number("threads"),
      onProgress: (finished: number, total: number) => showProgress(() => `Run ${finished} of ${total}`),
    };
    const begin = (keys: string[], measures: string[]) =>
      print(`${session.query({ distinctHeadings: [...keys, "seed", "generation", ...measures] })}\n`);
    const take = (rows: SweepRow[]) => {
      if (process.stdout.isTTY) hideProgress();
      const lines = rows.map(
        (row) => `${[...Object.values(row.settings), row.seed, row.generation, ...Object.values(row.measures)]}\n`,
      );
      return print(lines.join(""));
    };
    await untilInterrupted(
      (signal) => runSweep({ ...request, signal }, { begin, take }),
      () => "Stopped. The finished runs are printed.",
    );
    hideProgress();
  },
};
