// Small settings. Where storage is blocked they last until the page is closed.
import type { AssignmentForm, Blend } from "../generated/vivarium.js";
import { reactive } from "../ui/reactive.ts";
import { storedObject } from "./web-storage.ts";

interface Preferences {
  language: string;
  algorithm: "automatic" | "tiles" | "hashlife";
  /** In MiB. */
  memoryLimit: number;
  gridLines: boolean;
  /** For a board that brings none of its own. */
  look: string;
  /** Whether the card of a pasted pattern shows its look-ahead and its modes. */
  showsPasteOptions: boolean;
  pasteMode: Blend;
  generationsAhead: number;
  /** Whether the Rules panel shows the rule as text, and rule files. */
  showsRuleText: boolean;
  /** Whether the tour has been taken or declined. */
  isTourAnswered: boolean;
  /** Texts that have been typed and not yet used, each with the invention that it was typed over. The newest is last. */
  inventionDrafts: { over: string; typed: string }[];
  /** The names of the built-in puzzles that have been solved, and the codes of the puzzles that were made here. */
  solvedPuzzles: string[];
  ownPuzzles: string[];
  /** The code of the puzzle that was last in the maker. */
  puzzleInMaking: string;
  /** What has been typed in the maker, and is not in that save yet. */
  puzzleDraft: { save: string | undefined; field: string; typed: string };
  /** The link of the last attempt that was made here at a built-in puzzle. */
  ownAttempt: string;
  /** The keys of the tasks that were set here, and what was last written for one. */
  ownAssignments: string[];
  assignmentForm: AssignmentForm;
  /** Only if the pupil has asked for it to be remembered. */
  pupilName: string;
}

const stored = storedObject<Preferences>("localStorage", "vivarium-preferences-1");

const [current, change] = reactive<Partial<Preferences>>(stored.read());
addEventListener("storage", () => change(stored.read()));

/** Each field is a signal. */
export const preferences = current;

export function prefer(changes: Partial<Preferences>): void {
  change(changes);
  stored.change(changes);
}
