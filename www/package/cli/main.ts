#!/usr/bin/env node
// The `vivarium` program.
import { version } from "../../../package.json";
import { check } from "./check.ts";
import { run } from "./run.ts";
import { search } from "./search.ts";
import { serve } from "./serve.ts";
import { sweep } from "./sweep.ts";
import { print, type Subcommand, tell, UsageError } from "./terminal.ts";
import { world } from "./world.ts";

const commands = new Map<string, Subcommand>(Object.entries({ serve, run, check, world, sweep, search }));

const describe = ({ usage, help }: Subcommand): string => `vivarium ${usage}\n${help.replace(/^/gm, "  ")}\n`;

const overview = `Vivarium ${version}: Conway's Game of Life and its relatives.

${[...commands.values()].map(describe).join("\n")}
vivarium --help | --version
`;

async function main([name, ...parameters]: string[]): Promise<void> {
  const asksForHelp = (word: string) => word === "--help" || word === "-h";
  if (name === undefined) throw new UsageError(`Name a command.\n\n${overview}`);
  if (name === "help" || asksForHelp(name)) return print(overview);
  if (name === "--version" || name === "-v") return print(`${version}\n`);
  const command = commands.get(name);
  if (!command)
    throw new UsageError(
      `“${name}” is not a command. Use serve, run, check, world, sweep or search, or see vivarium --help.`,
    );
  if (parameters.some(asksForHelp)) return print(describe(command));
  await command.start(parameters).catch((error: Error) => {
    if (error instanceof UsageError) error.message += `\nUsage: vivarium ${command.usage}`;
    throw error;
  });
}

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") tell(`The output could not be written: ${error.message}`);
  process.exit(error.code === "EPIPE" ? 0 : 1);
});

main(process.argv.slice(2)).catch((error: Error) => {
  tell(error.message);
  process.exitCode = error instanceof UsageError ? 2 : 1;
});
