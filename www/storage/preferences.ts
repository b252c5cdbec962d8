// Small settings. Where storage is blocked they last until the page is closed.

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
  /** An invention's text that has been typed and not yet used. */
  inventionDraft: string;
  /** The key of the soup search that should go on after a reload. */
  runningSearch: string;
  /** The names of the built-in puzzles that have been solved, and the codes of the puzzles that were made here. */
  solvedPuzzles: string[];
  ownPuzzles: string[];
}

const KEY = "vivarium-preferences-1";

function read(): Partial<Preferences> {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return {};
  }
}

export const preferences = read();

export function prefer(changes: Partial<Preferences>): void {
  Object.assign(preferences, changes);
  try {
    localStorage.setItem(KEY, JSON.stringify(preferences));
  } catch {
    // The autosave has already said that nothing can be stored.
  }
}
