// Opening a printout of several generations: at its start if all are right, and else just before its first wrong one.
import { edgesInWords, mark } from "../../runtime/marking.ts";
import type { Printout } from "../../runtime/printout.ts";
import type { App } from "../../shell/app.ts";
import { currentLanguage, t } from "../../text/index.ts";
import { choose } from "../../ui/dialog.ts";
import { writeFault } from "./fault.ts";

const askWhetherPrintout = () =>
  choose(t("Generations or one picture?"), t("Empty lines part this text into pictures of one size."), [
    { label: t("Generations to check"), value: true },
    { label: t("One picture"), value: false },
  ]);

/** Tells whether the text is a printout, and so has been opened. That is undefined if the question was dismissed. */
export async function openPrintout(app: App, { frames, isLabelled }: Printout): Promise<boolean | undefined> {
  const { ruleParts, isWorld, b0 } = app.state;
  const isPlain = !isWorld && !b0 && (await app.query({ ruleTable: ruleParts.family }).catch(() => undefined));
  const rule = isPlain ? ruleParts.family : "B3/S23";
  const marks = mark(frames, await app.query({ ruleTable: rule }));
  const isSure = isLabelled || frames.length > 2 || (await askWhetherPrintout());
  if (!isSure) return isSure;

  const [edges, last] = marks.fault ? [marks.fault.edges, marks.fault.generation - 1] : [marks.right[0], 0];
  // The board has no fixed ring, so it cannot come there from the start.
  const first = edges === "fixed" ? last : 0;
  const picture = frames[first].map((row) => row.map((cell) => ".O"[cell]).join("")).join("\n");
  const activity = marks.fault && writeFault(marks.fault);
  await app.load(`!Generation: ${first}\n${picture}`, { rule, edges: edges === "wrap" ? "wrap" : "dead", activity });
  if (last > first) await app.goTo(String(last));
  if (marks.fault) return true;
  const kinds = new Intl.ListFormat(currentLanguage(), { type: "disjunction" }).format(marks.right.map(edgesInWords));
  app.notify(t("Generations 0 to {0} are right under {1}, with {2}.", frames.length - 1, rule, kinds));
  return true;
}
