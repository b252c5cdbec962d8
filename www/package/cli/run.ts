import type { Edges } from "../../generated/vivarium.js";
import type { ExportFormat } from "../../runtime/board.ts";
import type { Session } from "../../runtime/session.ts";
import { translate } from "../../text/index.ts";
import { createSession } from "../session.ts";
import { aboutFile, readBytes } from "./files.ts";
import {
  hideProgress,
  oneOf,
  parse,
  print,
  type Subcommand,
  showProgress,
  tell,
  UsageError,
  wholeNumber,
} from "./terminal.ts";
import { printTranscript } from "./transcript.ts";

const FORMATS: (ExportFormat | "json" | "grid")[] = ["rle", "plaintext", "life106", "macrocell", "csv", "json", "grid"];

const DOING: Record<string, string> = { load: "Reading", export: "Writing" };

/** A rule cannot be checked ahead of the file, which may define it. */
function refusalOf(session: Session, rule: string): string | undefined {
  try {
    session.query({ rule });
  } catch (error) {
    return (error as Error).message;
  }
}

/** Loads a file, and tells whether it was a rule file. */
async function load(session: Session, file: string, rule?: string, edges?: Edges): Promise<boolean> {
  try {
    const [event] = await session.load({ bytes: await readBytes(file), rule, edges });
    return event.kind === "ruleAdded";
  } catch (error) {
    const { message } = error as Error;
    if (rule !== undefined && message === refusalOf(session, rule)) throw new Error(`--rule: ${message}`);
    throw aboutFile(file, error);
  }
}

/** Refuses what `--format grid` cannot print, in the words of the options. */
function checkGrid(session: Session, characters: string): void {
  const { grid, states, isWorld } = session.query("setup");
  if (isWorld) throw new Error("--format grid prints patterns, not worlds. Use “vivarium world” for their measures.");
  if (!grid) {
    throw new Error(
      "--format grid needs a bounded grid. Give --edges with a picture, or a rule such as B3/S23:T30,20.",
    );
  }
  if ([...characters].length !== states) {
    throw new UsageError(`--characters needs ${states} characters, one for each state, with the dead one first.`);
  }
}

export const run: Subcommand = {
  usage: "run FILE|- [--generations N] [--rule RULE] [--rule-file FILE] [--edges dead|wrap] [--format FORMAT]",
  help: `Opens a pattern in any format that the page opens, runs it, and prints the result. - is standard input.
--generations N   how many to run, as in 1000, 1e6 or 2^20 (default 0)
--rule RULE       a rule to use in place of the file's, as in B36/S23 or HighLife
--rule-file FILE  a .rule file that defines the rule by name
--edges EDGES     runs a picture on a grid of its own size, whose edges are dead or wrap
--format FORMAT   rle (default), plaintext, life106, macrocell or csv; json prints the status;
                  grid prints every row and column of a bounded grid
--characters AB   for grid: the dead cell and the live one (default .*)
--each            for grid: prints every generation from 0, with an empty line between`,

  async start(parameters) {
    const text = { type: "string" } as const;
    const forGrid = { edges: text, characters: text, each: { type: "boolean" } } as const;
    const options = {
      generations: text,
      rule: text,
      "rule-file": { ...text, multiple: true },
      format: text,
      ...forGrid,
    } as const;
    const { values, operand: file } = parse(parameters, options, "The file");
    const format = FORMATS.find((known) => known === (values.format ?? "rle").toLowerCase());
    if (!format) throw new UsageError(`The format “${values.format}” is unknown. Use ${FORMATS.join(", ")}.`);
    if (format !== "grid" && (values.each || values.characters !== undefined))
      throw new UsageError("--each and --characters go with --format grid.");
    const edges = oneOf("--edges", values.edges, ["dead", "wrap"]);

    const { session, board } = await createSession();
    session.scheduler.onProgress = () => {
      for (const { kind, progress } of session.scheduler.jobs) {
        showProgress(() => `${DOING[kind] ?? "Running"}: ${Math.floor(100 * (progress ?? 0))}%`);
      }
    };

    for (const ruleFile of values["rule-file"] ?? []) {
      if (!(await load(session, ruleFile))) throw new Error(`${ruleFile}: A rule file starts with @RULE.`);
    }
    if (await load(session, file, values.rule, edges)) {
      throw new Error(`${file}: This is a rule file. Give it with --rule-file, beside a pattern.`);
    }
    for (const warning of (await board.status()).warnings) tell(`warning: ${warning}`);
    if (format === "grid") {
      const characters = values.characters ?? ".*";
      checkGrid(session, characters);
      const steps = values.each ? wholeNumber(session, "--generations", values.generations ?? "0") : 0;
      if (!values.each) await board.step(values.generations ?? 0);
      hideProgress();
      return printTranscript(session.core.transcribeGrid(characters, steps), steps);
    }
    const status = await board.step(values.generations ?? 0);
    const { text: result, warning } =
      format === "json"
        ? { text: `${JSON.stringify(status, null, 2)}\n`, warning: null }
        : await session.run({ export: { format, isChecked: true } });
    hideProgress();
    if (warning) tell(`warning: ${translate(warning)}`);
    await print(result);
  },
};
