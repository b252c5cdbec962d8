import { findName } from "../../library/names.ts";
import { emptyTally, rowsOf } from "../../runtime/search.ts";
import { searchInto } from "../search.ts";
import { createSession } from "../session.ts";
import {
  hideProgress,
  parse,
  print,
  type Subcommand,
  showProgress,
  untilInterrupted,
  wholeNumber,
} from "./terminal.ts";

export const search: Subcommand = {
  usage: "search [--rule RULE] [--soups N] [--seed TEXT] [--symmetry NAME] [--threads N]",
  help: `Runs random 16 x 16 soups until they settle, and prints CSV of the objects that they leave, commonest first.
Ctrl-C prints what is finished.
--rule RULE      a two-state rule that treats all directions alike (default B3/S23)
--soups N        how many (default 10000)
--seed TEXT      names the soups, as on Catagolue (default vivarium)
--symmetry NAME  such as C2_4 or D8_1 (default C1, which is none)
--threads N      how many soups to run at once (default: one for each core)`,

  async start(parameters) {
    const text = { type: "string" } as const;
    const { values } = parse(parameters, { rule: text, soups: text, seed: text, symmetry: text, threads: text });
    const { session } = await createSession();
    const number = (name: "soups" | "threads") =>
      values[name] === undefined ? undefined : wholeNumber(session, `--${name}`, values[name]);
    const tally = emptyTally();
    const start = performance.now();
    const onProgress = (finished: number, total: number) =>
      showProgress(
        () => `Soup ${finished} of ${total}, ${Math.round((1000 * finished) / (performance.now() - start))} a second`,
      );
    const options = { ...values, soups: number("soups"), threads: number("threads"), onProgress };
    try {
      await untilInterrupted(
        (signal) => searchInto(tally, { ...options, signal }),
        () => `Stopped. The first ${tally.soups} soups are counted.`,
      );
    } finally {
      hideProgress();
      const lines = rowsOf(tally, findName).map((row) => `${Object.values(row)}\n`);
      if (tally.soups > 0) await print(`apgcode,count,name,soup\n${lines.join("")}`);
    }
  },
};
