// "My pieces": selections that a person has kept, in this browser and as a file.
import { failure } from "../text/index.ts";
import { readAll, startingWith, transact } from "./store.ts";

export interface KeptPiece {
  id: string;
  name: string;
  rle: string;
}

const FORMAT = "vivarium-pieces";
const VERSION = 1;

const keyOf = (id: string) => ["piece", id];

/** Oldest first. */
export const listPieces = () => readAll<KeptPiece>(startingWith("piece"));

export function writePieces(pieces: KeptPiece[]): Promise<void> {
  return transact("readwrite", (store) => {
    for (const piece of pieces) store.put({ ...piece, version: VERSION }, keyOf(piece.id));
  });
}

export async function deletePiece({ id }: KeptPiece): Promise<void> {
  await transact("readwrite", (store) => store.delete(keyOf(id)));
}

/** Leaves out those that are there already, and tells how many were new. */
export async function addPieces(pieces: Omit<KeptPiece, "id">[]): Promise<number> {
  const known = await listPieces();
  const fresh = pieces.filter(({ name, rle }) => !known.some((piece) => piece.name === name && piece.rle === rle));
  const time = Date.now();
  // The ids sort as text, so their numbers all have one length.
  await writePieces(fresh.map((piece, index) => ({ ...piece, id: `${time} ${1e6 + index}` })));
  return fresh.length;
}

const withoutId = ({ name, rle }: Omit<KeptPiece, "id">) => ({ name, rle });

export function piecesFile(pieces: KeptPiece[]): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, pieces: pieces.map(withoutId) }, null, 2)}\n`;
}

export function readPiecesFile(text: string): Omit<KeptPiece, "id">[] {
  const { version, pieces } = parsed(text) ?? {};
  if (Number(version) > VERSION) {
    throw failure("This comes from a newer version of Vivarium. Reload the page, and open it again.");
  }
  const isPiece = (piece: Partial<KeptPiece> | null) =>
    typeof piece?.name === "string" && typeof piece.rle === "string";
  if (version === VERSION && Array.isArray(pieces) && pieces.every(isPiece)) return pieces.map(withoutId);
  throw failure("This is not a file of pieces from Vivarium, or it is damaged.");
}

function parsed(text: string): { version?: unknown; pieces?: unknown } | null {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
