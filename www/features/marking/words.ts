import type { Message, PrintoutReport } from "../../generated/vivarium.js";
import { sentences, t, translate } from "../../text/index.ts";
import { formatCount } from "../../text/numbers.ts";
import { LIFE } from "./printouts.ts";

export const paragraphOf = (messages: Message[]): string => sentences(...messages.map(translate));

export function headlineOf({ verdict, generation }: PrintoutReport): string {
  if (verdict === "wrong") return t("Generation {0} is wrong", formatCount(generation ?? 0));
  return verdict === "right" ? t("The printout is right") : t("The printout cannot be judged");
}

/** It begins with the rule unless that is Life, because a right Life program is wrong under another rule. */
export function verdictInWords({ verdict, rule, summary, details }: PrintoutReport): string {
  const otherRule = rule && rule !== LIFE ? t("It was checked against the rule {0}.", rule) : false;
  // A wrong printout's summary is about one cell, which only the board can show.
  return sentences(otherRule, paragraphOf(verdict === "wrong" ? details : [...summary, ...details]));
}
