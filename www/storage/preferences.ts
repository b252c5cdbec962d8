// Small settings. Where storage is blocked they last until the page is closed.
import { storedObject } from "./web-storage.ts";

interface Preferences {
  language: string;
  algorithm: "automatic" | "tiles" | "hashlife";
  /** In MiB. */
  memoryLimit: number;
  gridLines: boolean;
  /** For a board that brings none of its own. */
  look: string;
  /** Whether the tour has been taken or declined. */
  isTourAnswered: boolean;
  /** Texts that have been typed and not yet used, each with the invention that it was typed over. The newest is last. */
  inventionDrafts: { over: string; typed: string }[];
  /** The names of the built-in puzzles that have been solved, and the codes of the puzzles that were made here. */
  solvedPuzzles: string[];
  ownPuzzles: string[];
}

const stored = storedObject<Preferences>("localStorage", "vivarium-preferences-1");

export const preferences = stored.read();
addEventListener("storage", () => Object.assign(preferences, stored.read()));

export function prefer(changes: Partial<Preferences>): void {
  Object.assign(preferences, changes);
  stored.change(changes);
}
