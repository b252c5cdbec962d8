// "My pieces": selections that a person has kept, in this browser and as a file.
import { array, literal, object, string } from "valibot";
import { failure } from "../text/index.ts";
import { readAll, startingWith, transact } from "./store.ts";
import { readVersioned } from "./versioned.ts";

export interface KeptPiece {
  id: string;
  name: string;
  rle: string;
}

const FORMAT = "vivarium-pieces";
const VERSION = 1;
const FILE = object({ version: literal(VERSION), pieces: array(object({ name: string(), rle: string() })) });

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
  await writePieces(fresh.map((piece, index) => ({ ...piece, id: `${time} ${1e6 + index}` })));
  return fresh.length;
}

export const piecesFile = (pieces: KeptPiece[]): string =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, pieces: pieces.map(({ name, rle }) => ({ name, rle })) }, null, 2)}\n`;

const notPieces = () => failure("This is not a file of pieces from Vivarium, or it is damaged.");

export const readPiecesFile = (text: string): Omit<KeptPiece, "id">[] =>
  readVersioned(text, VERSION, FILE, notPieces).pieces;
