// What the commands share: options, and the two output streams.
import { type ParseArgsConfig, parseArgs } from "node:util";
import type { Session } from "../../runtime/session.ts";

export interface Subcommand {
  usage: string;
  help: string;
  start(parameters: string[]): Promise<void>;
}

export class UsageError extends Error {}

/** Reads a command's options, and any number of operands. */
export function parseAll<Options extends ParseArgsConfig["options"]>(args: string[], options: Options) {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new UsageError((error as Error).message.replace(/ To specify a positional.*/s, ""));
  }
}

/** Reads a command's options, and the one operand that it may need. */
export function parse<Options extends ParseArgsConfig["options"]>(args: string[], options: Options, operand?: string) {
  const { values, positionals } = parseAll(args, options);
  const extra = positionals[operand ? 1 : 0];
  if (extra !== undefined) throw new UsageError(`“${extra}” is one argument too many.`);
  if (operand && positionals.length === 0) throw new UsageError(`${operand} is missing.`);
  return { values, operand: positionals[0] };
}

export function oneOf<Word extends string>(
  option: string,
  text: string | undefined,
  words: readonly Word[],
): Word | undefined {
  const word = words.find((known) => known === text?.toLowerCase());
  if (text !== undefined && !word) throw new UsageError(`${option} takes one of ${words.join(", ")}, not “${text}”.`);
  return word;
}

export function keyAndValue(option: string, text: string): [string, string] {
  const [, key, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (key === undefined) throw new UsageError(`${option} takes KEY=VALUE, as in width=100, not “${text}”.`);
  return [key, value];
}

/** Takes 1000, 1,000, 1e3 or 10^3, as the engine reads them. */
export function wholeNumber(session: Session, option: string, text: string, most = Number.MAX_SAFE_INTEGER): number {
  try {
    const number = session.query({ number: text });
    if (number <= most) return Number(number);
  } catch {
    // The engine's own words are about generations.
  }
  throw new UsageError(`${option} takes a whole number from 0 to ${most}, not “${text}”.`);
}

/** Waits for the reader, so that a slow pipe never fills the memory. */
export const print = (text: string): Promise<void> => new Promise((done) => process.stdout.write(text, () => done()));

const CLEAR_LINE = "\r\x1b[K";
const PROGRESS_INTERVAL_MS = 200;
let lastProgress = performance.now();
let showsProgress = false;

/** Shown only on a terminal, and only once the work has proved slow. */
export function showProgress(describe: () => string): void {
  if (!process.stderr.isTTY || performance.now() - lastProgress < PROGRESS_INTERVAL_MS) return;
  lastProgress = performance.now();
  showsProgress = true;
  process.stderr.write(CLEAR_LINE + describe());
}

export function hideProgress(): void {
  if (showsProgress) process.stderr.write(CLEAR_LINE);
  showsProgress = false;
}

export function tell(message: string): void {
  hideProgress();
  process.stderr.write(`vivarium: ${message}\n`);
}

/** What a shell expects of a program that Ctrl-C has ended. */
const INTERRUPTED = 130;

/** Lets Ctrl-C stop some work, so that what is finished can still be printed. */
export async function untilInterrupted(
  work: (signal: AbortSignal) => Promise<unknown>,
  farewell: () => string,
): Promise<void> {
  const stop = new AbortController();
  process.once("SIGINT", () => stop.abort());
  await work(stop.signal).catch((error) => {
    if (!stop.signal.aborted) throw error;
    tell(farewell());
    process.exitCode = INTERRUPTED;
  });
}
