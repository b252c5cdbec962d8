import type { EdgeKind, Message, PrintoutReport } from "../../generated/vivarium.js";
import type { Session } from "../../runtime/session.ts";
import { translate } from "../../text/index.ts";
import { createSession } from "../session.ts";
import { readBytes, reasonFor } from "./files.ts";
import { oneOf, parseAll, print, type Subcommand, tell, UsageError } from "./terminal.ts";

/** A file that could not even be opened has only a verdict and a summary. */
type Result = Pick<PrintoutReport, "verdict" | "summary"> & Partial<PrintoutReport>;

const CSV_HEADER = "file,verdict,generation,row,column,edges,slips,untested,message\n";

const inWords = (messages: Message[] = []) => messages.map(translate);

function linesOf({ summary, details, notes, generation, cells }: Result): string[] {
  let first = inWords(summary).join(" ");
  if (cells?.length) {
    const place = `generation ${generation}, row ${cells[0].row + 1}, column ${cells[0].column + 1}`;
    first = `${place}: ${first[0].toLowerCase()}${first.slice(1)}`;
  }
  return [first, ...inWords(details), ...inWords(notes)];
}

/** A spreadsheet would run a pupil's file name that begins like a formula. */
function csvField(value: string | number = ""): string {
  const text = String(value).replace(/^(?=[=+@\t\r]|-.)/, "'");
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function csvRow(file: string, result: Result): string {
  const { verdict, generation, cells, edges = [], slips = [], untested = [] } = result;
  const place = cells?.length ? [generation ?? "", cells[0].row + 1, cells[0].column + 1] : ["", "", ""];
  // A ring that is not printed is one way of having fixed edges.
  const kinds = edges.map((kind) => (kind === "hidden" ? "fixed" : kind));
  const lists = [kinds, slips, untested, linesOf(result)].map((words) => words.join(" "));
  return `${[file, verdict, ...place, ...lists].map(csvField).join(",")}\n`;
}

async function checkFile(session: Session, file: string, rule?: string, edges?: EdgeKind): Promise<Result> {
  try {
    const bytes = await readBytes(file);
    return (await session.run({ check: { bytes, rule, corrections: { edges } } })) as PrintoutReport;
  } catch (error) {
    const summary = [{ template: "{0}", arguments: [reasonFor(error)], line: null, remedy: null }];
    return { verdict: "unreadable", summary };
  }
}

async function printStart(session: Session, size: string | undefined): Promise<void> {
  const [, rows, columns] = /^(\d{1,9})[x×](\d{1,9})$/i.exec(size ?? "") ?? [];
  if (size !== undefined && !rows) throw new UsageError(`--size takes ROWSxCOLUMNS, as in 10x20, not “${size}”.`);
  const start = session.run({ tellingStart: { size: size ? [Number(rows), Number(columns)] : null } });
  await print(await start.catch((error) => Promise.reject(new UsageError(`--size: ${error.message}`))));
}

export const check: Subcommand = {
  usage: "check FILE...|- [--rule RULE] [--edges dead|wrap|fixed] [--format text|csv]",
  help: `Checks the generations that Life programs have printed, and names the slip in a wrong one.
It exits with 0 if all are right, with 1 if any is wrong, and otherwise with 2 if any cannot be read.
--rule RULE      the rule that the program should follow (default B3/S23)
--edges EDGES    dead, wrap, or fixed for an outer ring that never changes (default: any one of them)
--format FORMAT  text (default), or csv for a row a file
--start          prints a board on which any usual slip shows within three generations, and checks nothing
--size ROWSxCOLUMNS  the size of that board (default 12x12)`,

  async start(parameters) {
    const { values, positionals: files } = parseAll(parameters, {
      rule: { type: "string" },
      edges: { type: "string" },
      format: { type: "string" },
      start: { type: "boolean" },
      size: { type: "string" },
    });
    const edges = oneOf("--edges", values.edges, ["dead", "wrap", "fixed"]);
    const isCsv = oneOf("--format", values.format, ["text", "csv"]) === "csv";
    const { session } = await createSession();
    if (values.start) {
      if (files.length > 0 || values.rule || edges || isCsv) throw new UsageError("--start takes only --size.");
      return printStart(session, values.size);
    }
    if (values.size) throw new UsageError("--size goes only with --start.");
    if (files.length === 0) throw new UsageError("The file is missing.");
    // An empty text is refused only for its rule, and that is told before any file is read.
    await session.run({ check: { bytes: new Uint8Array(), rule: values.rule } }).catch((error) => {
      throw new UsageError(`--rule: ${error.message}`);
    });

    if (isCsv) await print(CSV_HEADER);
    const verdicts = new Set<Result["verdict"]>();
    for (const file of files) {
      const result = await checkFile(session, file, values.rule, edges);
      verdicts.add(result.verdict);
      const lines = linesOf(result);
      if (isCsv) await print(csvRow(file, result));
      else if (files.length > 1) await print(lines.map((line) => `${file}: ${line}\n`).join(""));
      else if (result.verdict === "unreadable") tell(`${file === "-" ? "standard input" : file}: ${lines.join("\n")}`);
      else await print(`${lines.join("\n")}\n`);
    }
    if (verdicts.has("wrong")) process.exitCode = 1;
    else if (verdicts.has("unreadable")) process.exitCode = 2;
  },
};
