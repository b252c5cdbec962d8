// Reading the file that a command is given.

import { createReadStream, existsSync } from "node:fs";
import { LARGEST_FILE } from "../../runtime/limits.ts";
import type { Session } from "../../runtime/session.ts";

const REASONS: Record<string, string> = {
  ENOENT: "There is no such file.",
  EISDIR: "This is a folder, not a file.",
  EACCES: "Reading this file is not permitted.",
};

/** Stops just past the limit, which the reader then names, so that an endless stream is refused too. */
export async function readBytes(file: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of file === "-" ? process.stdin : createReadStream(file, { highWaterMark: 2 ** 20 })) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > LARGEST_FILE) break;
  }
  return Buffer.concat(chunks);
}

export function reasonFor(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return REASONS[code] ?? message;
}

/** An error that names the file. */
export function aboutFile(file: string, error: unknown): Error {
  return new Error(`${file === "-" ? "standard input" : file}: ${reasonFor(error)}`);
}

/** A world's name, or else the bytes of a file that is known to open. A file named like a world needs `./` before it. */
export async function worldOrFile(session: Session, operand: string): Promise<string | Uint8Array> {
  const isName = session.query("worldGuides").some(({ name }) => name === operand);
  if (isName || !(existsSync(operand) || /^-$|[./\\\s]/.test(operand))) return operand;
  try {
    const bytes = await readBytes(operand);
    await session.load({ bytes });
    return bytes;
  } catch (error) {
    throw aboutFile(operand, error);
  }
}
