// The way into writing Life in Python, which several features offer.
import { board, stage } from "./board.ts";
import { closeDialog, openPage } from "./route.ts";

export const OWN_PROGRAM = 0;
export const FIRST_STEP = 1;

/** Goes on with the program that the board has, if it has one. */
export async function writeLife(step: number): Promise<void> {
  closeDialog();
  if (board.activity?.kind !== "program") await stage.apply({ beginProgram: { step, source: "", drafts: [] } });
  openPage("program");
}
