import type { Message, PrintoutReport } from "../../generated/vivarium.js";
import { sentences, t, translate } from "../../text/index.ts";
import { formatCount } from "../../text/numbers.ts";

export const paragraphOf = (messages: Message[]): string => sentences(...messages.map(translate));

export function headlineOf({ verdict, generation }: PrintoutReport): string {
  if (verdict === "wrong") return t("Generation {0} is wrong", formatCount(generation ?? 0));
  return verdict === "right" ? t("The printout is right") : t("The printout cannot be judged");
}

/** A wrong printout's summary is about one cell, which only the board can show. */
export function verdictInWords({ verdict, summary, details }: PrintoutReport): string {
  return paragraphOf(verdict === "wrong" ? details : [...summary, ...details]);
}
