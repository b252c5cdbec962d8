// "My pieces": selections that a person has kept, in this browser and as a file.
import { del, promisifyRequest, setMany } from "idb-keyval";
import { array, literal, object, string } from "valibot";
import { failure } from "../text/index.ts";
import { startingWith, store } from "./store.ts";
import { readVersioned } from "./versioned.ts";

export interface KeptPiece {
  id: string;
  name: string;
  rle: string;
}

const [FORMAT, VERSION] = ["vivarium-pieces", 1];
const FILE = object({ version: literal(VERSION), pieces: array(object({ name: string(), rle: string() })) });

const keyOf = (id: string) => ["piece", id];

/** Oldest first. */
export const listPieces = (): Promise<KeptPiece[]> =>
  store("readonly", (saves) => promisifyRequest(saves.getAll(startingWith("piece"))));

export const writePieces = (pieces: KeptPiece[]): Promise<void> =>
  setMany(
    pieces.map((piece) => [keyOf(piece.id), { ...piece, version: VERSION }]),
    store,
  );

export const deletePiece = ({ id }: KeptPiece): Promise<void> => del(keyOf(id), store);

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
