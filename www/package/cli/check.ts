import { EDGES, edgesInWords, liveNeighbours, mark, slipInWords } from "../../runtime/marking.ts";
import { LONGEST_PRINTOUT, readPrintout } from "../../runtime/printout.ts";
import { createSession } from "../session.ts";
import { aboutFile, readBytes } from "./files.ts";
import { oneOf, parse, print, type Subcommand, tell, UsageError } from "./terminal.ts";

const lifeOf = (isAlive: unknown) => (isAlive ? "alive" : "dead");

export const check: Subcommand = {
  usage: "check FILE|- [--rule RULE] [--edges dead|wrap|fixed]",
  help: `Checks the generations that a Life program has printed, of which the first is generation 0.
It exits with 0 if all are right, with 1 if one is wrong, and with 2 if they cannot be read.
--rule RULE    the rule that the program should follow (default B3/S23)
--edges EDGES  dead, wrap, or fixed for an outer ring that never changes (default: any one of them)`,

  async start(parameters) {
    const { values, operand: file } = parse(
      parameters,
      { rule: { type: "string" }, edges: { type: "string" } },
      "The file",
    );
    const edges = oneOf("--edges", values.edges, EDGES);
    const { session } = await createSession();
    const rule = (() => {
      try {
        return session.query({ ruleTable: values.rule ?? "B3/S23" });
      } catch (error) {
        throw new UsageError(`--rule: ${(error as Error).message}`);
      }
    })();
    const read = async () => {
      const bytes = await readBytes(file);
      if (bytes.length > LONGEST_PRINTOUT) throw new Error("The printout is larger than the limit of 8 MiB.");
      return readPrintout(session.query({ text: bytes })).frames;
    };
    const frames = await read().catch((error) => tell(aboutFile(file, error).message));
    if (!frames) {
      process.exitCode = 2;
      return;
    }

    const marks = mark(frames, rule, edges && [edges]);
    if (!marks.fault) {
      const kinds = new Intl.ListFormat("en", { type: "disjunction" }).format(marks.right.map(edgesInWords));
      return print(`Generations 0 to ${frames.length - 1} are right, with ${kinds}.\n`);
    }
    const { generation, cells, slip } = marks.fault;
    const [cell, before] = [cells[0], frames[generation - 1]];
    const neighbours = liveNeighbours(before, rule, cell, marks.fault.edges);
    process.exitCode = 1;
    await print(
      `generation ${generation}, row ${cell.row + 1}, column ${cell.column + 1}: ` +
        `the cell is ${lifeOf(cell.isAlive)}, but should be ${lifeOf(!cell.isAlive)}. ` +
        `It was ${lifeOf(before[cell.row][cell.column])} with ${neighbours} live neighbour${neighbours === 1 ? "" : "s"}.\n` +
        `Wrong cells in that generation, with ${edgesInWords(marks.fault.edges)}: ${cells.length}.\n` +
        (slip ? `${slipInWords(slip)}\n` : ""),
    );
  },
};
