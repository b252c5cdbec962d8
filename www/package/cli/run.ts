import type { ExportFormat } from "../../runtime/board.ts";
import type { Session } from "../../runtime/session.ts";
import { translate } from "../../text/index.ts";
import { createSession } from "../session.ts";
import { aboutFile, readBytes } from "./files.ts";
import { hideProgress, parse, print, type Subcommand, showProgress, tell, UsageError } from "./terminal.ts";

const FORMATS: (ExportFormat | "json")[] = ["rle", "plaintext", "life106", "macrocell", "csv", "json"];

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
async function load(session: Session, file: string, rule?: string): Promise<boolean> {
  try {
    const [event] = await session.load({ bytes: await readBytes(file), rule });
    return event.kind === "ruleAdded";
  } catch (error) {
    const { message } = error as Error;
    if (rule !== undefined && message === refusalOf(session, rule)) throw new Error(`--rule: ${message}`);
    throw aboutFile(file, error);
  }
}

export const run: Subcommand = {
  usage: "run FILE|- [--generations N] [--rule RULE] [--rule-file FILE] [--format FORMAT|json]",
  help: `Opens a pattern in any format that the page opens, runs it, and prints the result. - is standard input.
--generations N   how many to run, as in 1000, 1e6 or 2^20 (default 0)
--rule RULE       a rule to use in place of the file's, as in B36/S23 or HighLife
--rule-file FILE  a .rule file that defines the rule by name
--format FORMAT   rle (default), plaintext, life106, macrocell or csv; json prints the status`,

  async start(parameters) {
    const text = { type: "string" } as const;
    const options = { generations: text, rule: text, "rule-file": { ...text, multiple: true }, format: text } as const;
    const { values, operand: file } = parse(parameters, options, "The file");
    const format = FORMATS.find((known) => known === (values.format ?? "rle").toLowerCase());
    if (!format) throw new UsageError(`The format “${values.format}” is unknown. Use ${FORMATS.join(", ")}.`);

    const { session, board } = await createSession();
    session.scheduler.onProgress = () => {
      for (const { kind, progress } of session.scheduler.jobs) {
        showProgress(() => `${DOING[kind] ?? "Running"}: ${Math.floor(100 * (progress ?? 0))}%`);
      }
    };

    for (const ruleFile of values["rule-file"] ?? []) {
      if (!(await load(session, ruleFile))) throw new Error(`${ruleFile}: A rule file starts with @RULE.`);
    }
    if (await load(session, file, values.rule)) {
      throw new Error(`${file}: This is a rule file. Give it with --rule-file, beside a pattern.`);
    }
    for (const warning of (await board.status()).warnings) tell(`warning: ${warning}`);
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
