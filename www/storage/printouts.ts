// The texts of the printouts that were last checked, by the ids of their saves. A save holds only the marks, and a
// hand-in needs the text.
import type { HandedPrintout } from "../generated/vivarium.js";
import { recentStore } from "./recent.ts";

export const printoutTexts = recentStore<HandedPrintout>("vivarium-printouts", "texts", 12);
